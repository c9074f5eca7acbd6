## The page for one size of puzzle

solution_footer_link = Passo a passo
solution_title =
    { $disks ->
        [1] { solution_heading }: a solução em { $moves } movimento
       *[other] { solution_heading }: a solução em { $moves } movimentos
    }
solution_description =
    { $disks ->
        [1] A solução mais curta da Torre de Hanói com { $disks } disco: { $moves }
            movimento, em pequenos grupos, com um desenho depois de cada um. Pronta para imprimir.
       *[other] A solução mais curta da Torre de Hanói com { $disks } discos: { $moves }
            movimentos, em pequenos grupos, com um desenho depois de cada um. Pronta para imprimir.
    }
solution_heading =
    { $disks ->
        [1] Torre de Hanói com { $disks } disco
       *[other] Torre de Hanói com { $disks } discos
    }
solution_lead =
    { $moves ->
        [1] A solução mais curta tem { $moves } movimento, ou seja, { $formula }.
            O disco 1 é o menor.
       *[other] A solução mais curta tem { $moves } movimentos, ou seja, { $formula }.
            O disco 1 é o menor.
    }
solution_other_sizes = Outros tamanhos
solution_disks = Discos
solution_watch = Assistir
solution_play = Jogar
solution_print = Imprimir
solution_start = O início

## Groups of moves

solution_aim_move = Mova o disco { $disk } para { $to }
solution_aim_make_way =
    { $stack ->
        [1] Leve o disco 1 para { $spare }, para o disco { $disk } poder ir para { $to }
        [2] Leve os discos 1 e 2 para { $spare }, para o disco { $disk } poder ir para { $to }
       *[other] Leve os discos de 1 a { $stack } para { $spare }, para o disco { $disk } poder ir para { $to }
    }
solution_aim_finish =
    { $stack ->
        [1] Termine com o disco 1 em { $to }
        [2] Termine com os discos 1 e 2 em { $to }
       *[other] Termine com os discos de 1 a { $stack } em { $to }
    }
solution_disk = Disco { $disk }
