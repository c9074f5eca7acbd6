request_unreachable = Não deu para conectar ao site.

request_busy = O site está ocupado agora. Tente de novo daqui a pouco.
request_internal = Algo deu errado do nosso lado.
request_store_unavailable = Os perfis e as turmas estão fora do ar agora.
request_too_slow = A conexão demorou demais e foi interrompida.
request_too_many = Houve tentativas demais na sua rede. Espere um minuto.
request_too_large = Isso é mais do que o site consegue receber de uma vez.
request_bad_body = O que foi enviado chegou cortado ou era longo demais.
request_cross_site = Só as páginas deste site podem mudar um perfil ou uma turma.
request_refused = O site não aceitou isso ({ $code }).

request_signed_out = Você não entrou em nenhum perfil.
request_wrong_code =
    Nenhum perfil tem esse código. Confira cada letra e cada número, e veja se não falta nenhum.
request_profile_full = Seu perfil está cheio, e este recorde não cabe nele.
request_not_solved = O site não conseguiu confirmar que esta partida foi vencida.

request_no_class =
    Nenhuma turma tem esse código. Ele pode estar errado, ou a turma pode ter sido excluída, pelo
    professor ou depois de { $days } dias sem uso.
request_wrong_key = Essa não é a chave desta turma. Use o link privado mais recente, inteiro.
request_wrong_card = Ninguém nesta turma tem esse cartão. Olhe de novo ou peça ajuda em sala.
request_not_a_pupil =
    Você não está nesta turma neste aparelho. Talvez você tenha ganhado um cartão novo, ou seu
    apelido tenha saído da lista.
request_class_closed =
    Esta turma está fechada para novos alunos. Peça ao seu professor para abri-la.
request_class_full = Esta turma está cheia. Cabem até { $pupils } alunos.
request_pupil_full = Uma turma guarda até { $moves } movimentos das vitórias de cada aluno.
request_game_too_long = Em uma turma, uma partida pode ter até { $moves } movimentos.
request_illegal_move = Esta partida tem um movimento que não segue as regras.
