## Why a move is refused

illegal_no_such_tower = Não existe torre { $tower } neste quebra-cabeça.
illegal_empty_tower = A torre { $tower } está vazia: não há disco para pegar.
illegal_same_tower = O disco { $disk } já está na torre { $tower }.
illegal_not_adjacent =
    Um disco só pode ir para a torre vizinha: não pode pular de { $from } para { $to }.
illegal_wrong_direction =
    Os discos só vão num sentido, A → B → C → A, e não de { $from } para { $to }.
illegal_larger_on_smaller =
    O disco { $disk } é maior que o { $below }, então não pode ficar em cima dele.
illegal_no_such_disk = Este movimento cita um disco que não está no quebra-cabeça.
illegal_wrong_disk =
    Este movimento cita o disco { $disk }, mas no topo da torre { $tower } está o disco { $top }.
illegal_game_too_long = O máximo de movimentos de uma partida é { $moves }.
illegal_move = Esse movimento não segue as regras.

## Why a move is made

step_move = O disco { $disk } vai de { $from } para { $to }.
step_makes_way =
    O disco { $disk } vai de { $from } para { $to }, para o disco { $larger } poder chegar a
    { $goal }.
# A tower may be “a torre 2” in the reasons, so avoid a, de, em and por, which would contract.
reason_makes_way =
    { $smaller ->
        [1] O disco { $disk } precisa ir para { $to }, então antes o 1 vai para { $spare }.
        [2] O disco { $disk } precisa ir para { $to }, então antes o 1 e o 2 vão para { $spare }.
       *[other] O disco { $disk } precisa ir para { $to }, então antes os discos 1 a { $smaller } vão para { $spare }.
    }
reason_makes_way_indirectly =
    { $smaller ->
        [1] O disco { $disk } precisa ir para { $to }, então antes o 1 vai para { $stop } e depois para { $spare }.
        [2] O disco { $disk } precisa ir para { $to }, então antes o 1 e o 2 vão para { $spare }, via { $stop }.
       *[other] O disco { $disk } precisa ir para { $to }, então antes os discos 1 a { $smaller } vão para { $spare }, via { $stop }.
    }
reason_clears = Isso abre caminho para o disco { $disk } ir até { $to }.
reason_passes = O disco { $disk } vai até { $stop }, só de passagem.
reason_nears =
    { $left ->
        [0] Assim você chega ao objetivo.
        [1] Depois falta { $left } movimento.
       *[other] Depois faltam { $left } movimentos.
    }
reason_arrives = O disco { $disk } chegou ao seu lugar e não sai mais.
reason_waits = O disco { $disk } sai do caminho e espera os menores passarem.
best_known = É a melhor solução conhecida. Ninguém provou que é a mais curta.

## Variants

variant_classic = Clássico
variant_classic_about = Três torres e as três regras.
variant_four_towers = Quatro torres
variant_four_towers_about = Mais uma torre auxiliar. Consegue aproveitar?
variant_five_towers = Cinco torres
variant_five_towers_about = Muito espaço e muitas escolhas.
variant_adjacent = Adjacente
rule_adjacent = Os discos só vão para a torre vizinha: A ↔ B ↔ C.
variant_cyclic = Cíclico
rule_cyclic = Os discos só vão num sentido: A → B → C → A.

## A puzzle's name

puzzle_with_towers = { $name }, { $towers } torres
puzzle_with_adjacent_rules = { $name }, regras adjacentes
puzzle_with_cyclic_rules = { $name }, regras cíclicas
puzzle_with_ends = { $name }, de { $start } para { $goal }

## What the board can hold

unplayable_towers = No tabuleiro cabem de 3 a { $towers } torres. O solucionador aceita mais.
unplayable_already_solved = O início e o objetivo são iguais, então não há nada para mover.
unplayable_disks =
    { $rules ->
        [adjacent] Com regras adjacentes, no tabuleiro cabem de 1 a { $disks } discos.
        [cyclic] Com regras cíclicas, no tabuleiro cabem de 1 a { $disks } discos.
       *[classic] { $towers ->
            [3] No tabuleiro cabem de 1 a { $disks } discos.
           *[other] Com { $towers } torres, no tabuleiro cabem de 1 a { $disks } discos.
        }
    }
