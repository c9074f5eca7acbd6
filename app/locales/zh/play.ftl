play_title = 汉诺塔：免费在线玩
play_description = 用手指、鼠标或键盘玩汉诺塔。自带提示、撤销和求解器。免费，无广告，不用注册。
play_heading = 玩汉诺塔
play_needs_script = 玩游戏需要 JavaScript，但它被关闭了。
play_needs_script_but_read = { play_needs_script }你仍然可以<guide>读一读这个谜题的玩法</guide>。

play_how = 怎么玩
play_rule_one_disk = 每次只移动一个圆盘。
play_rule_top_disk = 只能拿柱子最上面的圆盘。
play_rule_never_on_smaller = 大圆盘不能放在小圆盘上面。
play_how_to_move = 点一根柱子拿起圆盘，再点要放的地方。也可以直接拖过去。
play_help_and_bests = 随时都有帮助。用了提示仍然可以记为最好成绩，用了“走一步”或“自动演示”就不行。
play_learn_link = <guide>一分钟学会</guide>。

play_keys = 按键
play_keys_digits = 拿起或放下，也可以按字母键
play_keys_sideways = 选择柱子
play_keys_up_down = 拿起、放下、放回
play_keys_history = 撤销、恢复、重来

play_fix_heading = 这个链接需要改一下
play_fix_submit = 打开这道谜题
play_field_disks = 圆盘数
play_field_from = 起点
play_field_to = 目标
play_field_towers = 柱子数
play_field_rules = 规则
play_field_hints = 提示
play_field_solve = 自动演示
play_field_clock = 计时
play_field_minimum = 最少步数
play_field_view = 视图
play_field_begin = 开始方式

play_embed_description = 可以直接玩的汉诺塔谜题。
play_embed_fault = 这个棋盘的网址里，“{ $field }”有错误。
