## Buttons

playback_play = Reproduzir
playback_pause = Pausar
playback_back = Voltar
playback_next = Próximo
playback_to_start = Início
playback_to_end = Fim

## The place in the moves

playback_move_of = Movimento { $number } de { $length }
playback_step_of = Passo { $number } de { $length }
playback_slider = Avanço nos movimentos
playback_step = Passo { $number }

## Speed

playback_speed = Velocidade
playback_moves_a_second =
    { $moves ->
        [1] { $moves } movimento por segundo
       *[other] { $moves } movimentos por segundo
    }
playback_steps_a_second =
    { $steps ->
        [1] { $steps } passo por segundo
       *[other] { $steps } passos por segundo
    }

## Captions

playback_already_at_goal = Os discos já estão no objetivo.
playback_at_start =
    Este é o início. Toque em { playback_play } ou { playback_next } para ver o primeiro movimento.
playback_solved = Resolvido!

## The table of moves

playback_column_move = Nº
playback_column_disk = Disco
playback_column_from = De
playback_column_to = Para
playback_go_to_move = Ir para o movimento { $number }
playback_earlier_moves = Anteriores
playback_later_moves = Seguintes
