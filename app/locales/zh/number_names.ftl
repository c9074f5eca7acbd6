number_round_sizes = 4 8 12 16 20

number_round =
    { $size ->
        [4] { $amount } 万
        [8] { $amount } 亿
        [12] { $amount } 万亿
        [16] { $amount } 亿亿
       *[other] { "" }
    }

# 10¹² needs no size of its own: it is 一万 of 亿.
number_spelled_sizes = 1 2 3 4 8 16 20

# 15 is 十五 at the start of a number, and is split into 一十五 anywhere else.
number_word =
    { $follows ->
        [yes]
            { $number ->
                [1] 一
                [2] 二
                [3] 三
                [4] 四
                [5] 五
                [6] 六
                [7] 七
                [8] 八
                [9] 九
               *[other] { "" }
            }
       *[no]
            { $number ->
                [0] 零
                [1] 一
                [2] 二
                [3] 三
                [4] 四
                [5] 五
                [6] 六
                [7] 七
                [8] 八
                [9] 九
                [10] 十
                [11] 十一
                [12] 十二
                [13] 十三
                [14] 十四
                [15] 十五
                [16] 十六
                [17] 十七
                [18] 十八
                [19] 十九
               *[other] { "" }
            }
    }

number_multiple =
    { $size ->
        [1] { $name }十
        [2] { $name }百
        [3] { $name }千
        [4] { $name }万
        [8] { $name }亿
        [16] { $name }亿亿
       *[other] { "" }
    }

number_sum =
    { $gap ->
        [yes] { $multiple }零{ $rest }
       *[no] { $multiple }{ $rest }
    }
