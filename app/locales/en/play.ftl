## The game’s page

play_title = Tower of Hanoi: play the puzzle, free
play_description =
    Play the Tower of Hanoi with a finger, a mouse or a keyboard. Hints, undo and a solver are built
    in. Free, with no ads and no sign-up.
play_heading = Play the Tower of Hanoi
play_needs_script = Playing needs JavaScript, which is switched off.
play_needs_script_but_read =
    { play_needs_script } You can still <guide>read how the puzzle works</guide>.

## How to play

play_how = How to play
play_rule_one_disk = Move one disk at a time.
play_rule_top_disk = Take only the top disk of a tower.
play_rule_never_on_smaller = Never put a disk on a smaller one.
# This and the next two are one paragraph, so two end in the gap between sentences.
play_how_to_move =
    Tap a tower to pick up a disk, then tap where it should go. Or drag it there.{ " " }
play_help_and_bests =
    Help is always there. A game with hints can still be your best, but one with Step or Auto Solve
    can’t.{ " " }
play_learn_link = <guide>Learn it in a minute</guide>.

## What each key does

play_keys = Keys
play_keys_digits = Pick up or put down. Letters work too
play_keys_sideways = Choose a tower
play_keys_up_down = Pick up, put down, put back
play_keys_history = Undo, redo, restart

## The form that mends a faulty link. Each field is a parameter of the address.

play_fix_heading = That link needs a small fix
play_fix_submit = Open this puzzle
play_field_disks = Number of disks
play_field_from = Start
play_field_to = Goal
play_field_towers = Towers
play_field_rules = Rules
play_field_hints = Hints
play_field_solve = Solve
play_field_clock = Clock
play_field_minimum = Minimum
play_field_view = View
play_field_begin = Begin

## The board in another site’s page

play_embed_description = The Tower of Hanoi puzzle, to play.
# $field is a parameter of the address. The reason follows.
play_embed_fault = This board’s address has a fault at “{ $field }”.
