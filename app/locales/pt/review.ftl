review_page_title = Revisão da partida · { -site }
review_page_description =
    Reveja uma partida da Torre de Hanói e descubra onde sobraram movimentos.
review_heading = Revisão da partida
review_lead = Veja quais movimentos ajudaram e quais sobraram.
review_needs_script = A revisão precisa de JavaScript, que está desativado.
review_back_to_game = Voltar à partida
review_play_puzzle = Jogar
review_close = Fechar

review_no_moves_in_link = Este link não tem movimentos. Jogue uma partida e toque em Rever.
review_link_damaged = Este link está com defeito. { $why } Peça o link de novo.
review_link_damaged_at =
    Este link está com defeito em “{ $parameter }”. { $why } Peça o link de novo.
review_too_large = Este quebra-cabeça é grande demais para rever.
review_not_a_move = O caractere { $place } da lista abreviada não é um movimento.
review_unplayable_move = Não dá para fazer o movimento { $number }. { $why }
review_stops_at_illegal = O movimento { $number } não é permitido, então a lista termina aqui.

review_not_begun = Ainda não há movimentos.
review_perfect =
    { $moves ->
        [1] { $moves } movimento, e nenhum a mais.
       *[other] { $moves } movimentos, e nenhum a mais.
    }
review_over_minimum =
    { $moves ->
        [1] { $moves } movimento: { $extra } a mais que o mínimo, que é { $minimum }.
       *[other] { $moves } movimentos: { $extra } a mais que o mínimo, que é { $minimum }.
    }
review_perfect_so_far =
    { $moves ->
        [1] { $moves } movimento até agora, e nenhum a mais.
       *[other] { $moves } movimentos até agora, e nenhum a mais.
    }
review_over_minimum_so_far =
    { $moves ->
        [1] { $moves } movimento até agora.
       *[other] { $moves } movimentos até agora.
    } Os desvios somaram { $extra } ao mínimo, que é { $minimum }.
review_good_moves = Acertos
review_detours = Desvios
review_detours_cost = (+{ $extra } mov.)

review_wrong_first_move_even =
    O primeiro movimento foi para a torre errada: com um número par de discos, o disco 1 vai
    primeiro para a torre auxiliar, { $better }.
review_wrong_first_move_odd =
    O primeiro movimento foi para a torre errada: com um número ímpar de discos, o disco 1 vai
    primeiro para a torre do objetivo, { $better }.
review_wrong_tower =
    No movimento { $number }, uma pilha de { $disks } discos ficou pronta em { $built }, mas devia
    estar em { $needed }.
review_undone =
    { $times ->
        [1] Um disco foi e logo voltou no movimento { $first }.
       *[other] Um disco foi e logo voltou { $times } vezes, a primeira no movimento { $first }.
    }
review_moved_twice =
    { $times ->
        [1] No movimento { $first }, um disco se moveu duas vezes seguidas, e uma só bastava.
       *[other]
            Em { $times } ocasiões um disco se moveu duas vezes seguidas, e uma só bastava.
            Aconteceu primeiro no movimento { $first }.
    }

review_solved = Resolvido!
review_ends_early =
    { $left ->
        [1] A partida termina aqui, a { $left } movimento do objetivo.
       *[other] A partida termina aqui, a { $left } movimentos do objetivo.
    }
review_better_tower = O disco { $disk } vai para { $to }, mas { $better } é melhor.
review_better_disk =
    O disco { $disk } vai para { $to }, mas é melhor levar o { $other } para { $better }.
review_after_solved = O disco { $disk } vai para { $to }, mas já estava resolvido!
review_right_move = O disco { $disk } vai para { $to }: é isso mesmo.

review_remarks_heading = Resultado
review_remark_good =
    { $left ->
        [0] Boa. Chegou!
        [1] Boa. Falta { $left }.
       *[other] Boa. Faltam { $left }.
    }
review_remark_detour =
    { $left ->
        [1] { $extra } a mais. Falta { $left }.
       *[other] { $extra } a mais. Faltam { $left }.
    }

review_earlier_detour = Desvio anterior
review_next_detour = Próximo desvio
review_play_again = Jogar de novo
review_try_from_here = Tentar daqui
review_copy_link = Copiar link
review_link_copied = Link copiado.
review_cannot_copy = Este navegador não deixa copiar.

review_chart_caption = Movimentos que faltam após cada passo
review_chart_slider = Ponto do gráfico
review_chart_point = Passo { $step }: { review_chart_left }
review_chart_left =
    { $left ->
        [1] falta { $left }
       *[other] faltam { $left }
    }
review_chart_start = início
review_chart_end = movimento { $number }
review_chart_key_perfect = partida perfeita
review_chart_key_detour = desvio
review_map_caption =
    Cada ponto é uma posição. A partida (linha fina) passou por { $visited } de { $positions ->
        [1] { $positions } posição
       *[other] { $positions } posições
    }, { $on_track } delas no caminho mais curto (faixa larga).
