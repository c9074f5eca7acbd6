## What was and was not read

checker_note_only_list = Only the list that starts on line { $line } was read.
# There are always two or more.
checker_note_last_list = There are { $lists } lists of moves. The last, on line { $line }, was read.
checker_note_gap = Moves are left out on line { $line }, so the list was judged up to there.
checker_note_cut_off = The list is cut off on line { $line }, so it was judged up to there.
checker_note_crash = The program stopped with an error on line { $line }.
checker_note_recap = The list ends before line { $line }. What follows was taken for a summary.
checker_note_skipped_line = Skipped words on line { $line } that are not moves: “{ $text }”.
# $lines is a list such as “1, 2 and 9”.
checker_note_skipped_lines = Skipped words on lines { $lines } that are not moves.
# $lines is a list with no “and”, and $more counts the lines that it leaves out.
checker_note_skipped_many_lines =
    Skipped words on lines { $lines } and { $more } more that are not moves.
checker_note_wrong_total = { $moves ->
    [one] If the number on line { $line } is a total, it is wrong: the list has { $moves } move.
   *[other] If the number on line { $line } is a total, it is wrong: the list has { $moves } moves.
    }

## Which way the moves go

checker_note_read_forward =
    No word says which way the moves go. Each was read as going from its first tower to its second.
checker_note_read_backward =
    No word says which way the moves go. Each was read as going from its second tower to its first.

## The list’s own names and numbers

# Both are lists, such as “1, 2 and 3” and “A, B and C”.
checker_note_renamed = Towers { $names } were read as { $towers }.
# These six name a tower by its side or its role, as an item of such a list.
checker_tower_left = left
checker_tower_middle = middle
checker_tower_right = right
checker_tower_source = source
checker_tower_auxiliary = auxiliary
checker_tower_destination = destination
checker_note_smallest_called =
    The list calls the smallest disk { $number }. Here it is called disk 1.
checker_note_largest_called =
    The list calls the largest disk { $number }. Messages here count from the smallest, so they call
    it disk { $disk }.
checker_note_moves_numbered = The first numbers were read as counting the moves.

## How many disks

checker_note_disks_needed = { $disks ->
    [one] Checked with { $disks } disk, the fewest that these moves need.
   *[other] Checked with { $disks } disks, the fewest that these moves need.
    }
checker_note_disks_usual = { $disks ->
    [one] Checked with { $disks } disk, the usual number.
   *[other] Checked with { $disks } disks, the usual number.
    }
checker_note_disks_stated = { $disks ->
    [one] Checked with { $disks } disk, as line { $line } says.
   *[other] Checked with { $disks } disks, as line { $line } says.
    }
checker_note_disks_overruled = { $disks ->
    [one] Line { $line } says { $disks } disk, but it was checked with { $given }.
   *[other] Line { $line } says { $disks } disks, but it was checked with { $given }.
    }

## The start and the goal

checker_note_start_usual = No start was given, so every disk starts on A.
checker_note_start_elsewhere = The start is taken to be { $start }, where the moves begin.
checker_note_start_stated = The start is { $start }, as line { $line } says.
checker_note_goal_rebuilt = The goal is taken to be { $goal }, where the moves rebuild the stack.
checker_note_goal_usual = The goal is taken to be { $goal }, the last tower.
# There are always three disks or more.
checker_note_recursion =
    Checked with { $disks } disks and goal { $goal }, since a mistaken recursion prints this list
    for those.
checker_note_goal_named = The goal is { $goal }, which the list calls its destination.
checker_note_goal_stated = The goal is { $goal }, as line { $line } says.
checker_note_goal_overruled =
    Line { $line } says that the goal is { $goal }, but it was checked with another.

## Why no detour is named

checker_note_guessed =
    The puzzle is only a guess, so detours are not looked for. Give the disks and the goal to have
    them.
checker_note_too_large = This puzzle is too large to search, so detours are not looked for.

## The mistake in the program that printed a list

checker_bug_heading = The likely bug
checker_bug_one = A recursion with this mistake prints exactly that.
checker_bug_two = A recursion with these two mistakes prints exactly that.
checker_bug_or_one = So does one with this mistake.
checker_bug_or_two = So does one with these two.
checker_bug_watch = Watch that program go wrong
checker_bug_no_base_case = There is no base case.
checker_bug_no_return = The base case moves its disk, but does not return.
checker_bug_moves_disk_zero = The base case moves a disk when n is 0.
checker_bug_leaves_disk_one = The base case does not move disk 1.
checker_bug_move_too_early = The move is printed before both calls.
checker_bug_move_too_late = The move is printed after both calls.
checker_bug_prints_spare = A move is printed with the spare for its goal.
checker_bug_prints_backward = A move is printed from its goal to its start.
checker_bug_first_not_smaller = The first call is given n disks, not n − 1.
checker_bug_second_not_smaller = The second call is given n disks, not n − 1.
checker_bug_first_too_small = The first call is given n − 2 disks, not n − 1.
checker_bug_second_too_small = The second call is given n − 2 disks, not n − 1.
checker_bug_first_left_out = The first call is left out.
checker_bug_second_left_out = The second call is left out.
checker_bug_first_swapped = The first call has its goal and spare swapped.
checker_bug_second_swapped = The second call has its goal and spare swapped.
checker_bug_first_wrong_start = The first call starts from the wrong tower.
checker_bug_second_wrong_start = The second call starts from the wrong tower.
checker_bug_first_wrong_goal = The first call has the wrong tower as its goal.
checker_bug_second_wrong_goal = The second call has the wrong tower as its goal.
checker_bug_first_wrong_spare = The first call has the wrong tower as its spare.
checker_bug_second_wrong_spare = The second call has the wrong tower as its spare.
