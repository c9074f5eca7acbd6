## The page and its form

worksheet_page_title = Tower of Hanoi worksheet, with answers
worksheet_description =
    A printable Tower of Hanoi worksheet at three levels, with an answer key. Change the sheet
    number for new problems.
worksheet_title = Worksheet
worksheet_level = Level
worksheet_level_young = Ages 7 to 10
worksheet_level_middle = Ages 11 to 14
worksheet_level_older = Older students
worksheet_level_option = { $level }: { $ages }
# $typed is in quotation marks.
worksheet_no_such_level = There is no level { $typed }. Choose one.
worksheet_number = Sheet number
worksheet_another = Another sheet
worksheet_help =
    The same number always gives the same sheet. The last page is the key, so don’t hand it out.

## The first sheet. It must fit on one page, so keep it as short as the English.

worksheet_label = Level { $level }, sheet { $sheet }
worksheet_heading = The Tower of Hanoi
worksheet_name = Name
worksheet_date = Date
worksheet_rules =
    Move the stack from A to C. Move one disk at a time, take only a top disk, and never put a disk
    on a smaller one.
# A question or its answer, after its topic.
worksheet_item = <strong>{ $topic }.</strong> { $text }
worksheet_record_topic = Play and record
worksheet_record_question = Count your moves.
worksheet_record_answer = The fewest moves are { $counts }.
worksheet_table_disks = Disks
worksheet_table_first_try = My first try
worksheet_table_best = My best
worksheet_table_class_best = Fewest in the class
worksheet_predict_topic = Predict
# $stacks and $counts are lists of three numbers.
worksheet_predict_question = Without moving a disk: how many moves will { $stacks } disks take?
worksheet_predict_answer = { $counts } moves.
worksheet_rule_topic = The rule
worksheet_rule_question = How do you get from one number of fewest moves to the next?
worksheet_rule_answer = Double it, and add 1.
worksheet_formula_question = { worksheet_rule_question } Can you write a formula for n disks?
worksheet_formula_answer = { worksheet_rule_answer } For n disks it is 2ⁿ − 1.
worksheet_why_topic = Why
worksheet_why_question = How can solving 3 disks help you to solve 4?
worksheet_why_rule_question = { worksheet_why_question } Use this to explain your rule.
# $three and $four are the fewest moves for that many disks.
worksheet_why_answer =
    Move three disks aside ({ $three }), move the biggest (1), and move the three back ({ $three }).
    That makes { $four }.
worksheet_recurrence_question =
    Let M(n) be the fewest moves for n disks. Write M(n + 1) in terms of M(n), and say why nothing
    shorter works.
worksheet_recurrence_answer =
    M(n + 1) = 2M(n) + 1. The other n disks must all move to one tower before the biggest first
    moves, and all move again after it last does.
worksheet_proof_topic = Prove it
worksheet_proof_question = Find a formula for M(n), and prove it by induction.
worksheet_proof_answer =
    M(n) = 2ⁿ − 1. It holds for n = 1. If it holds for n, then M(n + 1) = 2(2ⁿ − 1) + 1 =
    2ⁿ⁺¹{ "\u00A0−\u00A0" }1.
worksheet_temple_topic = A small temple
# The monk has 6 disks or more.
worksheet_temple_days_question =
    A monk has { $disks } disks, and makes one move a day. How many days does it take?
worksheet_temple_days_answer = { $days } days.
worksheet_temple_seconds_question =
    A monk has { $disks } disks, and makes one move a second. How long does it take, in sensible
    units?
worksheet_temple_seconds_answer = { $seconds } seconds, which is { $time }.
worksheet_legend_topic = The legend
# It opens the next two questions.
worksheet_legend = A story says that the world will end when some monks finish moving 64 disks.
worksheet_legend_guess_question =
    { worksheet_legend } They make one move a second. Guess: will it take a day, a year, or longer?
worksheet_legend_estimate_question =
    { worksheet_legend } Estimate how many years that takes at one move a second.
# $time is "about 585 billion years", and $comparison is "about 42 times the age of the universe".
worksheet_legend_answer = { $moves } moves take { $time }. That is { $comparison }.

## The second sheet, and the key

worksheet_finish_heading = Finish from here
worksheet_finish_task = Get every disk to C in the fewest moves. Write a move like this: A → C.
# It labels a blank to write a number in.
worksheet_fewest_moves = Fewest moves
worksheet_key_heading = Answer key
worksheet_one_solution = Each has only one shortest solution.
# The moves themselves follow it.
worksheet_solution_length = ({ $letter }) { count_moves }.
