learn_page_title = 汉诺塔怎么玩：一分钟学会规则
learn_page_description = 汉诺塔的目标和三条规则，有可以动手试的棋盘，还有三个圆盘的分步解法。
learn_heading = 学一学汉诺塔
learn_lead = 目标是把整摞圆盘从 A 柱移到 C 柱。

learn_rules_heading = 三条规则
learn_rule_one_disk = 每次只移动一个圆盘。
learn_rule_top_disk = 只能拿柱子最上面的圆盘。
learn_rule_never_on_smaller = 大圆盘不能放在小圆盘上。
learn_try_to_break = 来，试试看能不能违反第三条规则！
learn_needs_script = 移动这些圆盘需要 JavaScript。用三枚大小不同的硬币也一样能玩！

learn_walkthrough_heading = 看看怎么解
learn_watch_biggest = 注意看最大的圆盘。小圆盘先给它让路，它只走一步，小圆盘再爬回它上面。

learn_minimum_heading = 最少步数
learn_doubling = 每多一个圆盘，步数就翻一倍，再加一步。算式 { $formula } 的意思是：把三个 2 相乘，再减去 1。
learn_column_disks = 圆盘数
learn_column_formula = 算式
learn_column_minimum = 最少步数
learn_column_try = 试一试
learn_play = 开始玩
learn_play_disks = 开始玩 { $disks } 个圆盘
learn_legend_heading = 传说
learn_legend_story = 1883 年，爱德华·卢卡斯发明了这个谜题，还给它编了一个故事：一座寺庙里，僧人们正在移动 { $disks } 个金圆盘。等他们移完，世界末日就到了！
learn_legend_time = 别担心，他们要走 { $moves } 步。就算每秒走一步，也需要{ $duration }。
learn_legend_calculator = 用计算器算一算

learn_questions_heading = 常见问题
learn_moving_question = 怎样移动圆盘？
learn_moving_answer = 点一根柱子，拿起最上面的圆盘，再点它要去的地方。也可以直接拖过去。点过棋盘之后，还能用键盘上的 1、2、3。
learn_refused_question = 为什么这一步走不了？
learn_refused_answer = 要么那根柱子是空的，要么你想把大圆盘放到小圆盘上。没走成的不算步数。
learn_middle_question = 一定要用中间的柱子吗？
learn_middle_answer = 要用，除非只有一个圆盘。其他圆盘都在 B 柱等着，最大的圆盘才能去 C 柱。
learn_how_many_question = 应该从几个圆盘开始？
learn_how_many_answer = 三个。等你能用 { $moves } 步完成，就再加一个。游戏里最多有 { $most_disks } 个圆盘，要走 { $most_moves } 步呢！
learn_back_question = 可以把圆盘马上移回去吗？
learn_back_answer = 可以，不过这也算一步。如果用“撤销”退回去，这两步就都不算了。
learn_winning_question = 超过最少步数就算输了吗？
learn_winning_answer = 不算！不管用多久，把整摞圆盘移到 C 柱就是赢。圆盘再乱，也总有办法完成，点“提示”就能看到。

learn_next_heading = 接下来去哪儿
learn_next_course = 一小关一小关地玩，边玩边学诀窍。
learn_next_play = 四个圆盘只要 { $moves } 步就能完成。
learn_strategies_link = 解题方法
learn_next_strategies = 一个思路，多少个圆盘都能解。
learn_solver_link = 求解器
learn_next_solver = 走到一半卡住了？看看下一步怎么走。
