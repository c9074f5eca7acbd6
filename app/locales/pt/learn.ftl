learn_page_title = Como jogar a Torre de Hanói: as regras em um minuto
learn_page_description =
    O objetivo e as três regras da Torre de Hanói, com um tabuleiro para experimentar e a solução
    com três discos, passo a passo.
learn_heading = Aprenda a jogar a Torre de Hanói
learn_lead = O objetivo é levar a pilha toda da torre A para a torre C.

learn_rules_heading = As três regras
learn_rule_one_disk = Mova um disco de cada vez.
learn_rule_top_disk = Pegue só o disco de cima de uma torre.
learn_rule_never_on_smaller = Nunca ponha um disco sobre um menor.
learn_try_to_break = Pode tentar quebrar a terceira regra!
learn_needs_script =
    Para mover estes discos, é preciso JavaScript. Três moedas de tamanhos diferentes também servem!

learn_walkthrough_heading = Veja como se resolve
learn_watch_biggest =
    Repare no maior disco. Os pequenos saem da frente, ele se move uma única vez, e eles sobem nele
    de novo.

learn_minimum_heading = O mínimo de movimentos
learn_doubling =
    Cada disco a mais dobra os movimentos necessários e ainda soma um. A fórmula { $formula } quer
    dizer: multiplique 2 × 2 × 2 e depois tire 1.
learn_column_disks = Discos
learn_column_formula = Fórmula
learn_column_minimum = Mínimo
learn_column_try = Tente
learn_play = Jogar
learn_play_disks = Jogar com { $disks } discos
learn_legend_heading = A lenda
learn_legend_story =
    Édouard Lucas inventou o quebra-cabeça em 1883, e também uma história. Em um templo, monges
    movem { $disks } discos de ouro. Quando terminarem, o mundo vai acabar!
learn_legend_time =
    Não se preocupe. Eles precisam de { $moves } movimentos. Fazendo um por segundo, vão levar
    { $duration }.
learn_legend_calculator = Experimente na calculadora

learn_questions_heading = Perguntas
learn_moving_question = Como eu movo um disco?
learn_moving_answer =
    Toque em uma torre para pegar o disco de cima e depois na torre de destino. Ou arraste-o até
    lá. Depois de clicar no tabuleiro, as teclas 1, 2 e 3 também funcionam.
learn_refused_question = Por que meu movimento não valeu?
learn_refused_answer =
    Ou a torre estava vazia, ou você tentou pôr um disco sobre um menor. Um movimento recusado não
    conta.
learn_middle_question = Eu preciso da torre do meio?
learn_middle_answer =
    Sim, a não ser que você tenha só um disco. O maior só pode ir para C quando todos os outros
    estão esperando em B.
learn_how_many_question = Com quantos discos devo começar?
learn_how_many_answer =
    Com três. Quando conseguir em { $moves } movimentos, ponha mais um. O jogo vai até
    { $most_disks } discos, e eles levam { $most_moves } movimentos!
learn_back_question = Posso levar um disco de volta?
learn_back_answer =
    Sim, mas conta como outro movimento. Se você tocar em Desfazer, nenhum dos dois conta.
learn_winning_question = Eu perco se fizer mais movimentos que o mínimo?
learn_winning_answer =
    Não! Levar a pilha para C é uma vitória, demore o que demorar. Por mais bagunçados que os discos
    fiquem, sempre dá para terminar, e o botão Dica mostra como.

learn_next_heading = Para continuar
learn_next_course = Aprenda o truque jogando, uma fase de cada vez.
learn_next_play = Com quatro discos, bastam { $moves } movimentos.
learn_strategies_link = Estratégias
learn_next_strategies = Uma só ideia resolve qualquer número de discos.
learn_solver_link = Soluções
learn_next_solver = Travou no meio? Descubra seu próximo movimento.
