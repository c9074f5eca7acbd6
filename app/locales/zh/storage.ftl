storage_cannot_save = 这个浏览器的存储空间满了，或者被关闭了。你可以继续玩，但离开这个页面后，新的游戏和最好成绩就没有了。
storage_damaged = 有一局存档或一项最好成绩损坏了，所以没有显示。

storage_profile_revoked = 另一台设备让这个浏览器退出了登录，或者档案被删除了。
storage_profile_deleted = 你的档案已删除。
storage_profile_not_deleted = 你的档案没有删除成功。请再试一次。
