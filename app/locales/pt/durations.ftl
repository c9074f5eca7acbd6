duration_none = 0 segundos

duration_amount =
    { $unit ->
        [nanosecond]
            { $amount ->
                [one] { $amount } nanossegundo
               *[other] { $amount } nanossegundos
            }
        [microsecond]
            { $amount ->
                [one] { $amount } microssegundo
               *[other] { $amount } microssegundos
            }
        [millisecond]
            { $amount ->
                [one] { $amount } milissegundo
               *[other] { $amount } milissegundos
            }
        [second]
            { $amount ->
                [one] { $amount } segundo
               *[other] { $amount } segundos
            }
        [minute]
            { $amount ->
                [one] { $amount } minuto
               *[other] { $amount } minutos
            }
        [hour]
            { $amount ->
                [one] { $amount } hora
               *[other] { $amount } horas
            }
        [day]
            { $amount ->
                [one] { $amount } dia
               *[other] { $amount } dias
            }
       *[year]
            { $amount ->
                [one] { $amount } ano
               *[other] { $amount } anos
            }
    }

duration_named_years = { $amount } de anos
duration_two_units = { $larger } e { $smaller }
duration_about = cerca de { $time }

duration_yardstick =
    { $yardstick ->
        [life] uma vida de { $years } anos
        [pyramid] a idade da Grande Pirâmide
        [dinosaurs] o tempo que passou desde a extinção dos dinossauros
       *[universe] a idade do universo
    }

duration_as_long_as = mais ou menos { duration_yardstick }
duration_times =
    { $amount ->
        [one] cerca de { $amount } vez { duration_yardstick }
       *[other] cerca de { $amount } vezes { duration_yardstick }
    }
duration_named_times = cerca de { $amount } de vezes { duration_yardstick }
