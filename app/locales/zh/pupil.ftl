pupil_join_heading = 加入你的班级
pupil_code_label = 老师给你的班级码
pupil_join = 加入
pupil_join_help = 你会得到一个昵称，不用输入真实姓名。
pupil_classes_here = 这台设备上的班级
pupil_no_such_class = 没有找到这个班级码。请和老师核对一下。
pupil_join_again = 重新选择是谁在玩
pupil_class_deleted = 这个班级已被删除。

pupil_you_are = 你是<strong>{ $nickname }</strong>
pupil_not_you = 不是{ $nickname }？
pupil_who_is_playing = 是谁在玩？
pupil_new = 我是新来的
pupil_have_card = 我有卡片
pupil_card_label = 卡片上的代码
pupil_carry_on = 继续
pupil_no_card = 返回
pupil_card = 你的卡片：{ $card }
pupil_card_is_new = 你的卡片是 { $card }。记下来，回家也能接着玩。

pupil_task = 任务 { $number }
pupil_task_solved = 任务 { $number }，已完成
pupil_rules = 一次只移动一个圆盘，大的不能放在小的上面。
pupil_best = 你的最好成绩：{ $moves } 步
pupil_had_help = 这一局用了帮助，所以不算成绩。现在自己试试吧！
pupil_all_finished = 所有任务都完成了，真棒！
pupil_next_task = 下一个任务

pupil_game_unseen = 老师看不到这一局。
pupil_offline = 网络断开了。继续玩吧！你的成绩稍后会发送。
pupil_offline_with_wins = 没有网络。你的成绩保存在这里，联网后打开本站就会发送。
pupil_sending_win = 正在发送你的成绩…
pupil_board_seen = 老师能看到你的棋盘。
pupil_wins_sent = 老师已收到你的全部成绩。
