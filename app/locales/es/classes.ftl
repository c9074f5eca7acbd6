classes_code_wrong_character = Un código no lleva «{ $typed }». Míralo otra vez.
classes_code_wrong_length =
    Este código debe tener { $expected } letras y números. El tuyo tiene { $length }.
classes_code_empty = Primero escribe el código.

classes_plan_title = { $tasks } tareas, de «{ $first }» a «{ $last }»
classes_tasks = Tareas
classes_try_again = Reintentar
classes_your_class = Tu clase
classes_your_classes = Tus clases
classes_start_a_class = Crear una clase
classes_open_projector = Abrir la vista de proyector
classes_copy_link = Copiar enlace
classes_copy_embed_code = Copiar código HTML
classes_copied = Copiado
classes_copy_failed = No se pudo copiar
classes_needs_script = Las clases necesitan JavaScript, y está desactivado.

classes_join_footer = Entrar en una clase
classes_join_title = Entra en tu clase · { -site }
classes_join_description =
    Escribe el código de tu docente para jugar a las Torres de Hanói con tu clase.
classes_pupil_title = Las tareas de tu clase · { -site }
classes_pupil_description = Resuelve los rompecabezas que eligió tu docente.
classes_teacher_title = Clase { $code } · { -site }
classes_teacher_description = La vista privada de una clase, para su docente.
classes_list_title = Tus clases · { -site }
classes_list_description = Las clases que recuerda este navegador.
classes_list_lead = Las que recuerda este navegador.
classes_setup_title = Las Torres de Hanói en tu clase: un código, un QR y resultados en vivo
classes_setup_description =
    Pon tareas para clase o para casa, mira cada tablero en vivo y descarga los resultados. O
    comparte un rompecabezas con un enlace, o insértalo en tu página. Sin registro.

classes_form_go_back = Volver a una clase
classes_form_about =
    Tus estudiantes entran con un código corto. Ves cada tablero mientras juegan, y sus resultados
    quedan guardados. Sin registro y sin nombres.
classes_form_lesson = La lección: de 1 a { $disks } discos
classes_form_course_chapter = Un capítulo del curso
classes_form_chapter = Capítulo
classes_form_whole_course = Todo el curso
classes_form_chapter_help =
    Sus niveles conservan las flechas y los consejos, aunque ocultes las pistas.
classes_form_own_puzzles = Tus propios rompecabezas
classes_form_puzzles = Tus rompecabezas
classes_form_puzzles_help =
    Escribe cantidades de discos. Para una mezcla u otras reglas, abre el rompecabezas en el juego y
    pega su dirección en una línea aparte.
classes_form_hide = Qué ocultar
classes_form_hide_hints = Pistas
classes_form_hide_solving = «Un paso» y «Resolver»
classes_form_hide_clock = Reloj
classes_form_hide_minimum = Mínimo
classes_form_start = Crear la clase

classes_tasks_fault_on_line = Línea { $line }: { $why }
classes_tasks_none = Escribe al menos una cantidad de discos, o pega el enlace de un rompecabezas.
classes_tasks_too_many = Una clase tiene de 1 a { $most } tareas. Aquí hay { $count }.
classes_tasks_too_large =
    Estas tareas exigen demasiado cálculo. En una clase caben { $most } metas distintas tan grandes
    como 10 discos en 4 torres. Usa menos discos o menos metas.
classes_tasks_link_without_puzzle =
    Ese enlace no lleva a ningún rompecabezas. Abre uno en el juego y copia su dirección.
classes_tasks_range_without_end = A este intervalo le falta el final.
classes_tasks_range_backwards = Un intervalo va de menor a mayor, como «{ $low } a { $high }».

classes_share_heading = O comparte un solo rompecabezas
classes_share_about = Con un simple enlace no hay que entrar en una clase, y no recibes resultados.
classes_share_disks = Discos
classes_share_start = Inicio
classes_share_goal = Meta
classes_share_last_tower = Última
classes_share_hide = Qué ocultar
classes_share_make_link = Crear el enlace
classes_share_no_lock =
    Una página que oculta la ayuda no tiene enlaces al resto del sitio. No es un bloqueo: cualquiera
    puede escribir otra dirección.
classes_share_scan = Escanea y juega con { $puzzle }
classes_share_embed_help =
    Para poner el tablero en Moodle, Google Sites o un blog, pega esto como HTML:
