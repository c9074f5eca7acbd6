## Numbers

number_not_digits = { $text } não é um número. Escreva com algarismos, como 12.
number_negative = { $text } é menor que zero. Use um número como 12.
number_fraction = { $text } não é um número inteiro. Use um número como 12.
number_ambiguous = { $text } pode ser lido de dois jeitos. Escreva sem o ponto.
number_too_long = { $text } tem algarismos demais.

## Typed positions

position_unknown_word =
    { $text } não é uma torre nem um disco. Escreva uma posição como CAA, ou como A: 3 2 | C: 1.
position_unlabelled = Estes números não dizem em que torre estão. Escreva assim: A: 3 2 | C: 1.
position_no_such_disk = Não existe o disco { $disk }. Os discos vão de 1 a { $max }.
position_no_such_tower = Não existe a torre { $text }. As torres vão de 1 a 8.
position_repeated_tower = A torre { $tower } aparece duas vezes.
position_repeated_disk = O disco { $disk } aparece duas vezes.
position_missing_disk = Falta o disco { $disk }.
position_out_of_order =
    Na torre { $tower }, o disco { $upper } está em cima do disco { $lower }, que é menor.
position_wrong_size =
    { $found ->
        [1] Esta posição tem { $found } disco, mas o quebra-cabeça tem { $wanted }.
       *[other] Esta posição tem { $found } discos, mas o quebra-cabeça tem { $wanted }.
    }
position_start_top_first =
    O início começa pelos discos pequenos, então cada pilha foi lida de cima para baixo.
position_goal_top_first =
    O objetivo começa pelos discos pequenos, então cada pilha foi lida de cima para baixo.

## Puzzles

puzzle_error_too_many_disks = Um quebra-cabeça não pode ter mais de { $max } discos.
puzzle_error_too_many_for_rules =
    { $rules ->
        [adjacent] Com regras adjacentes, um quebra-cabeça não pode ter mais de { $max } discos.
       *[cyclic] Com regras cíclicas, um quebra-cabeça não pode ter mais de { $max } discos.
    }
puzzle_error_too_many_to_count = A contagem exata aceita até { $max } discos.
puzzle_error_different_sizes =
    { $start ->
        [1] O início tem { $start } disco, mas o objetivo tem { $goal }.
       *[other] O início tem { $start } discos, mas o objetivo tem { $goal }.
    }
puzzle_error_no_such_tower = Este quebra-cabeça não tem a torre { $tower }.
puzzle_error_impossible = Esse quebra-cabeça não existe.
puzzle_error_tower_count = Um quebra-cabeça tem de 3 a 8 torres, e não { $text }.
puzzle_error_unknown_rules =
    Aqui não há regras chamadas { $text }. Escreva classic (clássicas), adjacent (adjacentes) ou
    cyclic (cíclicas).
puzzle_error_needs_three_towers =
    { $rules ->
        [adjacent] As regras adjacentes precisam de 3 torres.
       *[cyclic] As regras cíclicas precisam de 3 torres.
    }
puzzle_error_too_mixed =
    Com { $towers } torres, um quebra-cabeça misturado pode ter até { $max } discos. Use menos
    discos, ou comece e termine com pilhas completas.
puzzle_error_goal_too_mixed =
    Com { $towers } torres, um quebra-cabeça misturado pode ter até { $max } discos. Use menos
    discos, ou escolha uma pilha completa como objetivo.

## Names for the towers

tower_names_count =
    { $names ->
        [1] Há { $towers } torres, mas { $names } nome. Separe os nomes com vírgulas.
       *[other] Há { $towers } torres, mas { $names } nomes. Separe os nomes com vírgulas.
    }
tower_names_blank = O nome da torre { $tower } está em branco.
tower_names_too_long = { $text } é longo demais. Um nome tem até { $max } caracteres.
tower_names_unprintable = O nome da torre { $tower } tem um caractere que não dá para mostrar.
tower_names_repeated = Duas torres se chamam { $text }.
