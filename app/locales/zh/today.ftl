today_page_title = 汉诺塔每日一题
today_page_description = 每天一个汉诺塔随机局面，大家的都一样。星期一简单，星期日难。你能找到最短的走法吗？
today_name = 每日一题
today_hardness = 难度 { $difficulty }/7
today_mission = 大家拿到的都是这个局面。你能找到最短的走法吗？
today_other_days = 其他日子
today_day_before = 前一天
today_new_day = 新的一天开始了。
today_play_new = 玩今天的题
today_back_to_today = 今天的题
today_week_gets_harder = 星期一的题最简单，星期日的最难。

today_date = { $year } 年 { today_month } { $day } 日，{ today_weekday }
today_weekday =
    { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
today_month = { $month } 月
today_no_such_day = 日历上没有 { $year } 年 { $month } 月 { $day } 日。
today_unreadable_date = 请按年、月、日的顺序写日期，比如 2027-01-31。
today_shown_instead = 先来做今天的题吧。

today_best = 你的最好成绩：{ $moves } 步，用时 { $time }
today_copy = 复制成绩
today_copied = 已复制，不会透露你的走法。
today_not_copied = 这个浏览器不让复制，成绩就放在下面了。
today_result_heading = { -site } { $year }-{ $month }-{ $day } { $stars }
today_result = 走了 { $moves } 步，用时 { $time }。最少步数是 { $minimum }。
today_result_with_hint = 走了 { $moves } 步，用时 { $time }，用过提示。最少步数是 { $minimum }。
