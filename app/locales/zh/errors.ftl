## Ways out of a page that did not work

lost_play = 去玩汉诺塔
lost_learn = 学学怎么解
lost_solver = 卡住了？看解法

## No such page

not_found_title = 找不到页面 · { -site }
not_found_description = 这个网址没有页面。
not_found_heading = 找不到页面
not_found_advice = 这个网址和 B 柱一样空空的。检查一下有没有写错，或者试试下面这些。

## No connection

offline_title = 没有网络 · { -site }
offline_heading = 没有网络
offline_advice = 这个页面需要联网。下面这些不需要：

## In another site’s frame

framed_advice = 这个页面需要在单独的标签页里打开。
framed_open = 在新标签页中打开

## The server could not answer

error_title = 出了点问题 · { -site }
error_description = 网站暂时无法显示这个页面。
error_heading = 出了点问题
error_reload = 刷新页面，再试一次。
error_busy = 网站现在很忙，请稍后再试。
error_internal = 我们这边出错了。
error_too_slow = 请求超过了 { $seconds } 秒，所以被取消了。
error_cut_short = 请求没有传完就中断了。
error_too_large = 网站一次最多接收 { $mebibytes } MiB。更大的文件请在终端里运行“hanoi check”。
error_form_too_large = 表单没有传完，或者超过了 { $kibibytes } KiB。
error_parameter_too_long = { $name }：太长了。谜题的这一项最多 { $kibibytes } KiB。
error_too_many_classes = 你的网络新建的班级太多了。请等 { $seconds } 秒。
error_store_unavailable = 档案和班级暂时用不了：服务器的数据库出了问题。
error_cross_site = 只能在本站的页面上创建班级。
