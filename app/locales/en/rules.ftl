## Why a move is refused

illegal_no_such_tower = There is no tower { $tower } in this puzzle.
illegal_empty_tower = Tower { $tower } is empty, so there is no disk to pick up.
illegal_same_tower = Disk { $disk } is already on tower { $tower }.
illegal_not_adjacent =
    A disk can only move to the tower next door, so it can’t jump from { $from } to { $to }.
illegal_wrong_direction =
    Disks only go one way round, A → B → C → A, so not from { $from } to { $to }.
illegal_larger_on_smaller =
    Disk { $disk } is bigger than disk { $below }, so it can’t go on top of it.
illegal_no_such_disk = This move names a disk that is not in the puzzle.
illegal_wrong_disk =
    This move names disk { $disk }, but the top disk of tower { $tower } is disk { $top }.
illegal_game_too_long = A game can’t be longer than { $moves } moves.
illegal_move = That move breaks the rules.

## Why a move is made

step_move = Disk { $disk } goes from { $from } to { $to }.
step_makes_way =
    Disk { $disk } goes from { $from } to { $to }, to make way for disk { $larger } to reach
    { $goal }.
# $smaller is how many disks are smaller than $disk.
reason_makes_way =
    { $smaller ->
        [1] Disk { $disk } must reach { $to }, so disk 1 goes to { $spare } first.
        [2] Disk { $disk } must reach { $to }, so disks 1 and 2 go to { $spare } first.
       *[other] Disk { $disk } must reach { $to }, so disks 1 to { $smaller } go to { $spare } first.
    }
reason_makes_way_indirectly =
    { $smaller ->
        [1] Disk { $disk } must reach { $to }, so disk 1 goes to { $spare } first, by way of { $stop }.
        [2] Disk { $disk } must reach { $to }, so disks 1 and 2 go to { $spare } first, by way of { $stop }.
       *[other] Disk { $disk } must reach { $to }, so disks 1 to { $smaller } go to { $spare } first, by way of { $stop }.
    }
reason_clears = It clears the way for disk { $disk } to reach { $to }.
reason_passes = Disk { $disk } stops at { $stop } on its way.
reason_nears =
    { $left ->
        [0] That reaches the goal.
        [one] That leaves { $left } move to go.
       *[other] That leaves { $left } moves to go.
    }
reason_arrives = Disk { $disk } is home, and never moves again.
reason_waits = Disk { $disk } steps aside, to wait while the smaller disks cross over.
best_known = This is the best known. It has not been proved shortest.

## Variants

variant_classic = Classic
variant_classic_about = Three towers, and the three rules.
variant_four_towers = Four towers
variant_four_towers_about = One more spare. Can you make the most of it?
variant_five_towers = Five towers
variant_five_towers_about = Lots of room, and lots of choices.
variant_adjacent = Adjacent
rule_adjacent = Disks only move next door: A ↔ B ↔ C.
variant_cyclic = Cyclic
rule_cyclic = Disks only go one way round: A → B → C → A.

## A puzzle's name

# $name is the name so far, such as "3 disks".
puzzle_with_towers = { $name }, { $towers } towers
puzzle_with_adjacent_rules = { $name }, adjacent rules
puzzle_with_cyclic_rules = { $name }, cyclic rules
puzzle_with_ends = { $name }, { $start } to { $goal }

## What the board can hold

unplayable_towers = The board holds 3 to { $towers } towers. The solver takes more.
unplayable_already_solved = The start and the goal are the same, so there is nothing to move.
unplayable_disks =
    { $rules ->
        [adjacent] The board holds 1 to { $disks } disks with adjacent rules.
        [cyclic] The board holds 1 to { $disks } disks with cyclic rules.
       *[classic] { $towers ->
            [3] The board holds 1 to { $disks } disks.
           *[other] The board holds 1 to { $disks } disks with { $towers } towers.
        }
    }
