## A class's code

# $typed is one character.
classes_code_wrong_character = A code has no “{ $typed }” in it. Look again.
classes_code_wrong_length =
    This code should have { $expected } letters and numbers. Yours has { $length }.
classes_code_empty = Type the code first.

## Shared by the pupil's and the teacher's pages

# The name of a class that its teacher has not named. $first and $last are tasks, of two or more.
classes_plan_title = { $tasks } tasks, from “{ $first }” to “{ $last }”
classes_tasks = Tasks
classes_try_again = Try again
classes_your_class = Your class
classes_your_classes = Your classes
classes_start_a_class = Start a class
classes_open_projector = Open the projector view
classes_copy_link = Copy link
classes_copy_embed_code = Copy embed code
classes_copied = Copied
classes_copy_failed = Can’t copy
classes_needs_script = A class needs JavaScript, which is switched off.

## Titles and descriptions of pages

classes_join_footer = Join a class
classes_join_title = Join your class · { -site }
classes_join_description = Type your teacher’s code to play the Tower of Hanoi with your class.
classes_pupil_title = Your class’s tasks · { -site }
classes_pupil_description = Play the puzzles that your teacher has set.
classes_teacher_title = Class { $code } · { -site }
classes_teacher_description = A teacher’s private view of a class.
classes_list_title = Your classes · { -site }
classes_list_description = The classes that this browser remembers.
# It follows the heading "Your classes".
classes_list_lead = The ones that this browser remembers.
classes_setup_title = Run the Tower of Hanoi with your class: a code, a QR code and live results
classes_setup_description =
    Set tasks or homework, see every pupil’s board live, and download the results. Or share one
    puzzle by link, or embed it. No accounts.

## The form that starts a class

classes_form_go_back = Go back to a class
classes_form_about =
    Pupils join with a short code. You see every board as they play, and their results wait for you.
    No accounts, and no names.
classes_form_lesson = The lesson: 1 to { $disks } disks
classes_form_course_chapter = A chapter of the course
classes_form_chapter = Chapter
classes_form_whole_course = The whole course
classes_form_chapter_help = Its levels keep their arrows and tips, even with hints hidden.
classes_form_own_puzzles = Puzzles of your own
classes_form_puzzles = Your puzzles
classes_form_puzzles_help =
    Type numbers of disks. For a scramble or other rules, open the puzzle in the game and paste its
    address on a line of its own.
classes_form_hide = Hide from the class
classes_form_hide_hints = Hints
# The names of two of the game's buttons.
classes_form_hide_solving = Step and Auto Solve
classes_form_hide_clock = Clock
classes_form_hide_minimum = Minimum
classes_form_start = Start the class

## Faults in a teacher's own list of puzzles

# $why is a whole sentence.
classes_tasks_fault_on_line = Line { $line }: { $why }
classes_tasks_none = Type at least one number of disks, or paste a puzzle’s link.
classes_tasks_too_many = A class has 1 to { $most } tasks. This has { $count }.
classes_tasks_too_large =
    These tasks take too much working out. A class has room for { $most } different goals as large
    as 10 disks on 4 towers. Use fewer disks, or fewer goals.
classes_tasks_link_without_puzzle =
    That link names no puzzle. Open one in the game, then copy its address.
classes_tasks_range_without_end = This range has no end.
# The example must be one that `task_list.rs` can read.
classes_tasks_range_backwards = A range goes upwards, as in “{ $low } to { $high }”.

## Sharing one puzzle by a link

classes_share_heading = Or just share one puzzle
classes_share_about = A plain link needs no joining, and sends you no results.
classes_share_disks = Disks
classes_share_start = Start
classes_share_goal = Goal
# In the empty goal field, which means the last tower.
classes_share_last_tower = Last
classes_share_hide = Hide from pupils
classes_share_make_link = Make the link
classes_share_no_lock =
    A page that hides help has no links to the rest of the site. It is not a lock: a pupil can still
    type another address.
# $puzzle is a name such as "3 disks" or "5 disks, 4 towers".
classes_share_scan = Scan to play with { $puzzle }
classes_share_embed_help = To put the board in Moodle, Google Sites or a blog, paste this as HTML:
