# Swapped, since these are insults or slang: 狐狸, 乌龟, 海豹, 羊驼, 熊, and 狼 after 色.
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
        [Fox] 浣熊
        [Owl] 猫头鹰
        [Panda] 熊猫
        [Tiger] 老虎
        [Koala] 考拉
        [Dolphin] 海豚
        [Penguin] 企鹅
        [Rabbit] 小兔
        [Falcon] 猎鹰
        [Turtle] 鲸鱼
        [Zebra] 斑马
        [Lion] 狮子
        [Gecko] 壁虎
        [Puffin] 海鹦
        [Badger] 蜜獾
        [Deer] 小鹿
        [Seal] 海狮
        [Swan] 天鹅
        [Wolf] 雪豹
        [Robin] 知更鸟
        [Llama] 骆驼
        [Hedgehog] 刺猬
        [Squirrel] 松鼠
        [Parrot] 鹦鹉
        [Eagle] 雄鹰
        [Bear] 北极熊
        [Lynx] 山猫
        [Octopus] 章鱼
        [Kangaroo] 袋鼠
       *[Bee] 蜜蜂
    }
