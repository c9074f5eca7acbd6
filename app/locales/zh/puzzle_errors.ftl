## Numbers

number_not_digits = { $text }不是数字。请用阿拉伯数字写，比如 12。
number_negative = { $text }比零小。请写一个像 12 这样的数。
number_fraction = { $text }不是整数。请写一个像 12 这样的数。
number_ambiguous = { $text }有两种读法。请去掉中间的点。
number_too_long = { $text }的位数太多了。

## Typed positions

position_unknown_word = { $text }既不是柱子，也不是圆盘。局面可以写成 CAA，或者 A: 3 2 | C: 1。
position_unlabelled = 看不出这些数字在哪根柱子上。请写成 A: 3 2 | C: 1 这样。
position_no_such_disk = 没有 { $disk } 号圆盘。圆盘的编号是 1 到 { $max }。
position_no_such_tower = 没有编号为{ $text }的柱子。柱子的编号是 1 到 8。
position_repeated_tower = { $tower } 柱写了两次。
position_repeated_disk = { $disk } 号圆盘写了两次。
position_missing_disk = 少了 { $disk } 号圆盘。
position_out_of_order = 在 { $tower } 柱上，{ $upper } 号圆盘压在了更小的 { $lower } 号圆盘上面。
position_wrong_size = 这个局面有 { $found } 个圆盘，但谜题有 { $wanted } 个。
position_start_top_first = 起点先写了小圆盘，所以每一摞都按从上到下来读。
position_goal_top_first = 目标先写了小圆盘，所以每一摞都按从上到下来读。

## Puzzles

puzzle_error_too_many_disks = 一道谜题最多只能有 { $max } 个圆盘。
puzzle_error_too_many_for_rules =
    { $rules ->
        [adjacent] 在相邻规则下，一道谜题最多只能有 { $max } 个圆盘。
       *[cyclic] 在循环规则下，一道谜题最多只能有 { $max } 个圆盘。
    }
puzzle_error_too_many_to_count = 要算出精确的步数，圆盘不能超过 { $max } 个。
puzzle_error_different_sizes = 起点有 { $start } 个圆盘，但目标有 { $goal } 个。
puzzle_error_no_such_tower = 这道谜题里没有 { $tower } 柱。
puzzle_error_impossible = 没有这样的谜题。
puzzle_error_tower_count = 一道谜题有 3 到 8 根柱子，不能是{ $text }。
puzzle_error_unknown_rules = 这里没有叫{ $text }的规则。请写 classic（经典）、adjacent（相邻）或 cyclic（循环）。
puzzle_error_needs_three_towers =
    { $rules ->
        [adjacent] 相邻规则只能用 3 根柱子。
       *[cyclic] 循环规则只能用 3 根柱子。
    }
puzzle_error_too_mixed = 有 { $towers } 根柱子时，打乱的谜题最多只能有 { $max } 个圆盘。请少用几个圆盘，或者让起点和目标都是完整的一摞。
puzzle_error_goal_too_mixed = 有 { $towers } 根柱子时，打乱的谜题最多只能有 { $max } 个圆盘。请少用几个圆盘，或者把目标设成完整的一摞。

## Names for the towers

tower_names_count = 有 { $towers } 根柱子，却写了 { $names } 个名字。名字之间请用逗号隔开。
tower_names_blank = { $tower } 柱的名字是空的。
tower_names_too_long = { $text }太长了。名字最多 { $max } 个字。
tower_names_unprintable = { $tower } 柱的名字里有无法显示的字符。
tower_names_repeated = 有两根柱子都叫{ $text }。
