## How the language is named, and how it writes numbers. Every language must have all of these.

language_tag = es
language_name = Español
language_offer = Ver en español
language_offer_decline = No, gracias
language_credit = Un modelo de IA hizo esta traducción. Aún no la ha revisado ningún hablante nativo.
number_decimal_mark = ,
number_group_mark = { "\u202F" }
number_marks_vary = yes
number_groups_four_digits = no
number_typed_units = mil=3
sentence_gap = { " " }
