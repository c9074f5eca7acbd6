review_page_title = 复盘 · { -site }
review_page_description = 回放一局汉诺塔，看看多出来的每一步都花在了哪里。
review_heading = 复盘
review_lead = 看看哪些步走对了，哪些步走多了。
review_needs_script = 复盘需要 JavaScript，但它现在是关闭的。
review_back_to_game = 回到游戏
review_play_puzzle = 开始玩
review_close = 关闭

review_no_moves_in_link = 这个链接里没有走法。先玩一局，再点“复盘”。
review_link_damaged = 这个链接坏了。{ $why }请对方再发一次。
review_link_damaged_at = 这个链接的“{ $parameter }”部分坏了。{ $why }请对方再发一次。
review_too_large = 这道谜题太大了，没法复盘。
review_not_a_move = 走法简码的第 { $place } 个字符不代表任何一步。
review_unplayable_move = 第 { $number } 步走不了。{ $why }
review_stops_at_illegal = 第 { $number } 步不合规则，所以走法到这里为止。

review_not_begun = 还一步都没有走。
review_perfect = 共 { $moves } 步，一步也没浪费。
review_over_minimum = 共 { $moves } 步，比最少的 { $minimum } 步多了 { $extra } 步。
review_perfect_so_far = 已经走了 { $moves } 步，一步也没浪费。
review_over_minimum_so_far = 已经走了 { $moves } 步。最少只要 { $minimum } 步，走弯路多花了 { $extra } 步。
review_good_moves = 好棋
review_detours = 弯路
review_detours_cost = （多花 { $extra } 步）

review_wrong_first_move_even = 第一步走错了方向：圆盘个数是偶数时，1 号圆盘要先去中转柱，也就是 { $better } 柱。
review_wrong_first_move_odd = 第一步走错了方向：圆盘个数是奇数时，1 号圆盘要先去目标柱，也就是 { $better } 柱。
review_wrong_tower = 到第 { $number } 步时，{ $disks } 个圆盘摞在了 { $built } 柱上，其实应该摞在 { $needed } 柱上。
review_undone =
    { $times ->
        [1] 在第 { $first } 步，圆盘刚移走就又移了回来。
       *[other] 有 { $times } 次圆盘刚移走就又移了回来，第一次是在第 { $first } 步。
    }
review_moved_twice =
    { $times ->
        [1] 在第 { $first } 步，同一个圆盘连走了两步，其实一步就够了。
       *[other] 有 { $times } 次同一个圆盘连走了两步，其实一步就够了。第一次是在第 { $first } 步。
    }

review_solved = 完成了！
review_ends_early = 走法到这里结束，离目标还差 { $left } 步。
review_better_tower = { $disk } 号圆盘移到 { $to } 柱，不过移到 { $better } 柱更好。
review_better_disk = { $disk } 号圆盘移到 { $to } 柱，不过把 { $other } 号圆盘移到 { $better } 柱更好。
review_after_solved = { $disk } 号圆盘移到 { $to } 柱，可是谜题已经完成了！
review_right_move = { $disk } 号圆盘移到 { $to } 柱，走对了。

review_remarks_heading = 点评
review_remark_good = 好棋。还差 { $left } 步。
review_remark_detour = 多花 { $extra } 步。还差 { $left } 步。

review_earlier_detour = 上一处弯路
review_next_detour = 下一处弯路
review_play_again = 再玩一次
review_try_from_here = 从这里再试
review_copy_link = 复制链接
review_link_copied = 链接已复制。
review_cannot_copy = 这个浏览器不允许复制。

review_chart_caption = 每走一步后还差多少步
review_chart_slider = 图上的位置
review_chart_point = 第 { $step } 步：还差 { $left } 步
review_chart_left = 还差 { $left } 步
review_chart_start = 起点
review_chart_end = 第 { $number } 步
review_chart_key_perfect = 完美的一局
review_chart_key_detour = 弯路
review_map_caption = 每个点是一个局面。这一局（细线）经过了 { $positions } 个局面中的 { $visited } 个，其中 { $on_track } 个在最短路线（宽带）上。
