## The page and its form

worksheet_page_title = Folha de atividades da Torre de Hanói, com gabarito
worksheet_description =
    Uma folha de atividades da Torre de Hanói para imprimir, em três níveis e com gabarito. Mude o
    número da folha para ter novos problemas.
worksheet_title = Folha de atividades
worksheet_level = Nível
worksheet_level_young = De 7 a 10 anos
worksheet_level_middle = De 11 a 14 anos
worksheet_level_older = Alunos mais velhos
worksheet_level_option = { $level }: { $ages }
worksheet_no_such_level = Não existe o nível { $typed }. Escolha um.
worksheet_number = Número da folha
worksheet_another = Outra folha
worksheet_help =
    O mesmo número sempre dá a mesma folha. A última página é o gabarito: não a entregue.

## The first sheet

worksheet_label = Nível { $level }, folha { $sheet }
worksheet_heading = A Torre de Hanói
worksheet_name = Nome
worksheet_date = Data
worksheet_rules =
    Leve a pilha de A até C. Mova um disco por vez, sempre o de cima, e nunca o ponha sobre um
    menor.
worksheet_item = <strong>{ $topic }.</strong> { $text }
worksheet_record_topic = Jogue e anote
worksheet_record_question = Conte seus movimentos.
worksheet_record_answer = Os mínimos são { $counts }.
worksheet_table_disks = Discos
worksheet_table_first_try = Primeira tentativa
worksheet_table_best = Meu recorde
worksheet_table_class_best = Recorde da turma
worksheet_predict_topic = Preveja
worksheet_predict_question = Sem jogar: quantos movimentos levam { $stacks } discos?
worksheet_predict_answer = { $counts } movimentos.
worksheet_rule_topic = A regra
worksheet_rule_question = Como passar de um mínimo de movimentos para o seguinte?
worksheet_rule_answer = Dobre e some 1.
worksheet_formula_question =
    { worksheet_rule_question } Consegue escrever uma fórmula para n discos?
worksheet_formula_answer = { worksheet_rule_answer } Para n discos, é 2ⁿ − 1.
worksheet_why_topic = Por quê
worksheet_why_question = Como a solução de 3 discos ajuda com 4?
worksheet_why_rule_question = { worksheet_why_question } Use isso para explicar sua regra.
worksheet_why_answer =
    Afaste três discos ({ $three }), mova o maior (1) e traga os três de volta ({ $three }). No
    total, { $four }.
worksheet_recurrence_question =
    Seja M(n) o mínimo de movimentos com n discos. Escreva M(n + 1) em função de M(n) e diga por que
    menos não basta.
worksheet_recurrence_answer =
    M(n + 1) = 2M(n) + 1. Os outros n discos têm que ir para uma só torre antes do primeiro
    movimento do maior, e todos se movem de novo depois do último.
worksheet_proof_topic = Prove
worksheet_proof_question = Ache uma fórmula para M(n) e prove-a por indução.
worksheet_proof_answer =
    M(n) = 2ⁿ − 1. Vale para n = 1. Se vale para n, então M(n + 1) = 2(2ⁿ − 1) + 1 =
    2ⁿ⁺¹{ "\u00A0−\u00A0" }1.
worksheet_temple_topic = Um templo pequeno
worksheet_temple_days_question =
    Com { $disks } discos e 1 movimento por dia, quantos dias um monge leva?
worksheet_temple_days_answer = { $days } dias.
worksheet_temple_seconds_question =
    Com { $disks } discos, um monge faz 1 movimento por segundo. Quanto leva, na unidade adequada?
worksheet_temple_seconds_answer = { $seconds } segundos, ou seja, { $time }.
worksheet_legend_topic = A lenda
worksheet_legend = Dizem que o mundo vai acabar quando uns monges terminarem de mover 64 discos.
worksheet_legend_guess_question =
    { worksheet_legend } A 1 movimento por segundo, isso leva um dia, um ano ou mais? Chute!
worksheet_legend_estimate_question =
    { worksheet_legend } Estime quantos anos leva, a 1 movimento por segundo.
worksheet_legend_answer = { $moves } movimentos levam { $time }. Isso é { $comparison }.

## The second sheet, and the key

worksheet_finish_heading = Termine daqui
worksheet_finish_task = Leve tudo até C com o mínimo de movimentos. Escreva-os assim: A → C.
worksheet_fewest_moves = Mínimo
worksheet_key_heading = Gabarito
worksheet_one_solution = Em cada caso, a solução mais curta é única.
worksheet_solution_length = ({ $letter }) { count_moves }.
