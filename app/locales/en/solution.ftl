## The page for one size of puzzle

solution_footer_link = Solutions
# Only one disk takes one move, so the messages with both select on the disks alone.
solution_title =
    { $disks ->
        [one] { solution_heading }: the solution in { $moves } move
       *[other] { solution_heading }: the solution in { $moves } moves
    }
solution_description =
    { $disks ->
        [one] The shortest solution of the Tower of Hanoi with { $disks } disk: { $moves } move, in
            small groups with a picture after each. Ready to print.
       *[other] The shortest solution of the Tower of Hanoi with { $disks } disks: { $moves } moves, in
            small groups with a picture after each. Ready to print.
    }
solution_heading =
    { $disks ->
        [one] Tower of Hanoi with { $disks } disk
       *[other] Tower of Hanoi with { $disks } disks
    }
# $formula is the count as a power of two, less one.
solution_lead =
    { $moves ->
        [one] The shortest solution has { $moves } move, which is { $formula }.
            Disk 1 is the smallest.
       *[other] The shortest solution has { $moves } moves, which is { $formula }.
            Disk 1 is the smallest.
    }
solution_other_sizes = Other sizes
solution_disks = Disks
solution_watch = Watch it
solution_play = Play it
solution_print = Print
solution_start = The start

## Groups of moves

solution_aim_move = Move disk { $disk } to { $to }
# $stack is how many of the smallest disks the group carries.
solution_aim_make_way =
    { $stack ->
        [1] Get disk 1 onto { $spare }, so that disk { $disk } can go to { $to }
        [2] Get disks 1 and 2 onto { $spare }, so that disk { $disk } can go to { $to }
       *[other] Get disks 1 to { $stack } onto { $spare }, so that disk { $disk } can go to { $to }
    }
solution_aim_finish =
    { $stack ->
        [1] Finish with disk 1 on { $to }
        [2] Finish with disks 1 and 2 on { $to }
       *[other] Finish with disks 1 to { $stack } on { $to }
    }
# In a narrow list, before a move such as “A → C”.
solution_disk = Disk { $disk }
