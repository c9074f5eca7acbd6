## Buttons

playback_play = Reproducir
playback_pause = Pausa
playback_back = Atrás
playback_next = Siguiente
playback_to_start = Inicio
playback_to_end = Final

## The place in the moves

playback_move_of = Movimiento { $number } de { $length }
playback_step_of = Paso { $number } de { $length }
playback_slider = Avance en los movimientos
playback_step = Paso { $number }

## Speed

playback_speed = Velocidad
playback_moves_a_second =
    { $moves ->
        [one] { $moves } movimiento por segundo
       *[other] { $moves } movimientos por segundo
    }
playback_steps_a_second =
    { $steps ->
        [one] { $steps } paso por segundo
       *[other] { $steps } pasos por segundo
    }

## Captions

playback_already_at_goal = Los discos ya están en la meta.
playback_at_start =
    Este es el inicio. Toca { playback_play } o { playback_next } para ver el primer movimiento.
playback_solved = ¡Resuelto!

## The table of moves

playback_column_move = N.º
playback_column_disk = Disco
playback_column_from = De
playback_column_to = Hacia
playback_go_to_move = Ir al movimiento { $number }
playback_earlier_moves = Anteriores
playback_later_moves = Siguientes
