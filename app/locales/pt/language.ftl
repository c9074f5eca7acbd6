## How the language is named, and how it writes numbers. Every language must have all of these.

language_tag = pt-BR
language_name = Português
number_decimal_mark = ,
number_group_mark = .
number_marks_vary = no
number_groups_four_digits = yes
number_typed_units = { "" }
sentence_gap = { " " }
