teacher_needs_private_link =
    Esta página necesita el enlace privado de la clase. El código no basta para ver resultados.
teacher_not_opened = No se pudo abrir la clase
teacher_join_as_pupil = Entrar como estudiante
teacher_offline = Sin conexión: puede que esto no esté al día. Se actualizará solo.
teacher_deleted_heading = Esta clase se ha eliminado
teacher_deleted_about = Sus estudiantes y sus resultados ya no están en este sitio.
teacher_replaced_heading = Este enlace se ha sustituido
teacher_replaced_about = La clase sigue. Ábrela con su nuevo enlace privado.

## Keeping the private link

teacher_keep_heading = Guarda tu enlace privado
teacher_keep_about =
    Este enlace es la única forma de volver a esta clase y a sus nombres. No se lo des al alumnado.
teacher_keep_download = Descargarlo
teacher_keep_print = Imprimirlo
teacher_link_file = hanoi-enlace-privado-{ $code }.txt
teacher_whose_computer = ¿De quién es este equipo?
teacher_own_computer = Es mi propio equipo
teacher_shared_computer = Lo usan otras personas
teacher_whose_computer_about =
    Tu propio equipo recuerda el enlace. Cualquier otro solo lo guarda hasta que cierres esta
    pestaña.
teacher_keep_first = Primero copia, descarga o imprime el enlace, para que no se pierda.
teacher_keep_names_first =
    Los nombres de este navegador aún no se han subido, así que debe guardarlos por ahora.
teacher_names_locked =
    Este enlace solo muestra apodos. Los nombres necesitan el enlace privado más largo, con un punto
    en su última parte, del dispositivo donde se escribieron.

teacher_joining = Acceso a la clase
teacher_way_in = Escanea esto, o entra en { $address } y escribe { $code }
teacher_joining_is_open =
    Para tareas en casa, deja el acceso abierto y envía el enlace a tus estudiantes.
teacher_joining_is_closed = El acceso está cerrado. Quienes ya entraron pueden seguir jugando.
teacher_close_joining = Cerrar el acceso
teacher_open_joining = Abrir el acceso

## Cards

teacher_cards = Tarjetas del alumnado
teacher_cards_about =
    Con una tarjeta se puede seguir en cualquier dispositivo, incluso con la entrada cerrada. Quien
    entra ya tiene una. O créalas antes y repártelas.
teacher_cards_count = ¿Cuántos alumnos nuevos?
teacher_make_cards = Crear tarjetas
teacher_cards_room =
    Escribe cuántas tarjetas crear. En una clase caben { $most } alumnos, y en esta queda sitio para
    { $room }.
teacher_print_cards = Imprimir las tarjetas
teacher_back_to_class = Volver a la clase
teacher_card_way_in = Escanea esto, o ve a { $address } y entra en la clase { $code }.
teacher_replace_card = Sustituir
teacher_replace_card_of = Sustituir la tarjeta de { $nickname }
teacher_card_question = ¿Dar una tarjeta nueva a { $nickname }?
teacher_card_consequence =
    La tarjeta anterior deja de funcionar y se cierra la sesión en sus dispositivos. Sus resultados
    se conservan.
teacher_replace_yes = Sí, sustituir

teacher_right_now = Ahora mismo
teacher_no_boards = Aún no ha entrado nadie. Aquí aparecerá el tablero de cada estudiante.
teacher_standing_stuck = Sin avanzar
teacher_standing_working = Trabajando
teacher_standing_away = Ausente
teacher_standing_finished = Todo listo
teacher_no_moves = Aún sin movimientos
teacher_last_try = Último intento: { $progress }
teacher_stuck_lost = No se acerca
teacher_stuck_wrong_tower = Apiló en la torre equivocada
teacher_stuck_restarts = No para de reiniciar
teacher_stuck_undos = No para de volver atrás
teacher_stuck_refusals = Insiste en movimientos no válidos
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
teacher_names_encrypted =
    Los nombres reales acompañan a tu enlace privado. Van cifrados, así que este sitio no puede
    leerlos.
teacher_names_unsent =
    Algunos nombres aún no se han guardado. Deja esta pestaña abierta hasta que vuelva la conexión.
teacher_more_columns = Desplázate a un lado para ver las { $tasks } tareas →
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

## Adding tasks

teacher_add_tasks = Añadir tareas
teacher_task_count = { $tasks } de { $most }
teacher_add_chapter = Añadir estos niveles
teacher_add_puzzles = Añadir estos rompecabezas
teacher_add_today = Añadir el reto de hoy
teacher_today_is_set = El reto de hoy ya es una tarea.
teacher_tasks_added =
    { $tasks ->
        [one] Se añadió { $tasks } tarea.
       *[other] Se añadieron { $tasks } tareas.
    }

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
teacher_class_name = El nombre de la clase
teacher_private_link_about =
    El enlace privado abre esta página en cualquier dispositivo. Quien lo tenga puede ver los
    resultados y los nombres.
teacher_copy_private_link = Copiar enlace privado
teacher_link_is_remembered = Este equipo recuerda el enlace.
teacher_link_is_in_tab = Este equipo solo guarda el enlace hasta que cierres esta pestaña.
teacher_ask_again = Cambiar dónde se guarda
teacher_leave = Cerrar la clase aquí
teacher_replace_link_about = Si alguien más ha visto el enlace privado, anúlalo y obtén uno nuevo.
teacher_replace_link = Sustituir el enlace privado
teacher_link_question = ¿Sustituir el enlace privado?
teacher_link_consequence =
    El enlace anterior y el del proyector dejan de funcionar en todos los dispositivos. Quien lo
    tuvo también pudo ver las tarjetas.
teacher_new_cards_too = Dar también una tarjeta nueva a todos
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
    Su enlace privado se borra de este navegador. La clase sigue, y necesitarás una copia de ese
    enlace para abrirla otra vez.
teacher_forget_yes = Sí, olvidar
