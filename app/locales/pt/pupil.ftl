pupil_join_heading = Entre na sua turma
pupil_code_label = O código que o professor passou
pupil_join = Entrar
pupil_join_help = Você ganha um apelido. Nunca precisa digitar seu nome de verdade.
pupil_no_such_class = Nenhuma turma tem este código. Confira com o professor.
pupil_not_in_yet = Você ainda não entrou
pupil_join_again = Entrar de novo
pupil_class_deleted = Esta turma foi excluída.

pupil_you_are = Você é <strong>{ $nickname }</strong>
pupil_not_you = Não é { $nickname }?
pupil_someone_else = Sou outra pessoa
pupil_someone_else_consequence =
    Você ganha um apelido só seu e começa pela primeira tarefa. O professor fica com as vitórias de
    { $nickname }, mas ninguém mais poderá jogar com esse apelido.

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
    Sem conexão. Suas vitórias estão guardadas aqui. Elas serão enviadas quando esta página estiver
    aberta e a conexão voltar.
pupil_sending_win = Enviando sua vitória…
pupil_board_seen = O professor pode ver seu tabuleiro.
pupil_wins_sent = O professor já tem todas as suas vitórias.
