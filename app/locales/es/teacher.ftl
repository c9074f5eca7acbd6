teacher_needs_private_link =
    Esta página necesita el enlace privado de la clase. El código no basta para ver resultados.
teacher_not_opened = No se pudo abrir la clase
teacher_join_as_pupil = Entrar como estudiante
teacher_offline = Sin conexión: puede que esto no esté al día. Se actualizará solo.
teacher_deleted_heading = Esta clase se ha eliminado
teacher_deleted_about = Sus estudiantes y sus resultados ya no están en este sitio.

teacher_joining = Acceso a la clase
teacher_way_in = Escanea esto, o entra en { $address } y escribe { $code }
teacher_joining_is_open =
    Para tareas en casa, deja el acceso abierto y envía el enlace a tus estudiantes.
teacher_joining_is_closed = El acceso está cerrado. Quienes ya entraron pueden seguir jugando.
teacher_close_joining = Cerrar el acceso
teacher_open_joining = Abrir el acceso
teacher_bookmark =
    Guarda esta página en favoritos: su dirección es tu enlace privado. No se lo des a tus
    estudiantes.

teacher_right_now = Ahora mismo
teacher_no_boards = Aún no ha entrado nadie. Aquí aparecerá el tablero de cada estudiante.
teacher_standing_stuck = Sin avanzar
teacher_standing_working = Trabajando
teacher_standing_away = Ausente
teacher_standing_finished = Todo listo
teacher_no_moves = Aún sin movimientos
teacher_solved_by_computer = Resuelto automáticamente
teacher_progress =
    { $moves ->
        [one] { $moves } movimiento, { teacher_moves_left }
       *[other] { $moves } movimientos, { teacher_moves_left }
    }
teacher_moves_left =
    { $left ->
        [one] falta { $left }
       *[other] faltan { $left }
    }
teacher_solved_in =
    { $moves ->
        [one] Resuelto en { $moves } movimiento
       *[other] Resuelto en { $moves } movimientos
    }
teacher_still_minutes = { $minutes } minutos sin mover
teacher_still_hours =
    { $hours ->
        [one] { $hours } hora sin mover
       *[other] { $hours } horas sin mover
    }
teacher_still_days =
    { $days ->
        [one] { $days } día sin mover
       *[other] { $days } días sin mover
    }

teacher_table = La tabla de la clase
teacher_table_task = Tarea
teacher_table_best = Récord
teacher_table_holders = Logrado por
teacher_table_minimum = Mínimo
teacher_table_replay = Partida
teacher_count_pupils =
    { $pupils ->
        [one] { $pupils } estudiante
       *[other] { $pupils } estudiantes
    }
teacher_watch = Ver
teacher_watch_best = Ver la mejor partida de «{ $task }»
teacher_hide_minimum = Ocultar el mínimo
teacher_reveal_minimum = Revelar el mínimo

teacher_projector_heading = Los resultados de la clase
teacher_joined =
    { $pupils ->
        [0] Aún no ha entrado nadie.
        [one] Ha entrado { $pupils } estudiante.
       *[other] Han entrado { $pupils } estudiantes.
    }
teacher_full_screen = Pantalla completa
teacher_replay_title =
    { $moves ->
        [one] { $task }: una partida de { $moves } movimiento
       *[other] { $task }: una partida de { $moves } movimientos
    }
teacher_replay_start = Este es el inicio.
teacher_replay_move = El disco { $disk } va de { $from } a { $to }.
teacher_back_to_table = Volver a la tabla

teacher_game_title = { $name }: { $task }
teacher_game_snapshot = Así estaba la partida cuando la abriste.
teacher_game_project = Proyectar sin el nombre
teacher_game_unreadable = No se puede leer esta partida.

teacher_results = Resultados
teacher_download_csv = Descargar CSV
teacher_results_about = Cada número indica los movimientos de la mejor partida de cada estudiante.
teacher_names_stay_here =
    Los nombres reales se quedan en este navegador y en tu descarga. Este sitio nunca los recibe.
teacher_names_not_stored =
    Este navegador no puede guardar los nombres reales: se perderán al salir de esta página.
teacher_results_pupil = Estudiante
teacher_results_remove = Quitar
teacher_review_game =
    { $moves ->
        [one] Repasar esta partida de { $moves } movimiento
       *[other] Repasar esta partida de { $moves } movimientos
    }
teacher_hinted = con pista
teacher_real_name = Nombre real
teacher_real_name_of = Nombre real de { $nickname }
teacher_remove_named = Quitar a { $nickname }
teacher_remove_pupil = Quitar de la clase

teacher_csv_file = hanoi-clase-{ $code }.csv
teacher_csv_pupil = estudiante
teacher_csv_task = tarea
teacher_csv_moves = movimientos
teacher_csv_minimum = mínimo
teacher_csv_time = tiempo
teacher_csv_hinted = con pista
teacher_csv_name = nombre
teacher_csv_yes = sí
teacher_csv_no = no

teacher_this_class = Esta clase
teacher_class_name = Nombre de la clase en la lista de este navegador
teacher_private_link_about =
    El enlace privado abre esta página en cualquier dispositivo. Quien lo tenga puede ver los
    resultados.
teacher_copy_private_link = Copiar enlace privado
teacher_embed_about =
    Puedes poner el tablero de la primera tarea en tu propia página. Las partidas jugadas allí no
    llegan aquí.
teacher_lifetime = La clase se elimina sola si nadie la usa durante { $days } días.
teacher_delete_class = Eliminar la clase
teacher_delete_question = ¿Eliminar la clase?
teacher_delete_consequence =
    Sus estudiantes y todos sus resultados se eliminarán para siempre. Si los necesitas, descarga
    antes el CSV.
teacher_delete_yes = Sí, eliminar
teacher_remove_question = ¿Quitar a { $nickname }?
teacher_remove_question_with_name = ¿Quitar a { $nickname } ({ $name })?
teacher_remove_consequence =
    Sus resultados se eliminarán para siempre. Mientras el acceso esté abierto, podrá volver con
    otro apodo.
teacher_remove_yes = Sí, quitar

teacher_list_empty =
    Aquí no hay ninguna. Una clase de otro dispositivo se abre con su enlace privado.
teacher_forget = Olvidar
teacher_forget_class = Olvidar { $code }
teacher_forget_question = ¿Olvidar esta clase?
teacher_forget_consequence =
    Su enlace privado y los nombres reales se borrarán de este navegador. La clase seguirá
    existiendo, y necesitarás una copia del enlace para volver a abrirla.
teacher_forget_yes = Sí, olvidar
