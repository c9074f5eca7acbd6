### The names of numbers. A size is a power of ten: size 6 is 1,000,000.
###
### Languages give the same names to different sizes, so English must never stand in here. That is
### why each English message is blank for any other $language. A translation leaves that test out.
### Where a message is blank or missing, the site shows digits or a power of ten, and no name.

## Round numbers: “585 billion”

# The sizes that have a name, smallest first, and then the size at which the names run out.
number_round_sizes =
    { $language ->
        [en] 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66
       *[other] { "" }
    }

# $amount times the size. It may have a fraction.
number_round =
    { $language ->
        [en]
            { $size ->
                [6] { $amount } million
                [9] { $amount } billion
                [12] { $amount } trillion
                [15] { $amount } quadrillion
                [18] { $amount } quintillion
                [21] { $amount } sextillion
                [24] { $amount } septillion
                [27] { $amount } octillion
                [30] { $amount } nonillion
                [33] { $amount } decillion
                [36] { $amount } undecillion
                [39] { $amount } duodecillion
                [42] { $amount } tredecillion
                [45] { $amount } quattuordecillion
                [48] { $amount } quindecillion
                [51] { $amount } sexdecillion
                [54] { $amount } septendecillion
                [57] { $amount } octodecillion
                [60] { $amount } novemdecillion
                [63] { $amount } vigintillion
               *[other] { "" }
            }
       *[other] { "" }
    }

## Numbers in words: “one thousand and twenty-three”
##
## A number with no word of its own is split at the largest size that fits: 1,023 is a multiple,
## 1 of size 3, and a rest, 23. The count and the rest are then named in the same way.

# The sizes to split at, smallest first, and then the size at which the names run out.
number_spelled_sizes =
    { $language ->
        [en] 1 2 3 6 9 12 15 18 21 24 27 30 33 36 39 42 45 48 51 54 57 60 63 66
       *[other] { "" }
    }

# The word for $number, up to 100, or blank to have it split. English has no use for $counts (the
# name of a size comes next) or $follows (a larger part of the number came before).
number_word =
    { $language ->
        [en]
            { $counts ->
               *[no]
                    { $follows ->
                       *[no]
                            { $number ->
                                [0] zero
                                [1] one
                                [2] two
                                [3] three
                                [4] four
                                [5] five
                                [6] six
                                [7] seven
                                [8] eight
                                [9] nine
                                [10] ten
                                [11] eleven
                                [12] twelve
                                [13] thirteen
                                [14] fourteen
                                [15] fifteen
                                [16] sixteen
                                [17] seventeen
                                [18] eighteen
                                [19] nineteen
                               *[other] { "" }
                            }
                    }
            }
       *[other] { "" }
    }

# $count times the size. $name is $count in words.
number_multiple =
    { $language ->
        [en]
            { $size ->
                [1]
                    { $count ->
                        [2] twenty
                        [3] thirty
                        [4] forty
                        [5] fifty
                        [6] sixty
                        [7] seventy
                        [8] eighty
                        [9] ninety
                       *[other] { "" }
                    }
                [2] { $name } hundred
                [3] { $name } thousand
                [6] { $name } million
                [9] { $name } billion
                [12] { $name } trillion
                [15] { $name } quadrillion
                [18] { $name } quintillion
                [21] { $name } sextillion
                [24] { $name } septillion
                [27] { $name } octillion
                [30] { $name } nonillion
                [33] { $name } decillion
                [36] { $name } undecillion
                [39] { $name } duodecillion
                [42] { $name } tredecillion
                [45] { $name } quattuordecillion
                [48] { $name } quindecillion
                [51] { $name } sexdecillion
                [54] { $name } septendecillion
                [57] { $name } octodecillion
                [60] { $name } novemdecillion
                [63] { $name } vigintillion
               *[other] { "" }
            }
       *[other] { "" }
    }

# A multiple and the rest, both in words. The $kind of the rest is small (under 100), round (one
# multiple of a small or round count, like 200 or 23,000) or other. English has no use for $gap (the
# rest begins with a zero, as in 1,023).
number_sum =
    { $language ->
        [en]
            { $gap ->
               *[no]
                    { $size ->
                        [1] { $multiple }-{ $rest }
                       *[other]
                            { $kind ->
                                [small] { $multiple } and { $rest }
                                [round] { $multiple }, { $rest }
                               *[other] { $multiple }, { $rest }
                            }
                    }
            }
       *[other] { "" }
    }
