## Buttons

# Starts the moves playing by themselves, as on a video. It does not start a game.
playback_play = Play
playback_pause = Pause
playback_back = Back
playback_next = Next
# These two jump to the ends of the moves.
playback_to_start = Start
playback_to_end = End

## The place in the moves

playback_move_of = Move { $number } of { $length }
playback_step_of = Step { $number } of { $length }
# The name of a slider, and its value.
playback_slider = Place in the moves
playback_step = Step { $number }

## Speed

playback_speed = Speed
playback_moves_a_second =
    { $moves ->
        [one] { $moves } move a second
       *[other] { $moves } moves a second
    }
playback_steps_a_second =
    { $steps ->
        [one] { $steps } step a second
       *[other] { $steps } steps a second
    }

## Captions

playback_already_at_goal = The disks are already at the goal.
playback_at_start =
    This is the start. Press { playback_play } or { playback_next } to see the first move.
playback_solved = Solved!

## The table of moves

# The head of a narrow column of move numbers.
playback_column_move = Move
playback_column_disk = Disk
playback_column_from = From
playback_column_to = To
playback_go_to_move = Go to move { $number }
playback_earlier_moves = Earlier moves
playback_later_moves = Later moves
