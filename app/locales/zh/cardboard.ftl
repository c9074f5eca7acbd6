## The page and its form

cardboard_page_title = 用纸板做汉诺塔：可打印的模板
cardboard_description = 3 到 8 个圆盘的汉诺塔原尺寸模板，以及用包装盒制作的方法。
cardboard_title = 纸板教具
cardboard_disks_field = 圆盘数（3 到 8）
cardboard_help = 用 A4 或 Letter 纸打印，共三页。想多做几套，再打印后两页就行。

## The instructions

cardboard_heading = 动手做汉诺塔
cardboard_materials = 你需要硬纸板、胶水、剪刀和一把尺子。
cardboard_step_print = 按 100%（“实际大小”）打印后两页。用真尺子量一量印出来的尺子。如果长了约 7 毫米（用 Safari 时会这样），就改用 94% 打印。
cardboard_step_glue = 把这两页贴在硬纸板上，比如包装盒。贴两层，圆盘更好拿。
cardboard_step_cut = 胶水干了以后，剪下圆盘和底座。还可以给圆盘涂上颜色。
cardboard_step_play = 把圆盘摞在 A 上，最大的在最下面。现在把它们移到 C 吧！
cardboard_rules_heading = 规则
cardboard_rules = 每次只移一个圆盘。只能拿一摞中最上面的。大的不能压在小的上面。
cardboard_pegs_heading = 想加上柱子吗？
cardboard_pegs = 平着摞就能玩。想要柱子的话，请大人在每个十字处打一个孔。再用橡皮泥把三支铅笔立起来，底座的每个圆圈上各一支。

## The templates

cardboard_disks_page = 圆盘
cardboard_base_page = 底座
cardboard_disks_picture = { $disks } 个待剪下的圆盘，直径从 { $smallest } 到 { $largest } 毫米
cardboard_base_picture = 待剪下的底座，上面有 A、B、C 三个圆圈
cardboard_diameter = { $millimetres } 毫米
cardboard_tower_start = { $tower } 起点
cardboard_tower_spare = { $tower } 中转
cardboard_tower_goal = { $tower } 目标
cardboard_ruler = 这条线应该正好长 { $centimetres } 厘米（{ $inches } 英寸）。
