# The short scale, as in Brazil: 10⁹ is a bilhão.
number_round_sizes = 6 9 12 15 18 21 24 27 30 33 36

# Anything under 2 is singular: 1,5 milhão.
number_round =
    { $size ->
        [6]
            { $amount ->
                [one] { $amount } milhão
               *[other] { $amount } milhões
            }
        [9]
            { $amount ->
                [one] { $amount } bilhão
               *[other] { $amount } bilhões
            }
        [12]
            { $amount ->
                [one] { $amount } trilhão
               *[other] { $amount } trilhões
            }
        [15]
            { $amount ->
                [one] { $amount } quatrilhão
               *[other] { $amount } quatrilhões
            }
        [18]
            { $amount ->
                [one] { $amount } quintilhão
               *[other] { $amount } quintilhões
            }
        [21]
            { $amount ->
                [one] { $amount } sextilhão
               *[other] { $amount } sextilhões
            }
        [24]
            { $amount ->
                [one] { $amount } septilhão
               *[other] { $amount } septilhões
            }
        [27]
            { $amount ->
                [one] { $amount } octilhão
               *[other] { $amount } octilhões
            }
        [30]
            { $amount ->
                [one] { $amount } nonilhão
               *[other] { $amount } nonilhões
            }
        [33]
            { $amount ->
                [one] { $amount } decilhão
               *[other] { $amount } decilhões
            }
       *[other] { "" }
    }

number_spelled_sizes = 1 2 3 6 9 12 15 18 21 24 27 30 33 36

number_word =
    { $number ->
        [0] zero
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
        [13] treze
        [14] catorze
        [15] quinze
        [16] dezesseis
        [17] dezessete
        [18] dezoito
        [19] dezenove
        [100] cem
       *[other] { "" }
    }

number_multiple =
    { $size ->
        [1]
            { $count ->
                [2] vinte
                [3] trinta
                [4] quarenta
                [5] cinquenta
                [6] sessenta
                [7] setenta
                [8] oitenta
                [9] noventa
               *[other] { "" }
            }
        [2]
            { $count ->
                [1] cento
                [2] duzentos
                [3] trezentos
                [4] quatrocentos
                [5] quinhentos
                [6] seiscentos
                [7] setecentos
                [8] oitocentos
                [9] novecentos
               *[other] { "" }
            }
        [3]
            { $count ->
                [1] mil
               *[other] { $name } mil
            }
        [6]
            { $count ->
                [1] um milhão
               *[other] { $name } milhões
            }
        [9]
            { $count ->
                [1] um bilhão
               *[other] { $name } bilhões
            }
        [12]
            { $count ->
                [1] um trilhão
               *[other] { $name } trilhões
            }
        [15]
            { $count ->
                [1] um quatrilhão
               *[other] { $name } quatrilhões
            }
        [18]
            { $count ->
                [1] um quintilhão
               *[other] { $name } quintilhões
            }
        [21]
            { $count ->
                [1] um sextilhão
               *[other] { $name } sextilhões
            }
        [24]
            { $count ->
                [1] um septilhão
               *[other] { $name } septilhões
            }
        [27]
            { $count ->
                [1] um octilhão
               *[other] { $name } octilhões
            }
        [30]
            { $count ->
                [1] um nonilhão
               *[other] { $name } nonilhões
            }
        [33]
            { $count ->
                [1] um decilhão
               *[other] { $name } decilhões
            }
       *[other] { "" }
    }

number_sum =
    { $kind ->
        [small] { $multiple } e { $rest }
        [round] { $multiple } e { $rest }
       *[other]
            { $size ->
                [3] { $multiple } { $rest }
               *[other] { $multiple }, { $rest }
            }
    }
