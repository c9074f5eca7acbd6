checker_note_only_list = Solo se leyó la lista que empieza en la línea { $line }.
checker_note_last_list =
    Hay { $lists } listas de movimientos. Se leyó la última, en la línea { $line }.
checker_note_gap =
    En la línea { $line } se omiten movimientos, así que la lista se comprobó hasta ahí.
checker_note_cut_off = La lista se corta en la línea { $line }, así que se comprobó hasta ahí.
checker_note_recap =
    La lista ya está completa antes de la línea { $line }. Lo que sigue se tomó como un resumen.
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
checker_note_reversed =
    Los movimientos serían válidos si en cada uno se intercambiaran el origen y el destino.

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
checker_note_disks_likely = { $disks ->
    [one] Se comprobó con { $disks } disco, porque la lista se parece a esa solución.
   *[other] Se comprobó con { $disks } discos, porque la lista se parece a esa solución.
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
checker_note_goal_likely = Se toma { $goal } como meta, porque hacia ahí van los movimientos.
checker_note_goal_named = La meta es { $goal }, que la lista llama destino.
checker_note_goal_stated = La meta es { $goal }, como dice la línea { $line }.
checker_note_goal_overruled =
    La línea { $line } dice que la meta es { $goal }, pero se comprobó con otra.

checker_note_guessed =
    El rompecabezas es solo una suposición, así que no se buscan rodeos. Indica los discos y la meta
    para verlos.
checker_note_too_large =
    Este rompecabezas es demasiado grande para explorarlo, así que no se buscan rodeos.
