strategies_page_title = Estratégias da Torre de Hanói: como resolver e por que funciona
strategies_description =
    A ideia que resolve qualquer Torre de Hanói, o primeiro movimento, um atalho, o que fazer se
    você se perder, a função recursiva e a demonstração.
strategies_title = Estratégias
strategies_lead = Uma só ideia resolve qualquer Torre de Hanói.
strategies_no_script = O JavaScript está desligado, então as figuras ficam paradas.
strategies_disks = Discos
strategies_disks_unit = discos
strategies_disks_field = Discos nas figuras
strategies_show_figures = Mostrar

strategies_trick_heading = O truque
strategies_mathematics_heading = A matemática
strategies_code_heading = O código

strategies_idea_heading = A ideia principal
strategies_smaller_disks =
    { $smaller ->
        [1] o disco 1
        [2] os discos 1 e 2
       *[other] os discos de 1 a { $smaller }
    }
strategies_idea =
    Pense no disco { $disk }, o maior. Para levá-lo até C, afaste { strategies_smaller_disks }, mova
    o maior e ponha { strategies_smaller_disks } de volta por cima.
strategies_idea_repeats =
    E como mover a pilha menor? Do mesmo jeito! Ela é um quebra-cabeça menor, com suas próprias três
    tarefas, e assim por diante até sobrar um disco.
strategies_three_jobs = Três tarefas
strategies_job_length =
    { $moves ->
        [1] ({ $moves } movimento)
       *[other] ({ $moves } movimentos)
    }
strategies_job_aside = Afaste { strategies_smaller_disks } para { $to } { strategies_job_length }
strategies_job_biggest = Mova o disco { $disk } para { $to } (1 movimento)
strategies_job_on_top = Ponha { strategies_smaller_disks } em cima dele { strategies_job_length }
strategies_biggest_covered = O disco { $disk } precisa chegar a { $to }, mas está coberto.
strategies_biggest_free = Agora não há nada sobre o disco { $disk }, e a torre { $to } está vazia.
strategies_biggest_home = O disco { $disk } já chegou. Pode esquecê-lo.
strategies_solved = Resolvido em { $moves } movimentos.
strategies_disk_to = Disco { $disk } para { $to }
strategies_stack_to = { $disks } discos para { $to }
strategies_jobs_row = Para levar { $disks } discos até { $to }
strategies_jobs_caption = A primeira tarefa de cada linha se abre na linha seguinte.

strategies_small_heading = Comece com poucos
strategies_small =
    O movimento do maior disco está marcado. Antes e depois dele vem a solução com um disco a menos,
    em outras torres.
strategies_filmstrip_caption =
    { $disks ->
        [1] { $disks } disco, { $moves } movimento
       *[other] { $disks } discos, { $moves } movimentos
    }

strategies_first_move_heading = O primeiro movimento
strategies_first_move_rule =
    Com um número <strong>ímpar</strong> de discos, mova o disco 1 para o objetivo. Com um número
    <strong>par</strong>, mova-o para a torre auxiliar.
strategies_first_move_example =
    Então, com { $disks } discos, comece com { $from } → { $to }. Se começar pelo outro lado, você
    pode acabar com { strategies_smaller_disks } em C, para onde o disco { $disks } precisa ir. Aí
    são { $wrong } movimentos em vez de { $fewest }.

strategies_shortcut_heading = O atalho
strategies_shortcut =
    Com a pilha completa, dá para jogar sem errar e sem planejar. Mova o disco 1 sempre no mesmo
    sentido: com { $disks } discos, é { $circuit }. Depois faça o único movimento permitido com
    outro disco. Continue alternando.
strategies_take_turns = Vá alternando
strategies_turn_disk_one = Avance o disco 1: { $circuit }
strategies_turn_other = Mova o único outro disco possível
strategies_disk_one_first = O disco 1 começa.
strategies_disk_goes = O disco { $disk } vai de { $from } para { $to }.

strategies_lost_heading = Se você se perder
strategies_lost =
    Ache o maior disco que não está no objetivo. Leve todos os menores para a terceira torre, com
    este mesmo plano. Mova o grande para o objetivo e comece de novo.
strategies_lost_solver =
    Com os discos bagunçados, o atalho quase nunca chega ao fim. O <solver>solucionador</solver>
    sempre chega.
strategies_biggest_first = Primeiro o maior
strategies_muddle = Que bagunça! Ache o maior disco que não está em C.
strategies_disk_is_home = O disco { $disk } já chegou ✓
strategies_disk_is_next = Leve o disco { $disk } até C
strategies_disk_can_wait = O disco { $disk } pode esperar

strategies_proof_heading = Por que tantos movimentos?
strategies_proof_doubling =
    A pilha menor se move duas vezes, e o maior disco, uma. Por isso cada disco novo dobra os
    movimentos e soma mais um.
strategies_proof_shortest =
    Não existe caminho mais curto. Antes do primeiro movimento do maior disco, todos os outros
    precisam estar empilhados em outra torre. Depois do último movimento dele, todos precisam se
    mover de novo. É exatamente o que o nosso plano faz. Ele é o melhor para um disco, então é o
    melhor para dois, e assim por diante. Veja o número crescer na
    <calculator>calculadora</calculator>.
strategies_algebra_heading = A álgebra, passo a passo
strategies_algebra_unfolding =
    Chame de { $moves } os movimentos para { $disks } discos e ponha a regra dentro dela mesma,
    várias vezes:
strategies_algebra_three_jobs = As três tarefas.
strategies_algebra_swap = Troque M(n − 1) por 2M(n − 2) + 1.
strategies_algebra_again = Faça de novo.
strategies_algebra_keep_going = Continue até chegar a um disco.
strategies_algebra_one_disk = Um disco leva um movimento.
strategies_algebra_series =
    Cada termo dessa soma é o dobro do seguinte. Isso se chama progressão geométrica, e há um truque
    para somá-la:
strategies_algebra_double = Dobre cada termo.
strategies_algebra_subtract = Subtraia a primeira soma. Todo o meio se cancela.
strategies_algebra_done = E pronto.

strategies_binary_heading = A torre conta em binário
strategies_binary =
    Os computadores contam em binário: 1, 10, 11, 100, 101. Escreva assim o número de um movimento e
    ache o último 1. A casa desse 1, contando da direita, é o disco que se move.
strategies_binary_digits = Os dígitos binários, a partir da direita
strategies_binary_digit = Disco { $disk }: { $digit }
strategies_binary_start = A contagem começa em { $digits }.
strategies_binary_move =
    { $number } é { $digits }. O último 1 está na casa { $disk }, então o disco { $disk } se move.

strategies_map_heading = O mapa
strategies_map_drawing =
    Desenhe um ponto para cada posição e ligue dois pontos quando um movimento levar de um ao outro.
strategies_map_dots = Com { $disks } discos, são { $dots } pontos.
strategies_map_limit = Com mais discos, eles ficariam pequenos demais para ver.
strategies_map_triangle =
    Eles formam o triângulo de Sierpiński, e a solução mais curta desce reto por um dos lados.
    Escolha qualquer ponto para ver o caminho dele até o objetivo.

strategies_variants_heading = Outros desafios
strategies_play_it = Jogar
strategies_more_towers_heading = Mais torres
strategies_more_towers =
    Deixe alguns discos pequenos em uma torre auxiliar. Leve os grandes ao objetivo sem usar essa
    torre. Depois ponha os pequenos por cima. O truque é escolher quantos deixar. Esse é o método de
    Frame–Stewart. Com quatro torres, { $disks } discos levam só { $moves } movimentos. Em 2014,
    Thierry Bousch provou que, com quatro torres, nada o supera. Com cinco ou mais, é o melhor que
    se conhece.
strategies_adjacent_heading = Regras adjacentes
strategies_adjacent =
    { $rule } Agora o maior disco precisa de dois saltos, então a pilha menor atravessa três vezes.
    Isso dá { $formula } movimentos, e no caminho você passa por todas as posições que existem. É só
    nunca desfazer o último movimento, e não tem como errar!
strategies_cyclic_heading = Regras cíclicas
strategies_cyclic =
    { $rule } Abra caminho para o maior disco, como sempre. Mas cuidado: nenhum movimento tem volta
    direta, então um deslize pode custar uma longa volta. O maior disco precisa de dois saltos, e a
    pilha menor faz duas viagens longas e uma curta. Uma viagem curta são duas viagens longas de uma
    pilha ainda menor, mais um movimento. Isso dá { $formula }.

strategies_recursion_heading = Uma função que chama a si mesma
strategies_recursion =
    As três tarefas são um programa inteiro. A função chama a si mesma para as pilhas menores, e o
    nome disso é recursão. Aqui está ela em Python, em que “start” é o início, “goal” é o objetivo e
    “spare” é a torre auxiliar.
strategies_call_stack =
    Uma chamada espera enquanto as de dentro dela são executadas. As que esperam formam a pilha de
    chamadas. Avance passo a passo e veja a pilha crescer e diminuir.
strategies_build_your_own =
    Você também pode <builder>montar esta função</builder>. Já escreveu a sua? Cole o que ela
    imprime no <checker>verificador</checker>.
