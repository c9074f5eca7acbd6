## Opening a class

teacher_needs_private_link =
    This page needs the class’s private link. Its code alone shows no results.
teacher_not_opened = This class didn’t open
teacher_join_as_pupil = Join as a pupil
teacher_offline = No connection, so this may be out of date. It will catch up by itself.
teacher_deleted_heading = This class has been deleted
teacher_deleted_about = Its pupils and their results are gone from this site.
teacher_replaced_heading = This link has been replaced
teacher_replaced_about = The class goes on. Open it with its new private link.

## Keeping the private link

teacher_keep_heading = Keep your private link
teacher_keep_about =
    This link is the only way back to this class and its names. Don’t give it to pupils.
teacher_keep_download = Download it
teacher_keep_print = Print it
teacher_link_file = hanoi-private-link-{ $code }.txt
teacher_whose_computer = Whose computer is this?
teacher_own_computer = It’s my own computer
teacher_shared_computer = Others use it too
teacher_whose_computer_about =
    Your own computer remembers the link. Any other keeps it only until this tab is closed.
teacher_keep_first = First copy, download or print the link, so that it can’t be lost.
teacher_keep_names_first =
    The names in this browser have not been uploaded yet, so it must keep them for now.
teacher_names_locked =
    This link shows only nicknames. The names need the longer private link, with a dot in its last
    part, from the device where they were typed.

## How pupils get in

teacher_joining = Joining
# "This" is a QR code. $code is the class's code, which takes a line to itself, so it comes last.
teacher_way_in = Scan this, or go to { $address } and type { $code }
teacher_joining_is_open = For homework, leave joining open and send pupils the link.
teacher_joining_is_closed = Joining is closed. Pupils who are already in can still play.
teacher_close_joining = Close joining
teacher_open_joining = Open joining

## Cards

teacher_cards = Pupils’ cards
teacher_cards_about =
    With a card, a pupil carries on at any device, even when joining is closed. Each pupil who joins
    has one. Or make them first, and hand them out.
teacher_cards_count = How many new pupils?
teacher_make_cards = Make cards
teacher_cards_room =
    Type how many cards to make. A class holds { $most } pupils, and this one has room for { $room }
    more.
teacher_print_cards = Print the cards
teacher_back_to_class = Back to the class
teacher_card_way_in = Scan this, or go to { $address } and join class { $code }.
teacher_replace_card = Replace
teacher_replace_card_of = Replace the card of { $nickname }
teacher_card_question = Give { $nickname } a new card?
teacher_card_consequence =
    The old card stops working, and their devices are signed out. Their results stay.
teacher_replace_yes = Yes, replace it

## The pupils' boards

teacher_right_now = Right now
teacher_no_boards = Nobody has joined yet. Each pupil’s board will appear here.
# Each of these four labels one pupil, and also heads a count of pupils.
teacher_standing_stuck = Stuck
teacher_standing_working = Working
teacher_standing_away = Away
teacher_standing_finished = Finished
teacher_no_moves = No moves yet
teacher_last_try = Last try: { $progress }
teacher_stuck_lost = Getting no closer
teacher_stuck_wrong_tower = Built on the wrong tower
teacher_stuck_restarts = Keeps starting over
teacher_stuck_undos = Keeps going back
teacher_stuck_refusals = Keeps trying moves that break the rules
teacher_solved_by_computer = Solved by the computer
# $left is the fewest moves still to make.
teacher_progress =
    { $moves ->
        [one] { $moves } move, { $left } to go
       *[other] { $moves } moves, { $left } to go
    }
teacher_solved_in =
    { $moves ->
        [one] Solved in { $moves } move
       *[other] Solved in { $moves } moves
    }
# How long a board has not changed. It is never a single minute.
teacher_still_minutes = Still for { $minutes } minutes
teacher_still_hours =
    { $hours ->
        [one] Still for { $hours } hour
       *[other] Still for { $hours } hours
    }
teacher_still_days =
    { $days ->
        [one] Still for { $days } day
       *[other] Still for { $days } days
    }

## The class's table

teacher_table = The class’s table
teacher_table_task = Task
teacher_table_best = Our best
# It heads the number of pupils who have reached the class's best.
teacher_table_holders = Reached by
teacher_table_minimum = Minimum
teacher_table_replay = Replay
teacher_count_pupils =
    { $pupils ->
        [one] { $pupils } pupil
       *[other] { $pupils } pupils
    }
teacher_watch = Watch
teacher_watch_best = Watch the best game of { $task }
teacher_hide_minimum = Hide the minimum
teacher_reveal_minimum = Reveal the minimum

## The projector

teacher_projector_heading = The class’s results
teacher_joined =
    { $pupils ->
        [0] Nobody has joined yet.
        [one] { $pupils } pupil has joined.
       *[other] { $pupils } pupils have joined.
    }
teacher_full_screen = Full screen
teacher_replay_title =
    { $moves ->
        [one] { $task }: a game of { $moves } move
       *[other] { $task }: a game of { $moves } moves
    }
teacher_replay_start = This is the start.
teacher_replay_move = Disk { $disk } goes from { $from } to { $to }.
teacher_back_to_table = Back to the table

## One pupil's game

# $name is the pupil's nickname or real name.
teacher_game_title = { $name }: { $task }
teacher_game_snapshot = This is the game as it was when you opened it.
teacher_game_project = Show on the projector, with no name
teacher_game_unreadable = This game can’t be read.

## Results

teacher_results = Results
teacher_download_csv = Download CSV
teacher_results_about = Each number is the moves in a pupil’s best win.
teacher_names_encrypted =
    Real names follow your private link. They are encrypted, so this site can’t read them.
teacher_names_unsent =
    Some names are not saved yet. Keep this tab open until the connection is back.
teacher_more_columns = Scroll sideways to see all { $tasks } tasks →
teacher_results_pupil = Pupil
teacher_results_remove = Remove
teacher_review_game =
    { $moves ->
        [one] Review this game of { $moves } move
       *[other] Review this game of { $moves } moves
    }
# Beside the moves of a win in which the pupil took a hint.
teacher_hinted = hinted
teacher_real_name = Real name
teacher_real_name_of = Real name of { $nickname }
teacher_remove_named = Remove { $nickname }
teacher_remove_pupil = Remove this pupil

## Adding tasks

teacher_add_tasks = Add tasks
teacher_task_count = { $tasks } of { $most } set
teacher_add_chapter = Add these levels
teacher_add_puzzles = Add these puzzles
teacher_add_today = Add today’s puzzle
teacher_today_is_set = Today’s puzzle is already a task.
teacher_tasks_added =
    { $tasks ->
        [one] { $tasks } task was added.
       *[other] { $tasks } tasks were added.
    }

## The spreadsheet of results

teacher_csv_file = hanoi-class-{ $code }.csv
teacher_csv_pupil = pupil
teacher_csv_task = task
teacher_csv_moves = moves
teacher_csv_minimum = minimum
teacher_csv_time = time
teacher_csv_hinted = hinted
teacher_csv_name = name
teacher_csv_yes = yes
teacher_csv_no = no

## Keeping a class, and ending it

teacher_this_class = This class
teacher_class_name = The class’s name
teacher_private_link_about =
    The private link opens this page on any device. Anyone who has it can see the results and the
    names.
teacher_copy_private_link = Copy private link
teacher_link_is_remembered = This computer remembers the link.
teacher_link_is_in_tab = This computer keeps the link only until this tab is closed.
teacher_ask_again = Change where it is kept
teacher_leave = Close the class here
teacher_replace_link_about = If someone else has seen the private link, end it and get a new one.
teacher_replace_link = Replace the private link
teacher_link_question = Replace the private link?
teacher_link_consequence =
    The old link and the projector’s stop working on every device. Whoever had it could also see the
    pupils’ cards.
teacher_new_cards_too = Give every pupil a new card too
teacher_embed_about =
    The first task’s board can go in a page of your own. Games played there don’t come here.
teacher_lifetime = The class deletes itself when nobody has used it for { $days } days.
teacher_delete_class = Delete the class
teacher_delete_question = Delete the class?
teacher_delete_consequence =
    Its pupils and all their results are deleted for good. Download the CSV first if you need them.
teacher_delete_yes = Yes, delete it
teacher_remove_question = Remove { $nickname }?
teacher_remove_question_with_name = Remove { $nickname } ({ $name })?
teacher_remove_consequence =
    Their results are deleted for good. While joining is open, they can come back under a new
    nickname.
teacher_remove_yes = Yes, remove them

## The classes in this browser

teacher_list_empty = There are none here. A class from another device opens with its private link.
teacher_forget = Forget
teacher_forget_class = Forget { $code }
teacher_forget_question = Forget this class?
teacher_forget_consequence =
    Its private link leaves this browser. The class itself goes on, and you will need a copy of that
    link to open it again.
teacher_forget_yes = Yes, forget it
