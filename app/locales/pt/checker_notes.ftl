checker_note_only_list = Só foi lida a lista que começa na linha { $line }.
checker_note_last_list = Há { $lists } listas de movimentos. Foi lida a última, na linha { $line }.
checker_note_gap = Há movimentos omitidos na linha { $line }, então a lista foi verificada até ali.
checker_note_cut_off = A lista está cortada na linha { $line }, então foi verificada até ali.
checker_note_crash = O programa parou com um erro na linha { $line }.
checker_note_recap =
    A lista termina antes da linha { $line }. O que vem depois foi entendido como um resumo.
checker_note_skipped_line =
    Na linha { $line }, foram puladas palavras que não são movimentos: “{ $text }”.
checker_note_skipped_lines = Nas linhas { $lines }, foram puladas palavras que não são movimentos.
checker_note_skipped_many_lines =
    Nas linhas { $lines } e em mais { $more }, foram puladas palavras que não são movimentos.
checker_note_wrong_total = { $moves ->
    [1] Se o número da linha { $line } é um total, está errado: a lista tem { $moves } movimento.
   *[other]
        Se o número da linha { $line } é um total, está errado: a lista tem { $moves } movimentos.
    }

checker_note_read_forward =
    Nenhuma palavra diz o sentido dos movimentos. Cada um foi lido da primeira torre para a segunda.
checker_note_read_backward =
    Nenhuma palavra diz o sentido dos movimentos. Cada um foi lido da segunda torre para a primeira.

checker_note_renamed = As torres { $names } foram lidas como { $towers }.
checker_tower_left = esquerda
checker_tower_middle = central
checker_tower_right = direita
checker_tower_source = origem
checker_tower_auxiliary = auxiliar
checker_tower_destination = destino
checker_note_smallest_called = A lista chama o menor disco de { $number }. Aqui ele é o disco 1.
checker_note_largest_called =
    A lista chama o maior disco de { $number }. Aqui a contagem começa pelo menor, então ele é o
    disco { $disk }.
checker_note_moves_numbered = Os primeiros números foram lidos como a numeração dos movimentos.

checker_note_disks_needed = { $disks ->
    [1] Verificado com { $disks } disco, o mínimo que estes movimentos exigem.
   *[other] Verificado com { $disks } discos, o mínimo que estes movimentos exigem.
    }
checker_note_disks_usual = { $disks ->
    [1] Verificado com { $disks } disco, a quantidade de costume.
   *[other] Verificado com { $disks } discos, a quantidade de costume.
    }
checker_note_disks_stated = { $disks ->
    [1] Verificado com { $disks } disco, como diz a linha { $line }.
   *[other] Verificado com { $disks } discos, como diz a linha { $line }.
    }
checker_note_disks_overruled = { $disks ->
    [1] A linha { $line } diz { $disks } disco, mas a verificação foi com { $given }.
   *[other] A linha { $line } diz { $disks } discos, mas a verificação foi com { $given }.
    }

checker_note_start_usual = O início não foi informado, então todos os discos começam em A.
checker_note_start_elsewhere = O início ficou sendo { $start }, onde os movimentos começam.
checker_note_start_stated = O início é { $start }, como diz a linha { $line }.
checker_note_goal_rebuilt = O objetivo ficou sendo { $goal }, onde os movimentos remontam a pilha.
checker_note_goal_usual = O objetivo ficou sendo { $goal }, a última torre.
checker_note_recursion =
    Verificado com { $disks } discos e objetivo { $goal }, porque com isso uma recursão com erro
    imprime esta lista.
checker_note_goal_named = O objetivo é { $goal }, que a lista chama de destino.
checker_note_goal_stated = O objetivo é { $goal }, como diz a linha { $line }.
checker_note_goal_overruled =
    A linha { $line } diz que o objetivo é { $goal }, mas a verificação foi com outro.

checker_note_guessed =
    O quebra-cabeça é só um palpite, então os desvios não são procurados. Informe os discos e o
    objetivo para vê-los.
checker_note_too_large =
    Este quebra-cabeça é grande demais para explorar, então os desvios não são procurados.

checker_bug_heading = O erro provável
checker_bug_one = Uma recursão com este erro imprime exatamente isso.
checker_bug_two = Uma recursão com estes dois erros imprime exatamente isso.
checker_bug_or_one = Uma com este erro também.
checker_bug_or_two = Uma com estes dois também.
checker_bug_watch = Veja esse programa errar
checker_bug_no_base_case = Não há caso base.
checker_bug_no_return = O caso base move o seu disco, mas não retorna.
checker_bug_moves_disk_zero = O caso base move um disco quando n é 0.
checker_bug_leaves_disk_one = O caso base não move o disco 1.
checker_bug_move_too_early = O movimento é impresso antes das duas chamadas.
checker_bug_move_too_late = O movimento é impresso depois das duas chamadas.
checker_bug_prints_spare = Um movimento é impresso com a auxiliar no lugar do objetivo.
checker_bug_prints_backward = Um movimento é impresso do objetivo para o início.
checker_bug_first_not_smaller = A primeira chamada recebe n discos, e não n − 1.
checker_bug_second_not_smaller = A segunda chamada recebe n discos, e não n − 1.
checker_bug_first_too_small = A primeira chamada recebe n − 2 discos, e não n − 1.
checker_bug_second_too_small = A segunda chamada recebe n − 2 discos, e não n − 1.
checker_bug_first_left_out = A primeira chamada está faltando.
checker_bug_second_left_out = A segunda chamada está faltando.
checker_bug_first_swapped = A primeira chamada trocou o objetivo com a auxiliar.
checker_bug_second_swapped = A segunda chamada trocou o objetivo com a auxiliar.
checker_bug_first_wrong_start = A primeira chamada começa na torre errada.
checker_bug_second_wrong_start = A segunda chamada começa na torre errada.
checker_bug_first_wrong_goal = A primeira chamada tem a torre errada como objetivo.
checker_bug_second_wrong_goal = A segunda chamada tem a torre errada como objetivo.
checker_bug_first_wrong_spare = A primeira chamada tem a torre errada como auxiliar.
checker_bug_second_wrong_spare = A segunda chamada tem a torre errada como auxiliar.
