checker_note_only_list = 只读了从第 { $line } 行开始的那组步骤。
checker_note_last_list = 一共有 { $lists } 组步骤，读的是从第 { $line } 行开始的最后一组。
checker_note_gap = 第 { $line } 行省略了一些步骤，所以只检查到那里。
checker_note_cut_off = 步骤在第 { $line } 行断了，所以只检查到那里。
checker_note_recap = 步骤在第 { $line } 行之前已经写完，后面的内容当作总结。
checker_note_skipped_line = 跳过了第 { $line } 行里不是步骤的文字：“{ $text }”。
checker_note_skipped_lines = 跳过了第 { $lines } 行里不是步骤的文字。
checker_note_skipped_many_lines = 跳过了第 { $lines } 行和另外 { $more } 行里不是步骤的文字。
checker_note_wrong_total = 如果第 { $line } 行的数是总步数，那就写错了：实际有 { $moves } 步。

checker_note_read_forward = 没有写明移动的方向，所以每一步都理解为从先写的柱子移到后写的柱子。
checker_note_read_backward = 没有写明移动的方向，所以每一步都理解为从后写的柱子移到先写的柱子。
checker_note_reversed = 如果把每一步的“从”和“到”对调，这些步骤就符合规则了。

checker_note_renamed = 柱子的名字“{ $names }”依次理解为 { $towers }。
checker_tower_left = 左
checker_tower_middle = 中
checker_tower_right = 右
checker_tower_source = 起始柱
checker_tower_auxiliary = 中转柱
checker_tower_destination = 目标柱
checker_note_smallest_called = 步骤里把最小的圆盘叫作 { $number } 号，这里叫它 1 号圆盘。
checker_note_largest_called = 步骤里把最大的圆盘叫作 { $number } 号。这里从最小的数起，所以叫它 { $disk } 号圆盘。
checker_note_moves_numbered = 每一步开头的数字理解为步骤的序号。

checker_note_disks_needed = 按 { $disks } 个圆盘检查，这些步骤至少需要这么多。
checker_note_disks_usual = 按默认的 { $disks } 个圆盘检查。
checker_note_disks_likely = 按 { $disks } 个圆盘检查，因为这些步骤和它的解法很接近。
checker_note_disks_stated = 按第 { $line } 行写的 { $disks } 个圆盘检查。
checker_note_disks_overruled = 第 { $line } 行写的是 { $disks } 个圆盘，但这次按 { $given } 个检查。

checker_note_start_usual = 没有给出起点，所以圆盘都从 A 柱出发。
checker_note_start_elsewhere = 起点定为 { $start } 柱，因为步骤是从那里开始的。
checker_note_start_stated = 按第 { $line } 行所写，起点是 { $start } 柱。
checker_note_goal_rebuilt = 目标定为 { $goal } 柱，因为圆盘在那里重新摞好了。
checker_note_goal_usual = 目标定为最后一根柱子，也就是 { $goal } 柱。
checker_note_goal_likely = 目标定为 { $goal } 柱，因为这些步骤正朝那里去。
checker_note_goal_named = 目标是 { $goal } 柱，步骤里把它叫作目标柱。
checker_note_goal_stated = 按第 { $line } 行所写，目标是 { $goal } 柱。
checker_note_goal_overruled = 第 { $line } 行写的目标是 { $goal } 柱，但这次按另一个目标检查。

checker_note_guessed = 谜题只是猜出来的，所以没有查找弯路。填上圆盘数和目标就能查了。
checker_note_too_large = 这个谜题太大，搜索不完，所以没有查找弯路。
