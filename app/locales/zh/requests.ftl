request_unreachable = 连不上网站。

request_busy = 网站现在很忙。请稍后再试。
request_internal = 我们这边出了点问题。
request_store_unavailable = 档案和班级暂时用不了。
request_too_slow = 等的时间太长，连接中断了。
request_too_many = 你所在的网络尝试的次数太多了。请等一分钟。
request_too_large = 内容太多了，网站一次收不下。
request_bad_body = 发送的内容不完整，或者太长了。
request_cross_site = 只有本网站的页面才能修改档案或班级。
request_refused = 网站没有接受这次操作（{ $code }）。

request_signed_out = 你还没有登录。
request_wrong_code = 没有档案使用这个登录码。请检查每个字母和数字，看看有没有写错或漏掉。
request_profile_full = 你的档案满了，存不下这项成绩。
request_not_solved = 网站无法确认这一局已经完成。

request_no_class = 没有班级使用这个班级码。可能是输错了，也可能是班级被老师删除了，或者因为 { $days } 天没人使用而被删除了。
request_wrong_key = 这不是这个班级的密钥。请使用最新的完整私密链接。
request_wrong_card = 这个班级里没有这张卡片。再看一看，或者问问老师。
request_not_a_pupil = 这台设备上你不在这个班级里。老师可能给你换了新卡片，或者把你的昵称从名单里去掉了。
request_class_closed = 这个班级现在不让新学生加入。请老师点“开放加入”。
request_class_full = 这个班级满了，最多只能有 { $pupils } 名学生。
request_pupil_full = 班级为每名学生保存的各局，加起来最多 { $moves } 步。
request_game_too_long = 班级里的一局最多只能走 { $moves } 步。
request_illegal_move = 这一局里有一步不符合规则。
