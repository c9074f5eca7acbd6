checker_page_title = Corrector de las Torres de Hanói: ¿están bien estos movimientos?
checker_page_description =
    Pega los movimientos de tu programa, de tu tarea o de un chatbot. Mira si resuelven las Torres
    de Hanói y dónde está el primer fallo.
checker_heading = Corrector
checker_lead = ¿Están bien estos movimientos? Averígualo y mira dónde fallan.
checker_files_not_kept = Estos archivos son demasiado grandes para quedarse en la página. Para comprobarlos otra vez, vuelve a elegirlos.
checker_files_kept =
    Esta página aún tiene tus archivos. Cambia los discos o la meta y compruébalos otra vez.
checker_too_many_to_show =
    Se leyeron todos tus movimientos, pero son demasiados para mostrarlos en el cuadro.

checker_moves_label = Movimientos
checker_moves_example =
    Mover disco 1 de A a C{ "\u000A" }Mover disco 2 de A a B{ "\u000A" }Mover disco 1 de C a
    B{ "\u000A" }…
checker_stale_verdict = El resultado es de los movimientos de antes. Comprueba otra vez.
checker_check_moves = Comprobar movimientos
checker_disks_label = Discos
checker_start_label = Inicio
checker_goal_label = Meta
checker_automatic = Auto
checker_strict_label =
    <b>Estricto.</b> No supone nada: si no lo indicas, son 3 discos, de A a la última torre.
checker_file_label = O elige un archivo, o los de toda una clase.
checker_check_files = Comprobar archivos
checker_set_task = Crear tarea

checker_task_tower_to_tower = { $disks ->
    [one] La tarea: lleva { $disks } disco de la torre { $start } a la torre { $goal }.
   *[other] La tarea: lleva { $disks } discos de la torre { $start } a la torre { $goal }.
    }
checker_task_tower_to_position = { $disks ->
    [one] La tarea: lleva { $disks } disco de la torre { $start } a «{ $goal }».
   *[other] La tarea: lleva { $disks } discos de la torre { $start } a «{ $goal }».
    }
checker_task_position_to_tower = { $disks ->
    [one] La tarea: lleva { $disks } disco de «{ $start }» a la torre { $goal }.
   *[other] La tarea: lleva { $disks } discos de «{ $start }» a la torre { $goal }.
    }
checker_task_position_to_position = { $disks ->
    [one] La tarea: lleva { $disks } disco de «{ $start }» a «{ $goal }».
   *[other] La tarea: lleva { $disks } discos de «{ $start }» a «{ $goal }».
    }
checker_task_towers = Hay { $towers } torres.
checker_task_numbering = Llama 1 al disco más pequeño, y A o 1 a la primera torre.
checker_task_link = Enlace a esta tarea
checker_task_leave = Comprobar otra cosa

checker_headline_solved = ✓ Resuelto
checker_headline_unfinished = … Sin terminar
checker_headline_illegal = ✕ Movimiento no válido
checker_verdict_illegal = El movimiento { $number }, en la línea { $line }, no es válido.
checker_puzzle = { $disks ->
    [one] { $disks } disco de { $start } a { $goal }
   *[other] { $disks } discos de { $start } a { $goal }
    }
checker_verdict_solved = { $moves ->
    [one] Lleva { $puzzle } en { $moves } movimiento.
   *[other] Lleva { $puzzle } en { $moves } movimientos.
    }
checker_verdict_fewest_possible = { $moves ->
    [one] Lleva { $puzzle } en { $moves } movimiento, el mínimo posible.
   *[other] Lleva { $puzzle } en { $moves } movimientos, el mínimo posible.
    }
checker_verdict_best_known = { $moves ->
    [one] Lleva { $puzzle } en { $moves } movimiento, el mejor resultado conocido.
   *[other] Lleva { $puzzle } en { $moves } movimientos, el mejor resultado conocido.
    }
checker_verdict_minimum = El mínimo es { $minimum }.
checker_verdict_known_minimum = El mejor resultado conocido es { $minimum }.
checker_verdict_unfinished = { $moves ->
    [one] Sigue sin terminar tras { $moves } movimiento.
   *[other] Sigue sin terminar tras { $moves } movimientos.
    }
checker_verdict_remaining = { $moves ->
    [one] Falta { $moves } movimiento para la meta.
   *[other] Faltan { $moves } movimientos para la meta.
    }
checker_verdict_breaks_off = La lista se interrumpe.
checker_verdict_puzzle = Hay que llevar { $puzzle }.
checker_verdict_solves_another = Esta lista resuelve otro rompecabezas: { $puzzle }.
checker_verdict_first_detour = El primer rodeo es el movimiento { $number }.
checker_culprit_line = Línea { $line }:{ " " }
checker_culprit_open = «
checker_culprit_close = »
checker_finish = Mira cómo terminar desde ahí
checker_finish_if_guessed = Si la suposición es correcta, mira cómo terminar
checker_replay_stops = { $moves ->
    [one] La repetición se detiene en el movimiento no válido, tras { $moves } movimiento válido.
   *[other]
        La repetición se detiene en el movimiento no válido, tras { $moves } movimientos válidos.
    }
checker_replay_needs_script = Para ver los movimientos paso a paso hace falta JavaScript.

checker_file_count = { $files ->
    [one] { $files } archivo
   *[other] { $files } archivos
    }
checker_total_solved = Resueltos
checker_total_unfinished = Sin terminar
checker_total_illegal = No válidos
checker_total_unreadable = Ilegibles
checker_download_marks = Descargar CSV
checker_marks_file_name = resultados
checker_csv_header =
    archivo,resultado,movimientos,mínimo,primer rodeo,línea,mensaje,discos,inicio,meta,error
checker_csv_solved = resuelto
checker_csv_unfinished = sin terminar
checker_csv_illegal = no válido
checker_csv_unreadable = ilegible
checker_column_file = Archivo
checker_column_verdict = Resultado
checker_replay = Ver
checker_replay_file = Ver los movimientos de { $file }
checker_read_as = Cómo se leyó
checker_group_unreadable = ? Ilegibles ({ $files })
checker_group_larger_on_smaller = ✕ Un disco sobre otro más pequeño ({ $files })
checker_group_empty_tower = ✕ Un movimiento desde una torre vacía ({ $files })
checker_group_wrong_disk = ✕ Se nombra el disco equivocado ({ $files })
checker_group_other_rule = ✕ Un movimiento no permitido ({ $files })
checker_group_other_puzzle = ≠ Resuelven otro rompecabezas ({ $files })
checker_group_mistake = ✕ { $mistake } ({ $files })
checker_group_or = O bien: { $mistake }
checker_group_unfinished = … Sin terminar ({ $files })
checker_group_detours = ✓ Resueltos, con rodeos ({ $files })
checker_group_solved = ✓ Resueltos ({ $files })

checker_ways_heading = Escríbelos a tu manera
checker_ways_sentence = Mueve el disco { $disk } de { $from } a { $to }.
checker_ways_others =
    También sirven tablas, CSV, JSON, otros idiomas y la respuesta entera de un chatbot. No se
    guarda nada de lo que envías.
checker_class_heading = Para una clase
checker_class_guide =
    Elige varios archivos a la vez para obtener una tabla de resultados. Para poner una tarea,
    indica los discos y la meta, pulsa «{ checker_set_task }» y comparte su enlace. <example>Mira un
    ejemplo</example>.
checker_program_heading = Desde un programa
checker_program_guide =
    En una terminal, ejecuta <code>{ $command }</code>. O envía <code>{ $json }</code> a
    <code>{ $route }</code>.
