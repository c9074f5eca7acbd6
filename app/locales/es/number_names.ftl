# The long scale: 10⁹ is a thousand millones, and 10¹² is a billón.
number_round_sizes = 6 12 18 24 30 36

number_round =
    { $size ->
        [6]
            { $amount ->
                [one] { $amount } millón
               *[other] { $amount } millones
            }
        [12]
            { $amount ->
                [one] { $amount } billón
               *[other] { $amount } billones
            }
        [18]
            { $amount ->
                [one] { $amount } trillón
               *[other] { $amount } trillones
            }
        [24]
            { $amount ->
                [one] { $amount } cuatrillón
               *[other] { $amount } cuatrillones
            }
        [30]
            { $amount ->
                [one] { $amount } quintillón
               *[other] { $amount } quintillones
            }
       *[other] { "" }
    }

number_spelled_sizes = 1 2 3 6 12 18 24 30 36

number_word =
    { $number ->
        [0] cero
        [1]
            { $counts ->
                [yes] un
               *[no] uno
            }
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
        [16] dieciséis
        [17] diecisiete
        [18] dieciocho
        [19] diecinueve
        [20] veinte
        [21]
            { $counts ->
                [yes] veintiún
               *[no] veintiuno
            }
        [22] veintidós
        [23] veintitrés
        [24] veinticuatro
        [25] veinticinco
        [26] veintiséis
        [27] veintisiete
        [28] veintiocho
        [29] veintinueve
        [100] cien
       *[other] { "" }
    }

number_multiple =
    { $size ->
        [1]
            { $count ->
                [3] treinta
                [4] cuarenta
                [5] cincuenta
                [6] sesenta
                [7] setenta
                [8] ochenta
                [9] noventa
               *[other] { "" }
            }
        [2]
            { $count ->
                [1] ciento
                [2] doscientos
                [3] trescientos
                [4] cuatrocientos
                [5] quinientos
                [6] seiscientos
                [7] setecientos
                [8] ochocientos
                [9] novecientos
               *[other] { "" }
            }
        [3]
            { $count ->
                [1] mil
               *[other] { $name } mil
            }
        [6]
            { $count ->
                [1] un millón
               *[other] { $name } millones
            }
        [12]
            { $count ->
                [1] un billón
               *[other] { $name } billones
            }
        [18]
            { $count ->
                [1] un trillón
               *[other] { $name } trillones
            }
        [24]
            { $count ->
                [1] un cuatrillón
               *[other] { $name } cuatrillones
            }
        [30]
            { $count ->
                [1] un quintillón
               *[other] { $name } quintillones
            }
       *[other] { "" }
    }

number_sum =
    { $size ->
        [1] { $multiple } y { $rest }
       *[other] { $multiple } { $rest }
    }
