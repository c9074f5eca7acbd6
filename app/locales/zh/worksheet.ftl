## The page and its form

worksheet_page_title = 汉诺塔学习单（附参考答案）
worksheet_description = 可打印的汉诺塔学习单，分三个级别，附参考答案。换一个编号，就有新题目。
worksheet_title = 学习单
worksheet_level = 级别
worksheet_level_young = 7 到 10 岁
worksheet_level_middle = 11 到 14 岁
worksheet_level_older = 更高年级
worksheet_level_option = 第 { $level } 级：{ $ages }
worksheet_no_such_level = 没有{ $typed }这个级别。请选一个。
worksheet_number = 学习单编号
worksheet_another = 换一份
worksheet_help = 编号相同，题目就相同。最后一页是参考答案，不要发下去。

## The first sheet

worksheet_label = 第 { $level } 级，编号 { $sheet }
worksheet_heading = 汉诺塔
worksheet_name = 姓名
worksheet_date = 日期
worksheet_rules = 把整摞圆盘从 A 柱移到 C 柱。每次只移一个，只能拿最上面的，大的不能压在小的上面。
worksheet_item = <strong>{ $topic }。</strong>{ $text }
worksheet_record_topic = 玩一玩，记一记
worksheet_record_question = 数一数你走了几步。
worksheet_record_answer = 最少步数分别是 { $counts }。
worksheet_table_disks = 圆盘数
worksheet_table_first_try = 第一次尝试
worksheet_table_best = 我的最好成绩
worksheet_table_class_best = 全班最少步数
worksheet_predict_topic = 预测
worksheet_predict_question = 不动圆盘，想一想：{ $stacks } 个圆盘各要走多少步？
worksheet_predict_answer = { $counts } 步。
worksheet_rule_topic = 规律
worksheet_rule_question = 怎样从一个最少步数得到下一个？
worksheet_rule_answer = 乘 2，再加 1。
worksheet_formula_question = { worksheet_rule_question }你能写出 n 个圆盘的公式吗？
worksheet_formula_answer = { worksheet_rule_answer }n 个圆盘要 2ⁿ − 1 步。
worksheet_why_topic = 理由
worksheet_why_question = 会移 3 个圆盘，对移 4 个有什么帮助？
worksheet_why_rule_question = { worksheet_why_question }用它来解释你的规律。
worksheet_why_answer = 先移开三个圆盘（{ $three } 步），再移最大的（1 步），最后把三个移回来（{ $three } 步）。一共 { $four } 步。
worksheet_recurrence_question = 设 n 个圆盘的最少步数为 M(n)。用 M(n) 表示 M(n + 1)，并说明为什么不能更少。
worksheet_recurrence_answer = M(n + 1) = 2M(n) + 1。最大的圆盘第一次移动之前，其余 n 个必须全部移到同一根柱子上；它最后一次移动之后，这 n 个又要全部再移一遍。
worksheet_proof_topic = 证明
worksheet_proof_question = 求 M(n) 的通项公式，并用数学归纳法证明。
worksheet_proof_answer = M(n) = 2ⁿ − 1。n = 1 时成立。假设对 n 成立，则 M(n + 1) = 2(2ⁿ − 1) + 1 = 2ⁿ⁺¹{ "\u00A0−\u00A0" }1。
worksheet_temple_topic = 小寺庙
worksheet_temple_days_question = 一位僧人有 { $disks } 个圆盘，每天走一步。他要多少天才能搬完？
worksheet_temple_days_answer = { $days } 天。
worksheet_temple_seconds_question = 一位僧人有 { $disks } 个圆盘，每秒走一步。他要多久才能搬完？请用合适的单位。
worksheet_temple_seconds_answer = { $seconds } 秒（{ $time }）。
worksheet_legend_topic = 传说
worksheet_legend = 据说，僧人们搬完 64 个圆盘的那天，就是世界末日。
worksheet_legend_guess_question = { worksheet_legend }他们每秒走一步。猜一猜：要一天、一年，还是更久？
worksheet_legend_estimate_question = { worksheet_legend }估一估：每秒走一步，要搬多少年？
worksheet_legend_answer = { $moves } 步需要{ $time }，是{ $comparison }。

## The second sheet, and the key

worksheet_finish_heading = 从这里接着走
worksheet_finish_task = 用最少步数把所有圆盘移到 C 柱。每一步这样写：A → C。
worksheet_fewest_moves = 最少步数
worksheet_key_heading = 参考答案
worksheet_one_solution = 每道题的最短解法都只有一种。
worksheet_solution_length = ({ $letter }) { count_moves }。
