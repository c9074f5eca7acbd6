checker_note_only_list = Solo se leyó la lista que empieza en la línea { $line }.
checker_note_last_list =
    Hay { $lists } listas de movimientos. Se leyó la última, en la línea { $line }.
checker_note_gap =
    En la línea { $line } se omiten movimientos, así que la lista se comprobó hasta ahí.
checker_note_cut_off = La lista se corta en la línea { $line }, así que se comprobó hasta ahí.
checker_note_crash = El programa se detuvo con un error en la línea { $line }.
checker_note_recap =
    La lista termina antes de la línea { $line }. Lo que sigue se tomó como un resumen.
checker_note_skipped_line =
    En la línea { $line } se saltaron palabras que no son movimientos: «{ $text }».
checker_note_skipped_lines = En las líneas { $lines } se saltaron palabras que no son movimientos.
checker_note_skipped_many_lines =
    En las líneas { $lines } y en { $more } más se saltaron palabras que no son movimientos.
checker_note_wrong_total = { $moves ->
    [one]
        Si el número de la línea { $line } es un total, está mal: la lista tiene { $moves }
        movimiento.
   *[other]
        Si el número de la línea { $line } es un total, está mal: la lista tiene { $moves }
        movimientos.
    }

checker_note_read_forward =
    Ninguna palabra indica el sentido de los movimientos. Cada uno se leyó de su primera torre a la
    segunda.
checker_note_read_backward =
    Ninguna palabra indica el sentido de los movimientos. Cada uno se leyó de su segunda torre a la
    primera.

checker_note_renamed = Las torres { $names } se leyeron como { $towers }.
checker_tower_left = izquierda
checker_tower_middle = central
checker_tower_right = derecha
checker_tower_source = origen
checker_tower_auxiliary = auxiliar
checker_tower_destination = destino
checker_note_smallest_called = La lista llama { $number } al disco más pequeño. Aquí es el disco 1.
checker_note_largest_called =
    La lista llama { $number } al disco más grande. Aquí se cuenta desde el más pequeño, así que es
    el disco { $disk }.
checker_note_moves_numbered = Los primeros números se leyeron como la numeración de los movimientos.

checker_note_disks_needed = { $disks ->
    [one] Se comprobó con { $disks } disco, el mínimo que necesitan estos movimientos.
   *[other] Se comprobó con { $disks } discos, el mínimo que necesitan estos movimientos.
    }
checker_note_disks_usual = { $disks ->
    [one] Se comprobó con { $disks } disco, la cantidad habitual.
   *[other] Se comprobó con { $disks } discos, la cantidad habitual.
    }
checker_note_disks_stated = { $disks ->
    [one] Se comprobó con { $disks } disco, como dice la línea { $line }.
   *[other] Se comprobó con { $disks } discos, como dice la línea { $line }.
    }
checker_note_disks_overruled = { $disks ->
    [one] La línea { $line } dice { $disks } disco, pero se comprobó con { $given }.
   *[other] La línea { $line } dice { $disks } discos, pero se comprobó con { $given }.
    }

checker_note_start_usual = No se indicó el inicio, así que todos los discos empiezan en A.
checker_note_start_elsewhere = Se toma { $start } como inicio, porque ahí empiezan los movimientos.
checker_note_start_stated = El inicio es { $start }, como dice la línea { $line }.
checker_note_goal_rebuilt = Se toma { $goal } como meta, porque ahí se vuelve a formar la pila.
checker_note_goal_usual = Se toma como meta { $goal }, la última torre.
checker_note_recursion =
    Se comprobó con { $disks } discos y meta { $goal }, porque con eso una recursión con errores
    imprime esta lista.
checker_note_goal_named = La meta es { $goal }, que la lista llama destino.
checker_note_goal_stated = La meta es { $goal }, como dice la línea { $line }.
checker_note_goal_overruled =
    La línea { $line } dice que la meta es { $goal }, pero se comprobó con otra.

checker_note_guessed =
    El rompecabezas es solo una suposición, así que no se buscan rodeos. Indica los discos y la meta
    para verlos.
checker_note_too_large =
    Este rompecabezas es demasiado grande para explorarlo, así que no se buscan rodeos.

checker_bug_heading = El error probable
checker_bug_one = Una recursión con este error imprime justo eso.
checker_bug_two = Una recursión con estos dos errores imprime justo eso.
checker_bug_or_one = También una con este error.
checker_bug_or_two = También una con estos dos.
checker_bug_watch = Mira cómo falla ese programa
checker_bug_no_base_case = No hay caso base.
checker_bug_no_return = El caso base mueve su disco, pero no retorna.
checker_bug_moves_disk_zero = El caso base mueve un disco cuando n es 0.
checker_bug_leaves_disk_one = El caso base no mueve el disco 1.
checker_bug_move_too_early = El movimiento se imprime antes de las dos llamadas.
checker_bug_move_too_late = El movimiento se imprime después de las dos llamadas.
checker_bug_prints_spare = Un movimiento se imprime con la auxiliar en vez de la meta.
checker_bug_prints_backward = Un movimiento se imprime de la meta al inicio.
checker_bug_first_not_smaller = La primera llamada recibe n discos, y no n − 1.
checker_bug_second_not_smaller = La segunda llamada recibe n discos, y no n − 1.
checker_bug_first_too_small = La primera llamada recibe n − 2 discos, y no n − 1.
checker_bug_second_too_small = La segunda llamada recibe n − 2 discos, y no n − 1.
checker_bug_first_left_out = La primera llamada no está.
checker_bug_second_left_out = La segunda llamada no está.
checker_bug_first_swapped = La primera llamada tiene la meta y la auxiliar al revés.
checker_bug_second_swapped = La segunda llamada tiene la meta y la auxiliar al revés.
checker_bug_first_wrong_start = La primera llamada empieza en la torre equivocada.
checker_bug_second_wrong_start = La segunda llamada empieza en la torre equivocada.
checker_bug_first_wrong_goal = La primera llamada tiene como meta la torre equivocada.
checker_bug_second_wrong_goal = La segunda llamada tiene como meta la torre equivocada.
checker_bug_first_wrong_spare = La primera llamada tiene como auxiliar la torre equivocada.
checker_bug_second_wrong_spare = La segunda llamada tiene como auxiliar la torre equivocada.
