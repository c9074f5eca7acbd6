pupil_join_heading = Entre na sua turma
pupil_code_label = O código que o professor passou
pupil_join = Entrar
pupil_join_help = Você ganha um apelido. Nunca precisa digitar seu nome de verdade.
pupil_classes_here = Turmas neste aparelho
pupil_no_such_class = Nenhuma turma tem este código. Confira com o professor.
pupil_join_again = Escolher quem vai jogar
pupil_class_deleted = Esta turma foi excluída.

pupil_you_are = Você é <strong>{ $nickname }</strong>
pupil_not_you = Não é { $nickname }?
pupil_who_is_playing = Quem vai jogar?
pupil_new = É a minha primeira vez
pupil_have_card = Tenho um cartão
pupil_card_label = O código do seu cartão
pupil_carry_on = Continuar
pupil_no_card = Voltar
pupil_card = Seu cartão: { $card }
pupil_card_is_new = Seu cartão é { $card }. Anote para continuar em casa.

pupil_task = Tarefa { $number }
pupil_task_solved = Tarefa { $number }, resolvida
pupil_rules = Mova um disco de cada vez, e nunca sobre um menor.
pupil_best =
    { $moves ->
        [1] Seu recorde: { $moves } movimento
       *[other] Seu recorde: { $moves } movimentos
    }
pupil_had_help = Esta partida teve ajuda, então não vale. Agora tente você!
pupil_all_finished = Você terminou todas as tarefas. Muito bem!
pupil_next_task = Próxima tarefa

pupil_game_unseen = O professor não consegue ver esta partida.
pupil_offline = Sem conexão. Continue jogando! Suas vitórias serão enviadas depois.
pupil_offline_with_wins =
    Sem conexão. Suas vitórias estão guardadas aqui. Elas são enviadas quando este site estiver
    aberto e a conexão voltar.
pupil_sending_win = Enviando sua vitória…
pupil_board_seen = O professor pode ver seu tabuleiro.
pupil_wins_sent = O professor já tem todas as suas vitórias.
