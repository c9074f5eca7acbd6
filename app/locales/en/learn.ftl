## The page

learn_page_title = How to play the Tower of Hanoi: the rules in a minute
learn_page_description =
    The goal and the three rules of the Tower of Hanoi, with a board to try and the three-disk
    solution move by move.
learn_heading = Learn the Tower of Hanoi
learn_lead = The goal is to move the whole stack from tower A to tower C.

## The rules

learn_rules_heading = The three rules
learn_rule_one_disk = Move one disk at a time.
learn_rule_top_disk = Take only the top disk of a tower.
learn_rule_never_on_smaller = Never put a disk on a smaller one.
learn_try_to_break = Go on, try to break rule three!
learn_needs_script =
    Moving these disks needs JavaScript. Three coins of different sizes work just as well!

## The solution, move by move

learn_walkthrough_heading = Watch it solved
learn_watch_biggest =
    Watch the biggest disk. The small ones get out of its way, it moves just once, and they climb
    back on top.

## The fewest moves

learn_minimum_heading = The fewest moves
# $formula is 2³ − 1.
learn_doubling =
    Each extra disk doubles the moves you need, and adds one more. The formula { $formula } means:
    multiply three twos together, then take away 1.
learn_column_disks = Disks
learn_column_formula = Formula
learn_column_minimum = Fewest moves
learn_column_try = Try it
# A link to the game.
learn_play = Play
# Read aloud for that link, so it must contain the link’s words. $disks is at least 3.
learn_play_disks = Play { $disks } disks
learn_legend_heading = The legend
learn_legend_story =
    Édouard Lucas invented the puzzle in 1883, and a story to go with it. Priests in a temple are
    moving { $disks } golden disks. When they finish, the world will end!
# $duration is “about 585 billion years”.
learn_legend_time = Don’t worry. They need { $moves } moves. At one a second, that is { $duration }.
learn_legend_calculator = Try it in the calculator

## Questions

learn_questions_heading = Questions
learn_moving_question = How do I move a disk?
learn_moving_answer =
    Tap a tower to pick up its top disk, then tap where it should go. Or drag it there. Once you
    have clicked the board, the keys 1, 2 and 3 work too.
learn_refused_question = Why was my move refused?
learn_refused_answer =
    Either the tower was empty, or you tried to put a disk on a smaller one. A refused move doesn’t
    count.
learn_middle_question = Do I need the middle tower?
learn_middle_answer =
    Yes, unless you have just one disk. The biggest disk can only go to C when all the others are
    waiting on B.
learn_how_many_question = How many disks should I start with?
# Three disks take $moves moves, and $most_disks take $most_moves.
learn_how_many_answer =
    Three. When you can do it in { $moves } moves, add one more. The game goes up to { $most_disks }
    disks, and they take { $most_moves } moves!
learn_back_question = Can I move a disk straight back?
# Undo is a button in the game.
learn_back_answer =
    Yes. It counts as another move, though. Press Undo instead, and neither move counts.
learn_winning_question = Have I lost if I take more moves than the minimum?
# Hint is a button in the game.
learn_winning_answer =
    No! Getting the stack to C is a win, however long it takes. However muddled the disks get, there
    is always a way to finish, and Hint shows it.

## Where to go next

learn_next_heading = Where to go next
learn_next_course = Learn the trick by playing, one tiny level at a time.
learn_next_play = Four disks can be done in { $moves } moves.
learn_strategies_link = Strategies
learn_next_strategies = One idea solves any number of disks.
learn_solver_link = Solver
learn_next_solver = Stuck halfway? Get your next move.
