teacher_needs_private_link = 这个页面需要班级的私密链接。只有班级码看不到成绩。
teacher_not_opened = 这个班级没能打开
teacher_join_as_pupil = 以学生身份加入
teacher_offline = 网络断开了，这里的内容可能不是最新的。恢复后会自动更新。
teacher_deleted_heading = 这个班级已被删除
teacher_deleted_about = 班里的学生和他们的成绩都已从本站删除。

teacher_joining = 加入班级
teacher_way_in = 扫描二维码，或打开 { $address } 并输入 { $code }
teacher_joining_is_open = 布置家庭作业时，不要点“{ teacher_close_joining }”，把链接发给学生就行。
teacher_joining_is_closed = 已停止加入。已经加入的学生可以继续玩。
teacher_close_joining = 停止加入
teacher_open_joining = 开放加入
teacher_bookmark = 请收藏这个页面：它的网址就是你的私密链接，不要发给学生。

teacher_right_now = 实时情况
teacher_no_boards = 还没有人加入。每个学生的棋盘都会显示在这里。
teacher_standing_stuck = 卡住了
teacher_standing_working = 进行中
teacher_standing_away = 已离开
teacher_standing_finished = 已完成
teacher_no_moves = 还没开始走
teacher_solved_by_computer = 由电脑完成
teacher_progress = 已走 { $moves } 步，还差 { $left } 步
teacher_solved_in = 用 { $moves } 步完成
teacher_still_minutes = { $minutes } 分钟没动了
teacher_still_hours = { $hours } 小时没动了
teacher_still_days = { $days } 天没动了

teacher_table = 班级成绩表
teacher_table_task = 任务
teacher_table_best = 全班最好
teacher_table_holders = 达到人数
teacher_table_minimum = 最少步数
teacher_table_replay = 回放
teacher_count_pupils = { $pupils } 人
teacher_watch = 观看
teacher_watch_best = 观看“{ $task }”最好的一局
teacher_hide_minimum = 隐藏最少步数
teacher_reveal_minimum = 揭晓最少步数

teacher_projector_heading = 全班成绩
teacher_joined =
    { $pupils ->
        [0] 还没有人加入。
       *[other] 已有 { $pupils } 名学生加入。
    }
teacher_full_screen = 全屏
teacher_replay_title = { $task }：走了 { $moves } 步的一局
teacher_replay_start = 这是起点。
teacher_replay_move = { $disk } 号圆盘从 { $from } 柱移到 { $to } 柱。
teacher_back_to_table = 返回成绩表

teacher_game_title = { $name }：{ $task }
teacher_game_snapshot = 这是你打开时这一局的样子。
teacher_game_project = 匿名投影这一局
teacher_game_unreadable = 无法读取这一局。

teacher_results = 成绩
teacher_download_csv = 下载 CSV
teacher_results_about = 每个数字是学生最好一局所用的步数。
teacher_names_stay_here = 真实姓名只留在这个浏览器和你下载的文件里，本站不会收到。
teacher_names_not_stored = 这个浏览器无法保存真实姓名，离开页面后就会丢失。
teacher_results_pupil = 学生
teacher_results_remove = 移除
teacher_review_game = 复盘这一局（{ $moves } 步）
teacher_hinted = 用了提示
teacher_real_name = 真实姓名
teacher_real_name_of = { $nickname }的真实姓名
teacher_remove_named = 移除{ $nickname }
teacher_remove_pupil = 移除这名学生

teacher_csv_file = 汉诺塔班级-{ $code }.csv
teacher_csv_pupil = 学生
teacher_csv_task = 任务
teacher_csv_moves = 步数
teacher_csv_minimum = 最少步数
teacher_csv_time = 用时
teacher_csv_hinted = 用了提示
teacher_csv_name = 姓名
teacher_csv_yes = 是
teacher_csv_no = 否

teacher_this_class = 班级设置
teacher_class_name = 班级名称（用于这个浏览器的班级列表）
teacher_private_link_about = 用私密链接可以在任何设备上打开这个页面。拿到链接的人都能看到成绩。
teacher_copy_private_link = 复制私密链接
teacher_embed_about = 第一个任务的棋盘可以嵌入你自己的网页。在那里玩的成绩不会显示在这里。
teacher_lifetime = 连续 { $days } 天没人使用，班级就会自动删除。
teacher_delete_class = 删除班级
teacher_delete_question = 要删除班级吗？
teacher_delete_consequence = 班里的学生和全部成绩将被永久删除。如果还需要，请先下载 CSV。
teacher_delete_yes = 确定删除
teacher_remove_question = 要移除{ $nickname }吗？
teacher_remove_question_with_name = 要移除{ $nickname }（{ $name }）吗？
teacher_remove_consequence = 这名学生的成绩将被永久删除。只要还开放加入，学生就能用新昵称再加入。
teacher_remove_yes = 确定移除

teacher_list_empty = 这里还没有班级。在其他设备上创建的班级，可以用它的私密链接打开。
teacher_forget = 移出列表
teacher_forget_class = 把 { $code } 移出列表
teacher_forget_question = 要把这个班级移出列表吗？
teacher_forget_consequence = 它的私密链接和真实姓名会从这个浏览器中清除。班级本身还在，但要有那个链接才能再打开。
teacher_forget_yes = 确定移出
