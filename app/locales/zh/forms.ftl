## Choosing the rules

form_towers = 柱子数
form_rules = 规则
form_rules_choice =
    { $rules ->
        [adjacent] 相邻
        [cyclic] 循环
       *[classic] 经典
    }

## A question before anything is lost

confirm_go_back = 返回

## QR codes

qr_label = 链接的二维码
qr_local_address = 这个地址只能在这台电脑上用。要让别的设备也能打开，请换一个它们能访问的地址来打开本页。
