checker_page_title = Verificador da Torre de Hanói: estes movimentos estão certos?
checker_page_description =
    Cole os movimentos do seu programa, da sua lição ou de um chatbot. Veja se eles resolvem a Torre
    de Hanói e onde está o primeiro erro.
checker_heading = Verificador
checker_lead = Estes movimentos resolvem? Descubra e veja onde está o erro.
checker_files_not_kept = Estes arquivos são grandes demais para ficar na página. Para verificar de novo, escolha-os outra vez.
checker_files_kept =
    Esta página ainda tem os seus arquivos. Mude os discos ou o objetivo e verifique de novo.
checker_too_many_to_show =
    Todos os seus movimentos foram lidos, mas são muitos para mostrar na caixa.

checker_moves_label = Movimentos
checker_moves_example =
    Disco 1 de A para C{ "\u000A" }Disco 2 de A para B{ "\u000A" }Disco 1 de C para B{ "\u000A" }…
checker_stale_verdict = O resultado é dos movimentos de antes. Verifique de novo.
checker_check_moves = Verificar movimentos
checker_disks_label = Discos
checker_start_label = Início
checker_goal_label = Objetivo
checker_automatic = Auto
checker_strict_label =
    <b>Rigoroso.</b> Sem adivinhar nada: em branco, são 3 discos, de A até a última torre.
checker_file_label = Ou escolha um arquivo, ou os de uma turma inteira.
checker_check_files = Verificar arquivos
checker_set_task = Criar tarefa

checker_task_tower_to_tower = { $disks ->
    [1] A tarefa: leve { $disks } disco da torre { $start } para a torre { $goal }.
   *[other] A tarefa: leve { $disks } discos da torre { $start } para a torre { $goal }.
    }
checker_task_tower_to_position = { $disks ->
    [1] A tarefa: leve { $disks } disco da torre { $start } para a posição “{ $goal }”.
   *[other] A tarefa: leve { $disks } discos da torre { $start } para a posição “{ $goal }”.
    }
checker_task_position_to_tower = { $disks ->
    [1] A tarefa: leve { $disks } disco da posição “{ $start }” para a torre { $goal }.
   *[other] A tarefa: leve { $disks } discos da posição “{ $start }” para a torre { $goal }.
    }
checker_task_position_to_position = { $disks ->
    [1] A tarefa: leve { $disks } disco da posição “{ $start }” para a posição “{ $goal }”.
   *[other] A tarefa: leve { $disks } discos da posição “{ $start }” para a posição “{ $goal }”.
    }
checker_task_towers = São { $towers } torres.
checker_task_numbering = Chame o menor disco de 1, e a primeira torre de A ou 1.
checker_task_link = Link desta tarefa
checker_task_leave = Verificar outra coisa

checker_headline_solved = ✓ Resolvido
checker_headline_unfinished = … Incompleto
checker_headline_illegal = ✕ Movimento inválido
checker_verdict_illegal = O movimento { $number }, na linha { $line }, é inválido.
checker_puzzle = { $disks ->
    [1] { $disks } disco de { $start } para { $goal }
   *[other] { $disks } discos de { $start } para { $goal }
    }
checker_verdict_solved = { $moves ->
    [1] Leva { $puzzle } em { $moves } movimento.
   *[other] Leva { $puzzle } em { $moves } movimentos.
    }
checker_verdict_fewest_possible = { $moves ->
    [1] Leva { $puzzle } em { $moves } movimento, o mínimo possível.
   *[other] Leva { $puzzle } em { $moves } movimentos, o mínimo possível.
    }
checker_verdict_best_known = { $moves ->
    [1] Leva { $puzzle } em { $moves } movimento, o melhor resultado conhecido.
   *[other] Leva { $puzzle } em { $moves } movimentos, o melhor resultado conhecido.
    }
checker_verdict_minimum = O mínimo é { $minimum }.
checker_verdict_known_minimum = O melhor resultado conhecido é { $minimum }.
checker_verdict_unfinished = { $moves ->
    [1] Incompleto depois de { $moves } movimento.
   *[other] Incompleto depois de { $moves } movimentos.
    }
checker_verdict_remaining = { $moves ->
    [1] Falta { $moves } movimento para o objetivo.
   *[other] Faltam { $moves } movimentos para o objetivo.
    }
checker_verdict_breaks_off = A lista é interrompida.
checker_verdict_puzzle = É preciso levar { $puzzle }.
checker_verdict_solves_another = Esta lista resolve outro quebra-cabeça: { $puzzle }.
checker_verdict_first_detour = O primeiro desvio é o movimento { $number }.
checker_culprit_line = Linha { $line }:{ " " }
checker_culprit_open = “
checker_culprit_close = ”
checker_finish = Veja como terminar a partir daí
checker_finish_if_guessed = Se o palpite estiver certo, veja como terminar
checker_replay_stops = { $moves ->
    [1] A reprodução para no movimento inválido, depois de { $moves } movimento válido.
   *[other] A reprodução para no movimento inválido, depois de { $moves } movimentos válidos.
    }
checker_replay_needs_script = Para ver os movimentos passo a passo, é preciso JavaScript.

checker_file_count = { $files ->
    [1] { $files } arquivo
   *[other] { $files } arquivos
    }
checker_total_solved = Resolvidos
checker_total_unfinished = Incompletos
checker_total_illegal = Inválidos
checker_total_unreadable = Ilegíveis
checker_download_marks = Baixar CSV
checker_marks_file_name = resultados
checker_csv_header =
    arquivo,resultado,movimentos,mínimo,primeiro desvio,linha,mensagem,discos,início,objetivo,erro
checker_csv_solved = resolvido
checker_csv_unfinished = incompleto
checker_csv_illegal = inválido
checker_csv_unreadable = ilegível
checker_column_file = Arquivo
checker_column_verdict = Resultado
checker_replay = Rever
checker_replay_file = Rever { $file }
checker_read_as = Como foi lido
checker_group_unreadable = ? Não foi possível ler ({ $files })
checker_group_larger_on_smaller = ✕ Um disco sobre outro menor ({ $files })
checker_group_empty_tower = ✕ Um movimento de uma torre vazia ({ $files })
checker_group_wrong_disk = ✕ O disco indicado está errado ({ $files })
checker_group_other_rule = ✕ Um movimento não permitido ({ $files })
checker_group_other_puzzle = ≠ Resolvem outro quebra-cabeça ({ $files })
checker_group_mistake = ✕ { $mistake } ({ $files })
checker_group_or = Ou então: { $mistake }
checker_group_unfinished = … Incompletos ({ $files })
checker_group_detours = ✓ Resolvidos, com desvios ({ $files })
checker_group_solved = ✓ Resolvidos ({ $files })

checker_ways_heading = Escreva do seu jeito
checker_ways_sentence = Mova o disco { $disk } da torre { $from } para a torre { $to }.
checker_ways_others =
    Também valem tabelas, CSV, JSON, outros idiomas e a resposta inteira de um chatbot. Nada do que
    você envia fica guardado.
checker_class_heading = Para uma turma
checker_class_guide =
    Escolha vários arquivos de uma vez para ter uma tabela de resultados. Para passar uma tarefa,
    preencha os discos e o objetivo, aperte “{ checker_set_task }” e compartilhe o link.
    <example>Veja um exemplo</example>.
checker_program_heading = De um programa
checker_program_guide =
    Em um terminal, execute <code>{ $command }</code>. Ou envie <code>{ $json }</code> para
    <code>{ $route }</code>.
