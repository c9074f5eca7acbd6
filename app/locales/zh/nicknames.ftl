nickname = { nickname_colour }{ nickname_animal }
nickname_colour =
    { $colour ->
        [Blue] 天蓝
        [Green] 翠绿
        [Red] 火红
        [Orange] 橙色
        [Purple] 紫色
        [Pink] 粉色
        [Silver] 银色
        [Gold] 金色
        [Teal] 青色
        [Amber] 琥珀
       *[Coral] 珊瑚
    }
nickname_animal =
    { $animal ->
        [Otter] 水獭
        [Cheetah] 猎豹
        [Owl] 猫头鹰
        [Panda] 熊猫
        [Tiger] 老虎
        [Koala] 考拉
        [Dolphin] 海豚
        [Penguin] 企鹅
        [Hummingbird] 蜂鸟
        [Falcon] 猎鹰
        [Seahorse] 海马
        [Meerkat] 狐獴
        [Lion] 狮子
        [Firefly] 萤火虫
        [Albatross] 信天翁
        [Wombat] 袋熊
        [Bison] 野牛
        [Narwhal] 独角鲸
        [Swan] 天鹅
        [Puma] 美洲狮
        [Nightingale] 夜莺
        [Jaguar] 美洲豹
        [Hedgehog] 刺猬
        [Squirrel] 松鼠
        [Lark] 云雀
        [Eagle] 雄鹰
        [Condor] 神鹰
        [Lynx] 山猫
        [Pelican] 鹈鹕
        [Kangaroo] 袋鼠
       *[Bee] 蜜蜂
    }
