checker_error_on_line = Línea { $line }: { $why }
checker_error_not_a_move =
    «{ $text }» no se entiende como un movimiento. Escríbelo como «AC» o «Disco 1 de A hacia C», sin
    nada más en la línea. Si esta línea no es un movimiento, quítala.
checker_error_no_moves =
    «{ $text }» no es un movimiento, y no hay ninguno en las demás líneas. Escribe cada uno como
    «AC».
checker_error_unknown_tower =
    No hay ninguna torre «{ $name }». Las torres son { $known }. Si debe haber más, indica el número
    de torres.
checker_error_not_strict =
    No hay ninguna torre «{ $name }» en el modo estricto, donde las torres se cuentan desde A o
    desde 1.
checker_error_one_tower =
    Este movimiento tiene el número { $number } y una sola torre, { $tower }. Nombra las dos torres,
    como en «AC», o di que el número es un disco, como en «disco { $number } hacia { $tower }».
checker_error_no_destination_column =
    Esta tabla tiene una columna Origen, pero falta una columna Destino que diga adónde va cada
    disco.
checker_error_no_destination = La celda Destino de esta fila está vacía.
checker_error_source_code = Esto es código fuente. Ejecútalo y pega aquí lo que imprime.
checker_error_plan =
    Esto es un plan o un ejemplo, no una lista de movimientos. Escribe cada movimiento, de disco en
    disco.
checker_error_columns =
    Estos movimientos están en columnas. Escríbelos en una sola columna, en orden.
checker_error_only_reasoning = Esto es solo razonamiento, sin una respuesta después.
checker_error_no_beginning =
    Esto es solo la mitad o el final de una lista. Empieza por su primer movimiento.
checker_error_may_be_part =
    Esta lista puede estar completa o ser parte de otra más larga. Indica el número de discos.
checker_error_too_many_pieces =
    Los movimientos están partidos en más de { $pieces } trozos. Deja una sola lista, sin líneas
    entre sus movimientos.
checker_error_no_majority =
    Ningún rompecabezas aparece en más de la mitad de estos archivos. Indica los discos y la meta.
checker_error_not_text =
    Este no es un archivo de texto, o está en UTF-16 sin marca de orden de bytes. Guárdalo como
    texto sin formato o CSV en UTF-8 y prueba otra vez.
checker_error_out_of_memory = No hay memoria suficiente para tantos movimientos.

checker_error_task_incomplete = Una tarea necesita los discos y la meta.
checker_error_nothing_sent = Pega algunos movimientos o elige un archivo.
checker_error_empty_file = Ese archivo está vacío.
checker_error_other_form = Eso no era el formulario de esta página.
checker_error_too_many_files =
    El sitio corrige hasta { $files } archivos a la vez. Para más, ejecuta «hanoi check --csv» en
    una terminal.
