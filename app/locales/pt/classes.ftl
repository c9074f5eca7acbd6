classes_code_wrong_character = Um código não tem “{ $typed }”. Olhe de novo.
classes_code_wrong_length =
    Este código deve ter { $expected } letras e números. O seu tem { $length }.
classes_code_empty = Primeiro digite o código.

classes_plan_title = { $tasks } tarefas, de “{ $first }” a “{ $last }”
classes_tasks = Tarefas
classes_try_again = Tentar de novo
classes_your_class = Sua turma
classes_your_classes = Suas turmas
classes_start_a_class = Criar uma turma
classes_open_projector = Abrir a tela do projetor
classes_copy_link = Copiar link
classes_copy_embed_code = Copiar código HTML
classes_copied = Copiado
classes_copy_failed = Não deu para copiar
classes_needs_script = As turmas precisam de JavaScript, que está desativado.

classes_join_footer = Entrar em uma turma
classes_join_title = Entre na sua turma · { -site }
classes_join_description = Digite o código do professor para jogar a Torre de Hanói com a sua turma.
classes_pupil_title = As tarefas da sua turma · { -site }
classes_pupil_description = Resolva os quebra-cabeças que o professor passou.
classes_teacher_title = Turma { $code } · { -site }
classes_teacher_description = A página privada de uma turma, para o professor.
classes_list_title = Suas turmas · { -site }
classes_list_description = As turmas que este navegador guarda.
classes_list_lead = As que este navegador guarda.
classes_setup_title = A Torre de Hanói com a sua turma: um código, um QR code e resultados ao vivo
classes_setup_description =
    Passe tarefas para a aula ou para casa, veja cada tabuleiro ao vivo e baixe os resultados. Ou
    compartilhe um quebra-cabeça por link, ou incorpore-o à sua página. Sem contas.

classes_form_go_back = Voltar a uma turma
classes_form_about =
    Os alunos entram com um código curto. Você vê cada tabuleiro enquanto eles jogam, e os
    resultados ficam guardados. Sem contas e sem nomes.
classes_form_lesson = A aula: de 1 a { $disks } discos
classes_form_course_chapter = Um capítulo do curso
classes_form_chapter = Capítulo
classes_form_whole_course = O curso inteiro
classes_form_chapter_help = As fases mantêm as setas e as orientações, mesmo com as dicas ocultas.
classes_form_own_puzzles = Seus próprios quebra-cabeças
classes_form_puzzles = Seus quebra-cabeças
classes_form_puzzles_help =
    Digite as quantidades de discos. Para uma mistura ou outras regras, abra o quebra-cabeça no jogo
    e cole o endereço em uma linha separada.
classes_form_hide = Ocultar da turma
classes_form_hide_hints = Dicas
classes_form_hide_solving = “Um passo” e “Resolver”
classes_form_hide_clock = Relógio
classes_form_hide_minimum = Mínimo
classes_form_start = Criar a turma

classes_tasks_fault_on_line = Linha { $line }: { $why }
classes_tasks_none = Digite pelo menos uma quantidade de discos ou cole o link de um quebra-cabeça.
classes_tasks_too_many = Uma turma tem de 1 a { $most } tarefas. Aqui há { $count }.
classes_tasks_too_large =
    Estas tarefas exigem cálculo demais. Em uma turma cabem { $most } objetivos diferentes do
    tamanho de 10 discos em 4 torres. Use menos discos ou menos objetivos.
classes_tasks_link_without_puzzle =
    Esse link não leva a nenhum quebra-cabeça. Abra um no jogo e copie o endereço.
classes_tasks_range_without_end = Falta o fim deste intervalo.
classes_tasks_range_backwards = Um intervalo vai do menor ao maior, como “{ $low } a { $high }”.

classes_share_heading = Ou compartilhe só um quebra-cabeça
classes_share_about =
    Com um link simples, ninguém precisa entrar em uma turma, e você não recebe resultados.
classes_share_disks = Discos
classes_share_start = Início
classes_share_goal = Objetivo
classes_share_last_tower = Última
classes_share_hide = Ocultar dos alunos
classes_share_make_link = Criar o link
classes_share_no_lock =
    Uma página que oculta a ajuda não tem links para o resto do site. Não é um bloqueio: o aluno
    ainda pode digitar outro endereço.
classes_share_scan = Escaneie e jogue com { $puzzle }
classes_share_embed_help =
    Para colocar o tabuleiro no Moodle, no Google Sites ou em um blog, cole isto como HTML:
