duration_none = 0 segundos

duration_amount =
    { $unit ->
        [nanosecond]
            { $amount ->
                [one] { $amount } nanosegundo
               *[other] { $amount } nanosegundos
            }
        [microsecond]
            { $amount ->
                [one] { $amount } microsegundo
               *[other] { $amount } microsegundos
            }
        [millisecond]
            { $amount ->
                [one] { $amount } milisegundo
               *[other] { $amount } milisegundos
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
                [one] { $amount } día
               *[other] { $amount } días
            }
       *[year]
            { $amount ->
                [one] { $amount } año
               *[other] { $amount } años
            }
    }

duration_named_years = { $amount } de años
duration_two_units = { $larger } y { $smaller }
duration_about = cerca de { $time }

duration_yardstick =
    { $yardstick ->
        [life] una vida de { $years } años
        [pyramid] la edad de la Gran Pirámide
        [dinosaurs] el tiempo que ha pasado desde que se extinguieron los dinosaurios
       *[universe] la edad del universo
    }

duration_as_long_as = más o menos { duration_yardstick }
duration_times = cerca de { $amount } veces { duration_yardstick }
duration_named_times = cerca de { $amount } de veces { duration_yardstick }
