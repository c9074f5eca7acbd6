## How the language is named, and how it writes numbers. Every language must have all of these.

# Its BCP 47 tag.
language_tag = en
language_name = English
# The two buttons that offer this language on the others' pages.
language_offer = In English
language_offer_decline = No, thanks
# Who made the translation. It is in the footer of every page but the English ones.
language_credit = An AI model made this translation. No native speaker has checked it yet.
number_decimal_mark = .
# A no-break space is written { "\u202F" }.
number_group_mark = ,
# yes or no: whether some readers use the decimal mark for thousands. If so, they are asked which
# they meant.
number_marks_vary = no
# yes or no: whether 1023 is written with the group mark.
number_groups_four_digits = yes
# Words that may end a typed number, each with its power of ten, as in 万=4 亿=8.
number_typed_units = { "" }
sentence_gap = { " " }
