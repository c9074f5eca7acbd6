## How the language is named, and how it writes numbers. Every language must have all of these.

language_tag = es
language_name = Español
number_decimal_mark = ,
number_group_mark = { "\u202F" }
number_marks_vary = yes
number_groups_four_digits = no
number_typed_units = { "" }
sentence_gap = { " " }
