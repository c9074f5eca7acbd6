/* The baseline for `hanoi solve N --format pairs`: the textbook recursion, with its own buffer. */
#include <stdio.h>
#include <stdlib.h>

enum { MOVES_BUFFERED = 21845 };

static char lines[MOVES_BUFFERED][3];
static size_t count;

static void flush(void) {
    fwrite(lines, sizeof lines[0], count, stdout);
    count = 0;
}

static void carry(int disks, char from, char to, char spare) {
    if (disks < 1) return;
    carry(disks - 1, from, spare, to);
    char *line = lines[count++];
    line[0] = from;
    line[1] = to;
    line[2] = '\n';
    if (count == MOVES_BUFFERED) flush();
    carry(disks - 1, spare, to, from);
}

int main(int argc, char **argv) {
    if (argc != 2) return EXIT_FAILURE;
    carry(atoi(argv[1]), 'A', 'C', 'B');
    flush();
    return EXIT_SUCCESS;
}
