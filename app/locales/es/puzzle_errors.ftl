## Numbers

number_not_digits = { $text } no es un número. Escríbelo con cifras, como 12.
number_negative = { $text } es menor que cero. Usa un número como 12.
number_fraction = { $text } no es un número entero. Usa un número como 12.
number_ambiguous = { $text } se puede leer de dos maneras. Escríbelo sin el punto.
number_too_long = { $text } tiene demasiadas cifras.

## Typed positions

position_unknown_word =
    { $text } no es una torre ni un disco. Escribe una posición como CAA, o como A: 3 2 | C: 1.
position_unlabelled = Estos números no dicen en qué torre están. Escríbelos así: A: 3 2 | C: 1.
position_no_such_disk = No hay disco { $disk }. Los discos van del 1 al { $max }.
position_no_such_tower = No hay torre { $text }. Las torres van de la 1 a la 8.
position_repeated_tower = La torre { $tower } aparece dos veces.
position_repeated_disk = El disco { $disk } aparece dos veces.
position_missing_disk = Falta el disco { $disk }.
position_out_of_order =
    En la torre { $tower }, el disco { $upper } está sobre el disco { $lower }, que es más pequeño.
position_wrong_size =
    { $found ->
        [one] Esta posición tiene { $found } disco, pero el rompecabezas tiene { $wanted }.
       *[other] Esta posición tiene { $found } discos, pero el rompecabezas tiene { $wanted }.
    }
position_start_top_first =
    El inicio empieza por los discos pequeños, así que cada pila se leyó de arriba abajo.
position_goal_top_first =
    La meta empieza por los discos pequeños, así que cada pila se leyó de arriba abajo.

## Puzzles

puzzle_error_too_many_disks = Un rompecabezas no puede tener más de { $max } discos.
puzzle_error_too_many_for_rules =
    { $rules ->
        [adjacent] Con reglas adyacentes, un rompecabezas no puede tener más de { $max } discos.
       *[cyclic] Con reglas cíclicas, un rompecabezas no puede tener más de { $max } discos.
    }
puzzle_error_too_many_to_count = La cuenta exacta admite hasta { $max } discos.
puzzle_error_different_sizes =
    { $start ->
        [one] El inicio tiene { $start } disco, pero la meta tiene { $goal }.
       *[other] El inicio tiene { $start } discos, pero la meta tiene { $goal }.
    }
puzzle_error_no_such_tower = En este rompecabezas no hay torre { $tower }.
puzzle_error_impossible = Ese rompecabezas no existe.
puzzle_error_tower_count = Un rompecabezas tiene de 3 a 8 torres, no { $text }.
puzzle_error_unknown_rules =
    Aquí no hay reglas llamadas { $text }. Escribe classic (clásicas), adjacent (adyacentes) o
    cyclic (cíclicas).
puzzle_error_needs_three_towers =
    { $rules ->
        [adjacent] Las reglas adyacentes necesitan 3 torres.
       *[cyclic] Las reglas cíclicas necesitan 3 torres.
    }
puzzle_error_too_mixed =
    Con { $towers } torres, un rompecabezas mezclado puede tener hasta { $max } discos. Usa menos
    discos, o empieza y termina con pilas completas.
puzzle_error_goal_too_mixed =
    Con { $towers } torres, un rompecabezas mezclado puede tener hasta { $max } discos. Usa menos
    discos, o pon como meta una pila completa.

## Names for the towers

tower_names_count =
    { $names ->
        [one] Hay { $towers } torres, pero { $names } nombre. Separa los nombres con comas.
       *[other] Hay { $towers } torres, pero { $names } nombres. Separa los nombres con comas.
    }
tower_names_blank = El nombre de la torre { $tower } está en blanco.
tower_names_too_long = { $text } es demasiado largo. Un nombre tiene hasta { $max } caracteres.
tower_names_unprintable =
    El nombre de la torre { $tower } tiene un carácter que no se puede mostrar.
tower_names_repeated = Dos torres se llaman { $text }.
