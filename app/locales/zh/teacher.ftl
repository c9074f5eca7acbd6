teacher_needs_private_link = 这个页面需要班级的私密链接。只有班级码看不到成绩。
teacher_not_opened = 这个班级没能打开
teacher_join_as_pupil = 以学生身份加入
teacher_offline = 网络断开了，这里的内容可能不是最新的。恢复后会自动更新。
teacher_deleted_heading = 这个班级已被删除
teacher_deleted_about = 班里的学生和他们的成绩都已从本站删除。
teacher_replaced_heading = 这个链接已经换掉了
teacher_replaced_about = 班级还在。请用新的私密链接打开。

## Keeping the private link

teacher_keep_heading = 保存你的私密链接
teacher_keep_about = 只有这个链接能再次打开班级和里面的姓名。不要把它给学生。
teacher_keep_download = 下载链接
teacher_keep_print = 打印链接
teacher_link_file = 汉诺塔-私密链接-{ $code }.txt
teacher_whose_computer = 这是谁的电脑？
teacher_own_computer = 是我自己的电脑
teacher_shared_computer = 别人也会用
teacher_whose_computer_about = 你自己的电脑会记住链接。其他电脑只保留到这个标签页关闭。
teacher_keep_first = 请先复制、下载或打印链接，以免丢失。
teacher_keep_names_first = 这个浏览器里的姓名还没有上传，所以暂时还要保留。
teacher_names_locked = 这个链接只显示昵称。要看姓名，请用输入姓名的那台设备上较长的私密链接，它的最后一段里有一个点。

teacher_joining = 加入班级
teacher_way_in = 扫描二维码，或打开 { $address } 并输入 { $code }
teacher_joining_is_open = 布置家庭作业时，不要点“{ teacher_close_joining }”，把链接发给学生就行。
teacher_joining_is_closed = 已停止加入。已经加入的学生可以继续玩。
teacher_close_joining = 停止加入
teacher_open_joining = 开放加入

## Cards

teacher_cards = 学生卡片
teacher_cards_about = 有了卡片，学生在任何设备上都能接着玩，停止加入后也可以。每个加入的学生都有一张。也可以先做好卡片再发下去。
teacher_cards_count = 新增多少名学生？
teacher_make_cards = 制作卡片
teacher_cards_room = 请输入要做多少张卡片。一个班级最多 { $most } 名学生，这个班级还能加 { $room } 名。
teacher_print_cards = 打印卡片
teacher_back_to_class = 返回班级
teacher_card_way_in = 扫码，或打开 { $address }，加入班级 { $code }。
teacher_replace_card = 更换
teacher_replace_card_of = 更换{ $nickname }的卡片
teacher_card_question = 给{ $nickname }换一张新卡片吗？
teacher_card_consequence = 旧卡片会失效，用过的设备会退出。成绩会保留。
teacher_replace_yes = 是的，更换

teacher_right_now = 实时情况
teacher_no_boards = 还没有人加入。每个学生的棋盘都会显示在这里。
teacher_standing_stuck = 卡住了
teacher_standing_working = 进行中
teacher_standing_away = 已离开
teacher_standing_finished = 已完成
teacher_no_moves = 还没开始走
teacher_last_try = 上一次：{ $progress }
teacher_stuck_lost = 一直没有进展
teacher_stuck_wrong_tower = 堆错了柱子
teacher_stuck_restarts = 反复重来
teacher_stuck_undos = 反复退回
teacher_stuck_refusals = 反复尝试违规的走法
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
teacher_names_encrypted = 真实姓名跟着你的私密链接走。姓名已加密，本站读不到。
teacher_names_unsent = 有些姓名还没保存。请别关这个标签页，等网络恢复。
teacher_more_columns = 横向滚动可以看到全部 { $tasks } 个任务 →
teacher_results_pupil = 学生
teacher_results_remove = 移除
teacher_review_game = 复盘这一局（{ $moves } 步）
teacher_hinted = 用了提示
teacher_real_name = 真实姓名
teacher_real_name_of = { $nickname }的真实姓名
teacher_remove_named = 移除{ $nickname }
teacher_remove_pupil = 移除这名学生

## Adding tasks

teacher_add_tasks = 添加任务
teacher_task_count = 已布置 { $tasks } 个，最多 { $most } 个
teacher_add_chapter = 添加这些关卡
teacher_add_puzzles = 添加这些题目
teacher_add_today = 添加今天的题
teacher_today_is_set = 今天的题已经布置过了。
teacher_tasks_added = 已添加 { $tasks } 个任务。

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
teacher_class_name = 班级名称
teacher_private_link_about = 私密链接可以在任何设备上打开这个页面。拿到它的人都能看到成绩和姓名。
teacher_copy_private_link = 复制私密链接
teacher_link_is_remembered = 这台电脑会记住链接。
teacher_link_is_in_tab = 这台电脑只把链接保留到这个标签页关闭。
teacher_ask_again = 更改保存方式
teacher_leave = 在这台电脑上退出班级
teacher_replace_link_about = 如果别人看到了私密链接，可以作废它，换一个新的。
teacher_replace_link = 更换私密链接
teacher_link_question = 要更换私密链接吗？
teacher_link_consequence = 旧链接和投影链接在所有设备上都会失效。拿到过它的人也能看到学生的卡片。
teacher_new_cards_too = 同时给所有学生换新卡片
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
teacher_forget_consequence = 私密链接会从这个浏览器里删除。班级还在，再打开它需要那个链接。
teacher_forget_yes = 确定移出
