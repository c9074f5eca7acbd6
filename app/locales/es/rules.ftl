## Why a move is refused

illegal_no_such_tower = En este rompecabezas no hay torre { $tower }.
illegal_empty_tower = La torre { $tower } está vacía: no hay ningún disco que levantar.
illegal_same_tower = El disco { $disk } ya está en la torre { $tower }.
illegal_not_adjacent =
    Un disco solo puede ir a la torre de al lado: no puede saltar de { $from } a { $to }.
illegal_wrong_direction =
    Los discos solo van en un sentido, A → B → C → A, y no de { $from } a { $to }.
illegal_larger_on_smaller =
    El disco { $disk } es más grande que el { $below }, así que no puede ir encima.
illegal_no_such_disk = Este movimiento nombra un disco que no está en el rompecabezas.
illegal_wrong_disk =
    Este movimiento nombra el disco { $disk }, pero arriba de la torre { $tower } está el disco
    { $top }.
illegal_game_too_long = El máximo de movimientos de una partida es { $moves }.
illegal_move = Ese movimiento no cumple las reglas.

## Why a move is made

step_move = El disco { $disk } va de { $from } a { $to }.
step_makes_way =
    El disco { $disk } va de { $from } a { $to }, para que el disco { $larger } pueda llegar a
    { $goal }.
reason_makes_way =
    { $smaller ->
        [1] El disco { $disk } debe llegar a { $to }, así que antes el 1 va a { $spare }.
        [2] El disco { $disk } debe llegar a { $to }, así que antes el 1 y el 2 van a { $spare }.
       *[other] El disco { $disk } debe llegar a { $to }, así que antes los discos del 1 al { $smaller } van a { $spare }.
    }
reason_makes_way_indirectly =
    { $smaller ->
        [1] El disco { $disk } debe llegar a { $to }, así que antes el 1 va a { $spare }, pasando por { $stop }.
        [2] El disco { $disk } debe llegar a { $to }, así que antes el 1 y el 2 van a { $spare }, pasando por { $stop }.
       *[other] El disco { $disk } debe llegar a { $to }, así que antes los discos del 1 al { $smaller } van a { $spare }, pasando por { $stop }.
    }
reason_clears = Deja el paso libre para que el disco { $disk } llegue a { $to }.
reason_passes = El disco { $disk } hace una parada en { $stop }.
reason_nears =
    { $left ->
        [0] Así se llega a la meta.
        [one] Después falta { $left } movimiento.
       *[other] Después faltan { $left } movimientos.
    }
reason_arrives = El disco { $disk } llega a su lugar y ya no se mueve más.
reason_waits = El disco { $disk } se aparta y espera a que pasen los más pequeños.
best_known = Es la mejor solución conocida. No se ha demostrado que sea la más corta.

## Variants

variant_classic = Clásico
variant_classic_about = Tres torres y las tres reglas.
variant_four_towers = Cuatro torres
variant_four_towers_about = Una torre auxiliar más. ¿Sabrás aprovecharla?
variant_five_towers = Cinco torres
variant_five_towers_about = Mucho espacio y muchas opciones.
variant_adjacent = Adyacente
rule_adjacent = Los discos solo van a la torre de al lado: A ↔ B ↔ C.
variant_cyclic = Cíclico
rule_cyclic = Los discos solo van en un sentido: A → B → C → A.

## A puzzle's name

puzzle_with_towers = { $name }, { $towers } torres
puzzle_with_adjacent_rules = { $name }, reglas adyacentes
puzzle_with_cyclic_rules = { $name }, reglas cíclicas
puzzle_with_ends = { $name }, de { $start } a { $goal }

## What the board can hold

unplayable_towers = En el tablero caben de 3 a { $towers } torres. El solucionador admite más.
unplayable_already_solved = El inicio y la meta son iguales, así que no hay nada que mover.
unplayable_disks =
    { $rules ->
        [adjacent] Con reglas adyacentes, en el tablero caben de 1 a { $disks } discos.
        [cyclic] Con reglas cíclicas, en el tablero caben de 1 a { $disks } discos.
       *[classic] { $towers ->
            [3] En el tablero caben de 1 a { $disks } discos.
           *[other] Con { $towers } torres, en el tablero caben de 1 a { $disks } discos.
        }
    }
