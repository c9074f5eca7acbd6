## Joining

pupil_join_heading = Join your class
pupil_code_label = The code from your teacher
pupil_join = Join
pupil_join_help = You get a nickname. You never type your real name.
pupil_classes_here = Classes on this device
pupil_no_such_class = No class has this code. Check it with your teacher.
pupil_join_again = Choose who is playing
pupil_class_deleted = This class has been deleted.

## Who is at the device

pupil_you_are = You are <strong>{ $nickname }</strong>
pupil_not_you = Not { $nickname }?
pupil_who_is_playing = Who is playing?
pupil_new = I’m new
pupil_have_card = I have a card
pupil_card_label = The code on your card
pupil_carry_on = Carry on
pupil_no_card = Go back
pupil_card = Your card: { $card }
pupil_card_is_new = Your card is { $card }. Write it down, to carry on at home.

## Tasks

pupil_task = Task { $number }
pupil_task_solved = Task { $number }, solved
pupil_rules = Move one disk at a time, and never onto a smaller one.
pupil_best =
    { $moves ->
        [one] Your best: { $moves } move
       *[other] Your best: { $moves } moves
    }
pupil_had_help = This game had help, so it doesn’t count. Now try it yourself!
pupil_all_finished = You have finished every task. Well done!
pupil_next_task = Next task

## Whether the teacher has the pupil's work

pupil_game_unseen = Your teacher can’t see this game.
pupil_offline = No connection. Keep playing! Your wins will be sent later.
pupil_offline_with_wins =
    No connection. Your wins are safe here. They are sent when this site is open and back online.
pupil_sending_win = Sending your win…
pupil_board_seen = Your teacher can see your board.
pupil_wins_sent = Your teacher has all your wins.
