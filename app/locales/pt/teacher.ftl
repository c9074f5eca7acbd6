teacher_needs_private_link =
    Esta página precisa do link privado da turma. Só o código não mostra resultados.
teacher_not_opened = Não foi possível abrir a turma
teacher_join_as_pupil = Entrar como aluno
teacher_offline = Sem conexão: isto pode estar desatualizado. A página vai se atualizar sozinha.
teacher_deleted_heading = Esta turma foi excluída
teacher_deleted_about = Os alunos e os resultados não estão mais neste site.
teacher_replaced_heading = Este link foi substituído
teacher_replaced_about = A turma continua. Abra com o novo link privado.

## Keeping the private link

teacher_keep_heading = Guarde seu link privado
teacher_keep_about =
    Este link é o único jeito de voltar a esta turma e aos nomes dela. Não o entregue aos alunos.
teacher_keep_download = Baixar
teacher_keep_print = Imprimir
teacher_link_file = hanoi-link-privado-{ $code }.txt
teacher_whose_computer = De quem é este computador?
teacher_own_computer = É só meu
teacher_shared_computer = Outras pessoas também usam
teacher_whose_computer_about =
    Um computador só seu guarda o link. Qualquer outro só o mantém até esta aba ser fechada.
teacher_keep_first = Primeiro copie, baixe ou imprima o link, para que ele não se perca.
teacher_keep_names_first =
    Os nomes deste navegador ainda não foram enviados, então ele precisa guardá-los por enquanto.
teacher_names_locked =
    Este link só mostra apelidos. Os nomes precisam do link privado mais longo, com um ponto na
    parte final, do aparelho em que foram digitados.

teacher_joining = Entrada na turma
teacher_way_in = Escaneie isto ou acesse { $address } e digite { $code }
teacher_joining_is_open = Para tarefa de casa, deixe a entrada aberta e envie o link aos alunos.
teacher_joining_is_closed = A entrada está fechada. Quem já entrou pode continuar jogando.
teacher_close_joining = Fechar a entrada
teacher_open_joining = Abrir a entrada

## Cards

teacher_cards = Cartões dos alunos
teacher_cards_about =
    Com um cartão, o aluno continua em qualquer aparelho, mesmo com a entrada fechada. Quem entra já
    tem um. Ou crie os cartões antes e distribua.
teacher_cards_count = Quantos alunos novos?
teacher_make_cards = Criar cartões
teacher_cards_room =
    Digite quantos cartões criar. Uma turma comporta { $most } alunos, e nesta há lugar para mais
    { $room }.
teacher_print_cards = Imprimir os cartões
teacher_back_to_class = Voltar à turma
teacher_card_way_in = Escaneie, ou acesse { $address } e entre na turma { $code }.
teacher_replace_card = Substituir
teacher_replace_card_of = Substituir o cartão de { $nickname }
teacher_card_question = Dar um cartão novo a { $nickname }?
teacher_card_consequence =
    O cartão antigo deixa de funcionar, e os aparelhos são desconectados. Os resultados ficam.
teacher_replace_yes = Sim, substituir

teacher_right_now = Neste momento
teacher_no_boards = Ninguém entrou ainda. O tabuleiro de cada aluno vai aparecer aqui.
teacher_standing_stuck = Sem avançar
teacher_standing_working = Jogando
teacher_standing_away = Ausente
teacher_standing_finished = Terminou
teacher_no_moves = Ainda sem movimentos
teacher_last_try = Última tentativa: { $progress }
teacher_stuck_lost = Não está chegando mais perto
teacher_stuck_wrong_tower = Empilhou na torre errada
teacher_stuck_restarts = Recomeça sem parar
teacher_stuck_undos = Volta atrás sem parar
teacher_stuck_refusals = Insiste em movimentos inválidos
teacher_solved_by_computer = Resolvido pelo computador
teacher_progress =
    { $moves ->
        [1] { $moves } movimento, { teacher_moves_left }
       *[other] { $moves } movimentos, { teacher_moves_left }
    }
teacher_moves_left =
    { $left ->
        [1] falta { $left }
       *[other] faltam { $left }
    }
teacher_solved_in =
    { $moves ->
        [1] Resolvido em { $moves } movimento
       *[other] Resolvido em { $moves } movimentos
    }
teacher_still_minutes = Sem jogar há { $minutes } minutos
teacher_still_hours =
    { $hours ->
        [1] Sem jogar há { $hours } hora
       *[other] Sem jogar há { $hours } horas
    }
teacher_still_days =
    { $days ->
        [1] Sem jogar há { $days } dia
       *[other] Sem jogar há { $days } dias
    }

teacher_table = A tabela da turma
teacher_table_task = Tarefa
teacher_table_best = Recorde
teacher_table_holders = Obtido por
teacher_table_minimum = Mínimo
teacher_table_replay = Partida
teacher_count_pupils =
    { $pupils ->
        [1] { $pupils } aluno
       *[other] { $pupils } alunos
    }
teacher_watch = Ver
teacher_watch_best = Ver a melhor partida de “{ $task }”
teacher_hide_minimum = Ocultar o mínimo
teacher_reveal_minimum = Revelar o mínimo

teacher_projector_heading = Os resultados da turma
teacher_joined =
    { $pupils ->
        [0] Ninguém entrou ainda.
        [1] { $pupils } aluno entrou.
       *[other] { $pupils } alunos entraram.
    }
teacher_full_screen = Tela cheia
teacher_replay_title =
    { $moves ->
        [1] { $task }: uma partida de { $moves } movimento
       *[other] { $task }: uma partida de { $moves } movimentos
    }
teacher_replay_start = Este é o início.
teacher_replay_move = O disco { $disk } vai de { $from } para { $to }.
teacher_back_to_table = Voltar à tabela

teacher_game_title = { $name }: { $task }
teacher_game_snapshot = A partida estava assim quando você a abriu.
teacher_game_project = Projetar sem o nome
teacher_game_unreadable = Não foi possível ler esta partida.

teacher_results = Resultados
teacher_download_csv = Baixar CSV
teacher_results_about = Cada número indica os movimentos da melhor vitória do aluno.
teacher_names_encrypted =
    Os nomes reais acompanham seu link privado. Eles são criptografados, então este site não
    consegue lê-los.
teacher_names_unsent =
    Alguns nomes ainda não foram salvos. Deixe esta aba aberta até a conexão voltar.
teacher_more_columns = Role para o lado para ver as { $tasks } tarefas →
teacher_results_pupil = Aluno
teacher_results_remove = Remover
teacher_review_game =
    { $moves ->
        [1] Rever esta partida de { $moves } movimento
       *[other] Rever esta partida de { $moves } movimentos
    }
teacher_hinted = com dica
teacher_real_name = Nome real
teacher_real_name_of = Nome real de { $nickname }
teacher_remove_named = Remover { $nickname }
teacher_remove_pupil = Remover da turma

## Adding tasks

teacher_add_tasks = Adicionar tarefas
teacher_task_count = { $tasks } de { $most }
teacher_add_chapter = Adicionar estas fases
teacher_add_puzzles = Adicionar estes quebra-cabeças
teacher_add_today = Adicionar o desafio de hoje
teacher_today_is_set = O desafio de hoje já é uma tarefa.
teacher_tasks_added =
    { $tasks ->
        [1] { $tasks } tarefa foi adicionada.
       *[other] { $tasks } tarefas foram adicionadas.
    }

teacher_csv_file = hanoi-turma-{ $code }.csv
teacher_csv_pupil = aluno
teacher_csv_task = tarefa
teacher_csv_moves = movimentos
teacher_csv_minimum = mínimo
teacher_csv_time = tempo
teacher_csv_hinted = com dica
teacher_csv_name = nome
teacher_csv_yes = sim
teacher_csv_no = não

teacher_this_class = Esta turma
teacher_class_name = O nome da turma
teacher_private_link_about =
    O link privado abre esta página em qualquer aparelho. Quem o tiver pode ver os resultados e os
    nomes.
teacher_copy_private_link = Copiar link privado
teacher_link_is_remembered = Este computador guarda o link.
teacher_link_is_in_tab = Este computador só mantém o link até esta aba ser fechada.
teacher_ask_again = Mudar onde ele fica
teacher_leave = Fechar a turma aqui
teacher_replace_link_about = Se outra pessoa viu o link privado, cancele-o e receba um novo.
teacher_replace_link = Substituir o link privado
teacher_link_question = Substituir o link privado?
teacher_link_consequence =
    O link antigo e o do projetor deixam de funcionar em todos os aparelhos. Quem o tinha também
    podia ver os cartões.
teacher_new_cards_too = Dar também um cartão novo a todos
teacher_embed_about =
    Você pode colocar o tabuleiro da primeira tarefa em uma página sua. As partidas jogadas lá não
    aparecem aqui.
teacher_lifetime = A turma é excluída automaticamente depois de { $days } dias sem uso.
teacher_delete_class = Excluir a turma
teacher_delete_question = Excluir a turma?
teacher_delete_consequence =
    Os alunos e todos os resultados serão excluídos para sempre. Se precisar deles, baixe o CSV
    antes.
teacher_delete_yes = Sim, excluir
teacher_remove_question = Remover { $nickname }?
teacher_remove_question_with_name = Remover { $nickname } ({ $name })?
teacher_remove_consequence =
    Os resultados serão excluídos para sempre. Enquanto a entrada estiver aberta, a pessoa pode
    voltar com outro apelido.
teacher_remove_yes = Sim, remover

teacher_list_empty = Não há nenhuma aqui. Uma turma de outro aparelho abre com o link privado dela.
teacher_forget = Esquecer
teacher_forget_class = Esquecer { $code }
teacher_forget_question = Esquecer esta turma?
teacher_forget_consequence =
    O link privado dela sai deste navegador. A turma continua, e você vai precisar de uma cópia
    desse link para abri-la de novo.
teacher_forget_yes = Sim, esquecer
