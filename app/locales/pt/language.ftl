## How the language is named, and how it writes numbers. Every language must have all of these.

language_tag = pt-BR
language_name = Português
language_offer = Ver em português
language_offer_decline = Não precisa
language_credit = Um modelo de IA fez esta tradução. Nenhum falante nativo a revisou ainda.
number_decimal_mark = ,
number_group_mark = .
number_marks_vary = no
number_groups_four_digits = yes
number_typed_units = mil=3
sentence_gap = { " " }
