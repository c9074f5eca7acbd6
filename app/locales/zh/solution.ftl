## The page for one size of puzzle

solution_footer_link = 分步解法
solution_title = { $disks } 层汉诺塔：{ $moves } 步解法
solution_description = { $disks } 个圆盘的汉诺塔的最短解法：共 { $moves } 步，分成小组，每组配一张图，可以直接打印。
solution_heading = { $disks } 个圆盘的汉诺塔
solution_lead = 最短的解法有 { $moves } 步，也就是 { $formula }。1 号圆盘最小。
solution_other_sizes = 其他圆盘数
solution_disks = 圆盘数
solution_watch = 看演示
solution_play = 自己玩
solution_print = 打印
solution_start = 起点

## Groups of moves

solution_aim_move = 把 { $disk } 号圆盘移到 { $to } 柱
solution_aim_make_way =
    { $stack ->
        [1] 把 1 号圆盘移到 { $spare } 柱，好让 { $disk } 号圆盘去 { $to } 柱
        [2] 把 1 号和 2 号圆盘移到 { $spare } 柱，好让 { $disk } 号圆盘去 { $to } 柱
       *[other] 把 1 到 { $stack } 号圆盘移到 { $spare } 柱，好让 { $disk } 号圆盘去 { $to } 柱
    }
solution_aim_finish =
    { $stack ->
        [1] 最后把 1 号圆盘移到 { $to } 柱
        [2] 最后把 1 号和 2 号圆盘移到 { $to } 柱
       *[other] 最后把 1 到 { $stack } 号圆盘移到 { $to } 柱
    }
solution_disk = { $disk } 号盘
