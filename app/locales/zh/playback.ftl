## Buttons

playback_play = 播放
playback_pause = 暂停
playback_back = 上一步
playback_next = 下一步
playback_to_start = 开头
playback_to_end = 结尾

## The place in the moves

playback_move_of = 第 { $number } 步，共 { $length } 步
playback_step_of = 第 { $number } 步，共 { $length } 步
playback_slider = 播放进度
playback_step = 第 { $number } 步

## Speed

playback_speed = 速度
playback_moves_a_second = 每秒 { $moves } 步
playback_steps_a_second = 每秒 { $steps } 步

## Captions

playback_already_at_goal = 圆盘已经在目标位置了。
playback_at_start = 这是起点。点“{ playback_play }”或“{ playback_next }”，看看第一步。
playback_solved = 完成啦！

## The table of moves

playback_column_move = 步
playback_column_disk = 圆盘
playback_column_from = 从
playback_column_to = 到
playback_go_to_move = 跳到第 { $number } 步
playback_earlier_moves = 上一页
playback_later_moves = 下一页
