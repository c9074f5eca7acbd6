## Text that cannot be read

# $why is one of the messages below. The checker must be able to read each move that they give as an
# example, and a test tries.
checker_error_on_line = Line { $line }: { $why }
checker_error_not_a_move =
    “{ $text }” can’t be read as a move. Write a move like “A to C” or “Move disk 1 from A to C”,
    with nothing else on the line. If this line is not a move, take it out.
checker_error_no_moves =
    “{ $text }” is not a move, and no other line has one. Write each move like “A to C”.
# $known is a list such as “A, B and C”.
checker_error_unknown_tower =
    There is no tower “{ $name }”. The towers are { $known }. If there should be more, give the
    number of towers.
checker_error_not_strict =
    There is no tower “{ $name }” in a strict check, where towers are counted from A or from 1.
checker_error_one_tower =
    This move has the number { $number } and only one tower, { $tower }. Name both towers, like “A
    to C”, or say that the number is a disk, like “disk { $number } to { $tower }”.
checker_error_no_destination_column =
    This table has a From column, but no To column to say where each disk goes.
checker_error_no_destination = This row’s To cell is empty.
checker_error_source_code = This is source code. Run it, and paste what it prints.
checker_error_plan =
    This is a plan or an example, and not a list of moves. Write every move, one disk at a time.
checker_error_columns = These moves are in columns. Write them in one column, in order.
checker_error_only_reasoning = This is only reasoning, with no answer after it.
checker_error_no_beginning = This is only the middle or the end of a list. Begin at its first move.
checker_error_may_be_part =
    This list may be whole, or only part of a longer one. Give the number of disks.
checker_error_too_many_pieces =
    The moves are broken into more than { $pieces } pieces. Leave only one list, with no lines
    between its moves.
checker_error_no_majority =
    No one puzzle is attempted by over half of these files. Give the disks and the goal.
checker_error_not_text =
    This is not a text file, or it is UTF-16 with no byte-order mark. Save it as plain text or CSV
    in UTF-8, and try again.
checker_error_out_of_memory = There is not enough memory for so many moves.

## A form that cannot be checked

checker_error_task_incomplete = A task needs its disks and its goal.
checker_error_nothing_sent = Paste some moves, or choose a file.
checker_error_empty_file = That file is empty.
checker_error_other_form = That was not this page’s form.
# $files is in the hundreds. The command stays as it is.
checker_error_too_many_files =
    The site marks up to { $files } files at a time. For more, run “hanoi check --csv” in a
    terminal.
