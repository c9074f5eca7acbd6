## The page

checker_page_title = Tower of Hanoi checker: are these moves right?
checker_page_description =
    Paste the moves from your program, your homework or a chatbot. See whether they solve the Tower
    of Hanoi, and where they first go wrong.
checker_heading = Checker
checker_lead = Do these moves solve it? Find out, and see where they go wrong.
checker_files_not_kept = These files are too big for the page to hold. To check them again, choose them again.
checker_files_kept =
    This page still holds your files. Change the disks or the goal, and check them again.
checker_too_many_to_show = All your moves were read, but they are too many to show in the box.

## The form

checker_moves_label = Moves
# Shown in the empty box. The checker must be able to read it, and a test tries.
checker_moves_example =
    Move disk 1 from A to C{ "\u000A" }Move disk 2 from A to B{ "\u000A" }Move disk 1 from C to
    B{ "\u000A" }…
checker_stale_verdict = The verdict is for the moves as they were. Check again.
checker_check_moves = Check the moves
checker_disks_label = Disks
checker_start_label = Start
checker_goal_label = Goal
# In a narrow blank field: the checker works it out from the moves.
checker_automatic = Auto
# Beside a tick box.
checker_strict_label =
    <b>Strict.</b> Guess nothing: a blank means 3 disks, from A to the last tower.
checker_file_label = Or choose a file, or a whole class’s files.
checker_check_files = Check the files
checker_set_task = Set as a task

## A task that a link sets

# The start and the goal are each a tower’s letter, or a position such as “A: 3 2 | C: 1”.
checker_task_tower_to_tower = { $disks ->
    [one] The task: move { $disks } disk from tower { $start } to tower { $goal }.
   *[other] The task: move { $disks } disks from tower { $start } to tower { $goal }.
    }
checker_task_tower_to_position = { $disks ->
    [one] The task: move { $disks } disk from tower { $start } to “{ $goal }”.
   *[other] The task: move { $disks } disks from tower { $start } to “{ $goal }”.
    }
checker_task_position_to_tower = { $disks ->
    [one] The task: move { $disks } disk from “{ $start }” to tower { $goal }.
   *[other] The task: move { $disks } disks from “{ $start }” to tower { $goal }.
    }
checker_task_position_to_position = { $disks ->
    [one] The task: move { $disks } disk from “{ $start }” to “{ $goal }”.
   *[other] The task: move { $disks } disks from “{ $start }” to “{ $goal }”.
    }
# There are always more than three.
checker_task_towers = There are { $towers } towers.
checker_task_numbering = Call the smallest disk 1, and the first tower A or 1.
checker_task_link = Link to this task
checker_task_leave = Check something else

## The verdict on one list

checker_headline_solved = ✓ Solved
checker_headline_unfinished = … Unfinished
checker_headline_illegal = ✕ Illegal move
# A sentence with the rule that it breaks comes next.
checker_verdict_illegal = Move { $number }, on line { $line }, is illegal.
# This is the $puzzle of the sentences below. Each end is a tower’s letter, or one for each disk.
checker_puzzle = { $disks ->
    [one] { $disks } disk from { $start } to { $goal }
   *[other] { $disks } disks from { $start } to { $goal }
    }
checker_verdict_solved = { $moves ->
    [one] Moves { $puzzle } in { $moves } move.
   *[other] Moves { $puzzle } in { $moves } moves.
    }
checker_verdict_fewest_possible = { $moves ->
    [one] Moves { $puzzle } in { $moves } move, the fewest possible.
   *[other] Moves { $puzzle } in { $moves } moves, the fewest possible.
    }
checker_verdict_best_known = { $moves ->
    [one] Moves { $puzzle } in { $moves } move, the best known.
   *[other] Moves { $puzzle } in { $moves } moves, the best known.
    }
checker_verdict_minimum = The fewest is { $minimum }.
checker_verdict_known_minimum = The best known is { $minimum }.
checker_verdict_unfinished = { $moves ->
    [one] Unfinished after { $moves } move.
   *[other] Unfinished after { $moves } moves.
    }
checker_verdict_remaining = { $moves ->
    [one] The goal is { $moves } move away.
   *[other] The goal is { $moves } moves away.
    }
checker_verdict_breaks_off = The list breaks off.
checker_verdict_puzzle = The puzzle is { $puzzle }.
checker_verdict_solves_another = This list solves another: { $puzzle }.
checker_verdict_first_detour = The first detour is move { $number }.
# These three go before and around a quoted line, whose wrong move is marked.
checker_culprit_line = Line { $line }:{ " " }
checker_culprit_open = “
checker_culprit_close = ”
checker_finish = See how to finish from there
checker_finish_if_guessed = If the guess is right, see how to finish
checker_replay_stops = { $moves ->
    [one] The replay stops at the illegal move, after { $moves } legal move.
   *[other] The replay stops at the illegal move, after { $moves } legal moves.
    }
checker_replay_needs_script = Stepping through the moves needs JavaScript.

## The table of marks for many files

checker_file_count = { $files ->
    [one] { $files } file
   *[other] { $files } files
    }
# Each of these four is beside a number of files.
checker_total_solved = Solved
checker_total_unfinished = Unfinished
checker_total_illegal = Illegal
checker_total_unreadable = Unreadable
checker_download_marks = Download CSV
# The name of the download, before “.csv”.
checker_marks_file_name = marks
# The download’s columns, with a plain comma between them. In English they are the terminal’s.
checker_csv_header = file,verdict,count,minimum,first_detour,line,message,disks,from,to,mistake
checker_csv_solved = solved
checker_csv_unfinished = unfinished
checker_csv_illegal = illegal
checker_csv_unreadable = unreadable
checker_column_file = File
checker_column_verdict = Verdict
# A column’s head, and each link in it.
checker_replay = Replay
checker_replay_file = Replay { $file }
checker_read_as = How it was read
checker_group_unreadable = ? Could not be read ({ $files })
checker_group_larger_on_smaller = ✕ A disk on a smaller one ({ $files })
checker_group_empty_tower = ✕ A move from an empty tower ({ $files })
checker_group_wrong_disk = ✕ The wrong disk is named ({ $files })
checker_group_other_rule = ✕ A move that is not allowed ({ $files })
checker_group_other_puzzle = ≠ Solves another puzzle ({ $files })
# $mistake is one sentence or more, such as “The second call is left out.”
checker_group_mistake = ✕ { $mistake } ({ $files })
checker_group_or = Or: { $mistake }
checker_group_unfinished = … Unfinished ({ $files })
checker_group_detours = ✓ Solved, with detours ({ $files })
checker_group_solved = ✓ Solved ({ $files })

## The guide under the form

checker_ways_heading = Write them your way
# One way to write a move. The checker must be able to read a list of these, and a test tries.
checker_ways_sentence = Move disk { $disk } from rod { $from } to rod { $to }.
checker_ways_others =
    Tables, CSV, JSON, other languages and a chatbot’s whole reply work too. Nothing you send is
    kept.
checker_class_heading = For a class
checker_class_guide =
    Choose many files at once to get a table of marks. To set a task, fill in the disks and the
    goal, press “{ checker_set_task }”, and hand out its link. <example>See an example</example>.
checker_program_heading = From a program
checker_program_guide =
    In a terminal, run <code>{ $command }</code>. Or send <code>{ $json }</code> to
    <code>{ $route }</code>.
