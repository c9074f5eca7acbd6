## The page

review_page_title = Game review · { -site }
review_page_description = Replay a Tower of Hanoi game, and see where each extra move went.
review_heading = Game review
review_lead = See which moves helped, and where the extra ones went.
review_needs_script = A review needs JavaScript, which is switched off.
review_back_to_game = Back to the game
review_play_puzzle = Play the puzzle
review_close = Close

## Links that cannot be reviewed. $why is one or more whole sentences.

review_no_moves_in_link = This link has no moves in it. Play a game, then press Review.
review_link_damaged = This link is damaged. { $why } Ask for it again.
# $parameter is a name in the address, such as disks.
review_link_damaged_at = This link is damaged at “{ $parameter }”. { $why } Ask for it again.
review_too_large = This puzzle is too large to review.
review_not_a_move = Character { $place } of the packed moves is not a move.
review_unplayable_move = Move { $number } can’t be played. { $why }
review_stops_at_illegal = Move { $number } is illegal, so the list stops here.

## The summary. $extra is how many moves were wasted.

review_not_begun = No moves have been made yet.
review_perfect =
    { $moves ->
        [one] { $moves } move, and not one wasted.
       *[other] { $moves } moves, and not one wasted.
    }
review_over_minimum =
    { $moves ->
        [one] { $moves } move: { $extra } more than the minimum of { $minimum }.
       *[other] { $moves } moves: { $extra } more than the minimum of { $minimum }.
    }
review_perfect_so_far =
    { $moves ->
        [one] { $moves } move so far, and not one wasted.
       *[other] { $moves } moves so far, and not one wasted.
    }
review_over_minimum_so_far =
    { $moves ->
        [one] { $moves } move so far.
       *[other] { $moves } moves so far.
    } Detours have added { $extra } to the minimum of { $minimum }.
review_good_moves = Good moves
review_detours = Detours
# After the number of detours: the moves that they cost.
review_detours_cost = (+{ $extra } extra)

## Habits that cost moves. $first and $number say which move of the game.

review_wrong_first_move_even =
    The first move went the wrong way: with an even number of disks, disk 1 starts by going to the
    spare tower, { $better }.
review_wrong_first_move_odd =
    The first move went the wrong way: with an odd number of disks, disk 1 starts by going to the
    goal tower, { $better }.
# $disks is 2 or more. $built and $needed are towers.
review_wrong_tower =
    By move { $number }, a stack of { $disks } was built on { $built } when it was needed on
    { $needed }.
review_undone =
    { $times ->
        [1] A move was taken straight back at move { $first }.
       *[other] A move was taken straight back { $times } times, first at move { $first }.
    }
review_moved_twice =
    { $times ->
        [1] A disk moved twice in a row at move { $first }, when one move would have done.
       *[other]
            A disk moved twice in a row { $times } times, first at move { $first }, when one move
            would have done.
    }

## Under the board: the move that comes next. $to and $better are towers.

review_solved = Solved!
review_ends_early =
    { $left ->
        [one] The moves end here, { $left } move from the goal.
       *[other] The moves end here, { $left } moves from the goal.
    }
review_better_tower = Disk { $disk } goes to { $to }, but { $better } is better.
review_better_disk =
    Disk { $disk } goes to { $to }, but moving disk { $other } to { $better } is better.
review_after_solved = Disk { $disk } goes to { $to }, but the puzzle was solved!
review_right_move = Disk { $disk } goes to { $to }, which is just right.

## The table of moves. $left is the fewest moves still needed.

review_remarks_heading = What it did
review_remark_good = Good. { $left } to go.
review_remark_detour =
    { $extra ->
        [one] { $extra } extra move. { $left } to go.
       *[other] { $extra } extra moves. { $left } to go.
    }

## Buttons

review_earlier_detour = Earlier detour
review_next_detour = Next detour
review_play_again = Play it again
review_try_from_here = Try again from here
review_copy_link = Copy link
review_link_copied = Link copied.
review_cannot_copy = This browser won’t copy.

## The chart and the map

review_chart_caption = Moves still needed, after each move
review_chart_slider = Point on the chart
review_chart_point = Step { $step }: { $left } to go
review_chart_left = { $left } to go
# The two ends of the chart’s axis.
review_chart_start = start
review_chart_end = move { $number }
review_chart_key_perfect = a perfect game
review_chart_key_detour = a detour
review_map_caption =
    Every dot is a position. The game (thin line) visited { $visited } of { $positions ->
        [one] { $positions } position
       *[other] { $positions } positions
    }, with { $on_track } on the shortest path (wide band).
