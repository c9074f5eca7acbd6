checker_error_on_line = 第 { $line } 行：{ $why }
checker_error_not_a_move = 看不懂“{ $text }”是哪一步。请写成“A 到 C”或“圆盘 1 从 A 到 C”这样，同一行不要写别的。如果这一行不是步骤，请删掉。
checker_error_no_moves = “{ $text }”不是步骤，其他行里也找不到步骤。每一步请写成“A 到 C”这样。
checker_error_unknown_tower = 没有叫“{ $name }”的柱子。现有的柱子是：{ $known }。如果应该有更多，请选好柱子数。
checker_error_not_strict = 严格模式下没有叫“{ $name }”的柱子，柱子要从 A 或 1 数起。
checker_error_one_tower = 这一步只有数字 { $number } 和一根柱子 { $tower }。请写出两根柱子，比如“A 到 C”；或者写明这个数字是圆盘，比如“圆盘 { $number } 到 { $tower }”。
checker_error_no_destination_column = 这张表有“从”这一列，却没有“到”这一列，不知道圆盘要移到哪里。
checker_error_no_destination = 这一行的“到”那一格是空的。
checker_error_not_text = 这不是文本文件，或者是没有字节顺序标记的 UTF-16 文件。请另存为 UTF-8 编码的纯文本或 CSV，再试一次。
checker_error_out_of_memory = 步骤太多，内存不够用了。

checker_error_task_incomplete = 任务需要填上圆盘数和目标。
checker_error_nothing_sent = 请粘贴步骤，或者选一个文件。
checker_error_empty_file = 这个文件是空的。
checker_error_other_form = 提交的不是这个页面的表单。
checker_error_too_many_files = 网站一次最多批改 { $files } 个文件。如果更多，请在终端里运行“hanoi check --csv”。
