## How the language is named, and how it writes numbers. Every language must have all of these.

language_tag = zh-Hans
language_name = 简体中文
language_offer = 切换到简体中文
language_offer_decline = 不用了
language_credit = 本译文由 AI 模型生成，还没有经过母语人士校对。
number_decimal_mark = .
number_group_mark = ,
number_marks_vary = no
number_groups_four_digits = yes
number_typed_units = 百=2 千=3 万=4 亿=8 万亿=12
sentence_gap = { "" }
