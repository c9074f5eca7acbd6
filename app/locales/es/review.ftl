review_page_title = Repaso de la partida · { -site }
review_page_description =
    Vuelve a ver una partida de las Torres de Hanói y descubre dónde sobraron movimientos.
review_heading = Repaso de la partida
review_lead = Mira qué movimientos ayudaron y cuáles sobraron.
review_needs_script = El repaso necesita JavaScript, que está desactivado.
review_back_to_game = Volver a la partida
review_play_puzzle = Jugar
review_close = Cerrar

review_no_moves_in_link = Este enlace no tiene movimientos. Juega una partida y toca Repasar.
review_link_damaged = Este enlace está dañado. { $why } Pídelo otra vez.
review_link_damaged_at = Este enlace está dañado en «{ $parameter }». { $why } Pídelo otra vez.
review_too_large = Este rompecabezas es demasiado grande para repasarlo.
review_not_a_move = El carácter { $place } de la lista abreviada no es un movimiento.
review_unplayable_move = El movimiento { $number } no se puede hacer. { $why }
review_stops_at_illegal = El movimiento { $number } no está permitido, así que la lista acaba aquí.

review_not_begun = Todavía no hay movimientos.
review_perfect =
    { $moves ->
        [one] { $moves } movimiento, y ninguno de más.
       *[other] { $moves } movimientos, y ninguno de más.
    }
review_over_minimum =
    { $moves ->
        [one] { $moves } movimiento: { $extra } más que el mínimo, que es { $minimum }.
       *[other] { $moves } movimientos: { $extra } más que el mínimo, que es { $minimum }.
    }
review_perfect_so_far =
    { $moves ->
        [one] { $moves } movimiento por ahora, y ninguno de más.
       *[other] { $moves } movimientos por ahora, y ninguno de más.
    }
review_over_minimum_so_far =
    { $moves ->
        [one] { $moves } movimiento por ahora.
       *[other] { $moves } movimientos por ahora.
    } Los rodeos suman { $extra } al mínimo, que es { $minimum }.
review_good_moves = Aciertos
review_detours = Rodeos
review_detours_cost = (+{ $extra } mov.)

review_wrong_first_move_even =
    El primer movimiento fue a la torre equivocada: con un número par de discos, el disco 1 va
    primero a la torre auxiliar, { $better }.
review_wrong_first_move_odd =
    El primer movimiento fue a la torre equivocada: con un número impar de discos, el disco 1 va
    primero a la torre de meta, { $better }.
review_wrong_tower =
    En el movimiento { $number } quedó una pila de { $disks } discos en { $built }, pero hacía falta
    en { $needed }.
review_undone =
    { $times ->
        [1] Un disco fue y volvió enseguida en el movimiento { $first }.
       *[other]
            Un disco fue y volvió enseguida { $times } veces, la primera en el movimiento
            { $first }.
    }
review_moved_twice =
    { $times ->
        [1] En el movimiento { $first }, un disco se movió dos veces seguidas, y bastaba con una.
       *[other]
            En { $times } ocasiones un disco se movió dos veces seguidas, y bastaba con una. Pasó
            primero en el movimiento { $first }.
    }

review_solved = ¡Resuelto!
review_ends_early =
    { $left ->
        [one] La partida acaba aquí, a { $left } movimiento de la meta.
       *[other] La partida acaba aquí, a { $left } movimientos de la meta.
    }
review_better_tower = El disco { $disk } va a { $to }, pero es mejor { $better }.
review_better_disk =
    El disco { $disk } va a { $to }, pero es mejor llevar el { $other } a { $better }.
review_after_solved = El disco { $disk } va a { $to }, ¡pero ya estaba resuelto!
review_right_move = El disco { $disk } va a { $to }: justo lo que hace falta.

review_remarks_heading = Resultado
review_remark_good =
    { $left ->
        [one] Bien. Falta { $left }.
       *[other] Bien. Faltan { $left }.
    }
review_remark_detour =
    { $left ->
        [one] { $extra } de más. Falta { $left }.
       *[other] { $extra } de más. Faltan { $left }.
    }

review_earlier_detour = Rodeo anterior
review_next_detour = Rodeo siguiente
review_play_again = Jugar de nuevo
review_try_from_here = Probar desde aquí
review_copy_link = Copiar enlace
review_link_copied = Enlace copiado.
review_cannot_copy = Este navegador no deja copiar.

review_chart_caption = Movimientos que faltan tras cada paso
review_chart_slider = Punto del gráfico
review_chart_point = Paso { $step }: { review_chart_left }
review_chart_left =
    { $left ->
        [one] falta { $left }
       *[other] faltan { $left }
    }
review_chart_start = inicio
review_chart_end = movimiento { $number }
review_chart_key_perfect = partida perfecta
review_chart_key_detour = rodeo
review_map_caption =
    Cada punto es una posición. La partida (línea fina) pasó por { $visited } de { $positions ->
        [one] { $positions } posición
       *[other] { $positions } posiciones
    }, { $on_track } de ellas en el camino más corto (franja ancha).
