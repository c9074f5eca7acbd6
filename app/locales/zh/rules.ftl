## Why a move is refused

illegal_no_such_tower = 这道题里没有 { $tower } 柱。
illegal_empty_tower = { $tower } 柱是空的，没有圆盘可以拿。
illegal_same_tower = { $disk } 号圆盘已经在 { $tower } 柱上了。
illegal_not_adjacent = 圆盘只能移到相邻的柱子，不能从 { $from } 跳到 { $to }。
illegal_wrong_direction = 圆盘只能按 A → B → C → A 的方向走，不能从 { $from } 到 { $to }。
illegal_larger_on_smaller = { $disk } 号圆盘比 { $below } 号大，不能放在它上面。
illegal_no_such_disk = 这一步写的圆盘不在这道题里。
illegal_wrong_disk = 这一步写的是 { $disk } 号圆盘，但 { $tower } 柱最上面是 { $top } 号。
illegal_game_too_long = 一局最多只能走 { $moves } 步。
illegal_move = 这一步不符合规则。

## Why a move is made

step_move = 把 { $disk } 号圆盘从 { $from } 移到 { $to }。
step_makes_way = 把 { $disk } 号圆盘从 { $from } 移到 { $to }，好让 { $larger } 号能到 { $goal }。
reason_makes_way =
    { $smaller ->
        [1] { $disk } 号圆盘要到 { $to }，所以先把 1 号移到 { $spare }。
        [2] { $disk } 号圆盘要到 { $to }，所以先把 1 号和 2 号移到 { $spare }。
       *[other] { $disk } 号圆盘要到 { $to }，所以先把 1 到 { $smaller } 号移到 { $spare }。
    }
reason_makes_way_indirectly =
    { $smaller ->
        [1] { $disk } 号圆盘要到 { $to }，所以先把 1 号经过 { $stop } 移到 { $spare }。
        [2] { $disk } 号圆盘要到 { $to }，所以先把 1 号和 2 号经过 { $stop } 移到 { $spare }。
       *[other] { $disk } 号圆盘要到 { $to }，所以先把 1 到 { $smaller } 号经过 { $stop } 移到 { $spare }。
    }
reason_clears = 这是给 { $disk } 号圆盘让路，好让它到 { $to }。
reason_passes = { $disk } 号圆盘中途在 { $stop } 停一下。
reason_nears =
    { $left ->
        [0] 这样就到目标了。
       *[other] 之后还剩 { $left } 步。
    }
reason_arrives = { $disk } 号圆盘到家了，以后不用再动。
reason_waits = { $disk } 号圆盘先让到一边，等小圆盘过去。
best_known = 这是目前已知的最好解法，还没有人证明它最短。

## Variants

variant_classic = 经典
variant_classic_about = 三根柱子，三条规则。
variant_four_towers = 四根柱子
variant_four_towers_about = 多了一根中转柱。你能用好它吗？
variant_five_towers = 五根柱子
variant_five_towers_about = 地方大，走法也多。
variant_adjacent = 相邻
rule_adjacent = 圆盘只能移到相邻的柱子：A ↔ B ↔ C。
variant_cyclic = 循环
rule_cyclic = 圆盘只能朝一个方向走：A → B → C → A。

## A puzzle's name

puzzle_with_towers = { $name }，{ $towers } 根柱子
puzzle_with_adjacent_rules = { $name }，相邻规则
puzzle_with_cyclic_rules = { $name }，循环规则
puzzle_with_ends = { $name }，从 { $start } 到 { $goal }

## What the board can hold

unplayable_towers = 棋盘上可以放 3 到 { $towers } 根柱子。求解器可以用更多。
unplayable_already_solved = 起点和目标一样，没有什么要移的。
unplayable_disks =
    { $rules ->
        [adjacent] 用相邻规则时，棋盘上可以放 1 到 { $disks } 个圆盘。
        [cyclic] 用循环规则时，棋盘上可以放 1 到 { $disks } 个圆盘。
       *[classic] { $towers ->
            [3] 棋盘上可以放 1 到 { $disks } 个圆盘。
           *[other] 用 { $towers } 根柱子时，棋盘上可以放 1 到 { $disks } 个圆盘。
        }
    }
