## The page for one size of puzzle

solution_footer_link = Paso a paso
solution_title =
    { $disks ->
        [one] { solution_heading }: la solución en { $moves } movimiento
       *[other] { solution_heading }: la solución en { $moves } movimientos
    }
solution_description =
    { $disks ->
        [one] La solución más corta de las Torres de Hanói con { $disks } disco: { $moves }
            movimiento, en grupos pequeños y con un dibujo tras cada uno. Lista para imprimir.
       *[other] La solución más corta de las Torres de Hanói con { $disks } discos: { $moves }
            movimientos, en grupos pequeños y con un dibujo tras cada uno. Lista para imprimir.
    }
solution_heading =
    { $disks ->
        [one] Torres de Hanói con { $disks } disco
       *[other] Torres de Hanói con { $disks } discos
    }
solution_lead =
    { $moves ->
        [one] La solución más corta tiene { $moves } movimiento, es decir, { $formula }.
            El disco 1 es el más pequeño.
       *[other] La solución más corta tiene { $moves } movimientos, es decir, { $formula }.
            El disco 1 es el más pequeño.
    }
solution_other_sizes = Otros tamaños
solution_disks = Discos
solution_watch = Ver
solution_play = Jugar
solution_print = Imprimir
solution_start = El inicio

## Groups of moves

solution_aim_move = Mueve el disco { $disk } a { $to }
solution_aim_make_way =
    { $stack ->
        [1] Lleva el disco 1 a { $spare }, para que el disco { $disk } pueda ir a { $to }
        [2] Lleva los discos 1 y 2 a { $spare }, para que el disco { $disk } pueda ir a { $to }
       *[other] Lleva los discos del 1 al { $stack } a { $spare }, para que el disco { $disk } pueda ir a { $to }
    }
solution_aim_finish =
    { $stack ->
        [1] Termina con el disco 1 en { $to }
        [2] Termina con los discos 1 y 2 en { $to }
       *[other] Termina con los discos del 1 al { $stack } en { $to }
    }
solution_disk = Disco { $disk }
