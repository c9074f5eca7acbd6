## Numbers

# In this file, $text is what was typed, already in quotation marks.
number_not_digits = { $text } is not a number. Write it in digits, like 12.
number_negative = { $text } is less than zero. Use a number like 12.
number_fraction = { $text } is not a whole number. Use a number like 12.
# Said of a number like 1.000, which is one in some countries and a thousand in others.
number_ambiguous = { $text } can be read in two ways. Write it without the dot.
number_too_long = { $text } has too many digits.

## Typed positions

position_unknown_word =
    { $text } is not a tower or a disk. Write a position like CAA, or like A: 3 2 | C: 1.
position_unlabelled =
    These numbers don’t say which tower they are on. Write them like A: 3 2 | C: 1.
position_no_such_disk = There is no disk { $disk }. Disks are numbered from 1 to { $max }.
position_no_such_tower = There is no tower { $text }. Towers are numbered from 1 to 8.
position_repeated_tower = Tower { $tower } is listed twice.
position_repeated_disk = Disk { $disk } is listed twice.
position_missing_disk = Disk { $disk } is missing.
position_out_of_order =
    Tower { $tower } has disk { $upper } on top of disk { $lower }, which is smaller.
position_wrong_size = This position has { $found } disks, but the puzzle has { $wanted }.
position_start_top_first =
    The start lists small disks first, so each stack was read from the top down.
position_goal_top_first =
    The goal lists small disks first, so each stack was read from the top down.

## Puzzles

puzzle_error_too_many_disks = A puzzle can’t have more than { $max } disks.
puzzle_error_too_many_for_rules =
    { $rules ->
        [adjacent] Under adjacent rules, a puzzle can’t have more than { $max } disks.
       *[cyclic] Under cyclic rules, a puzzle can’t have more than { $max } disks.
    }
puzzle_error_too_many_to_count = An exact count can’t have more than { $max } disks.
puzzle_error_different_sizes = The start has { $start } disks but the goal has { $goal }.
puzzle_error_no_such_tower = There is no tower { $tower } in this puzzle.
puzzle_error_impossible = There is no such puzzle.
puzzle_error_tower_count = A puzzle has 3 to 8 towers, not { $text }.
# “classic”, “adjacent” and “cyclic” are what a link must say, in every language.
puzzle_error_unknown_rules =
    There are no rules called { $text } here. Use classic, adjacent or cyclic.
puzzle_error_needs_three_towers =
    { $rules ->
        [adjacent] The adjacent rules need 3 towers.
       *[cyclic] The cyclic rules need 3 towers.
    }
puzzle_error_too_mixed =
    With { $towers } towers, a mixed-up puzzle can have up to { $max } disks. Use fewer disks, or
    start and end with full stacks.
puzzle_error_goal_too_mixed =
    With { $towers } towers, a mixed-up puzzle can have up to { $max } disks. Use fewer disks, or
    make the goal one full stack.

## Names for the towers

tower_names_count =
    { $names ->
        [one] There are { $towers } towers, but { $names } name. Put a comma between names.
       *[other] There are { $towers } towers, but { $names } names. Put a comma between names.
    }
tower_names_blank = The name of tower { $tower } is blank.
tower_names_too_long = { $text } is too long. A name has up to { $max } characters.
tower_names_unprintable = The name of tower { $tower } has a character that cannot be shown.
tower_names_repeated = Two towers are called { $text }.
