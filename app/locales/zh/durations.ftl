duration_none = 0 秒

duration_amount =
    { $unit ->
        [nanosecond] { $amount } 纳秒
        [microsecond] { $amount } 微秒
        [millisecond] { $amount } 毫秒
        [second] { $amount } 秒
        [minute] { $amount } 分钟
        [hour] { $amount } 小时
        [day] { $amount } 天
       *[year] { $amount } 年
    }

duration_named_years = { $amount }年
duration_two_units = { $larger } { $smaller }
duration_about = 约 { $time }

duration_yardstick =
    { $yardstick ->
        [life] 人的一生（{ $years } 年）
        [pyramid] 胡夫金字塔年龄
        [dinosaurs] 恐龙灭绝至今年数
       *[universe] 宇宙年龄
    }

duration_as_long_as = 差不多{ duration_yardstick }那么长
duration_times = { duration_yardstick }的约 { $amount } 倍
duration_named_times = { duration_yardstick }的约 { $amount }倍
