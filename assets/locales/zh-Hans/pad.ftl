pad-title = Halma
pad-needs-script = 本页面需要JavaScript。请开启后刷新。

pad-connecting = 正在寻找房间…
pad-code-prompt = 请输入房间码
pad-code-join = 加入
pad-code-unknown = 找不到这个房间。请检查字母。
pad-code-full = 房间已满。
pad-code-closed = 房间已关闭。
pad-code-outdated = 游戏已更新，请刷新页面。

pad-lost = 没有连接，正在重试…
pad-elsewhere = 这盘棋已在另一个标签页中打开。
pad-play-here = 在这里下

pad-your-name = 你的名字
pad-choose-seat = 点一种颜色入座
pad-watch = 只观战
pad-back = 返回棋盘
pad-start = 开始对局
pad-seats-open = 坐满后就可以开始。
pad-leave = 离座

pad-seat-free = 空位
pad-seat-yours = 你的
pad-seat-taken = 有人
pad-seat-computer = 电脑
pad-seat-away = 暂离
pad-seat-resigned = 已认输

pad-your-turn = 轮到你了
pad-turn-of = 轮到{ $name }
pad-paused = 已暂停
pad-you-win = 你赢了！
pad-wins = { $name }赢了！
pad-team-wins = { $name }赢了！
pad-draw = 和棋
pad-over = 对局结束

pad-pick-marble = 点一颗你的弹珠
pad-pick-piece = 点一颗你的棋子
pad-choose = 点它要去的位置
pad-confirm = 按“走棋”，或点别的位置
pad-touch-move = 拿起来就必须走
pad-must-pass = 你无棋可走
pad-sending = 正在发送…
pad-wait = 还没轮到你，请稍等
pad-watching = 你正在观战
pad-paused-on-tv = 对局已在大屏幕上暂停
pad-next-on-tv = 请在大屏幕上开始下一局
pad-away = { $name }暂时离开了
pad-asks-undo = { $name }想悔棋
pad-asks-rematch = { $name }想再来一局
pad-awaiting-votes = 正在等其他人同意

pad-move = 走棋
pad-put-back = 放回
pad-pick-up = 拿起
pad-pass = 轮空
pad-agree = 同意
pad-decline = 不同意
pad-cancel = 取消
pad-rematch = 再来一局
pad-sit = 入座
pad-stand-in = 交给电脑

pad-menu = 菜单
pad-close = 关闭
pad-seats = 名字和座位
pad-undo = 替{ $name }悔棋
pad-resign = 替{ $name }认输
pad-resign-question = { $name }要认输吗？
pad-resign-confirm = 认输
pad-rejoin = 以{ $name }的身份继续下
pad-mute = 关闭声音
pad-unmute = 打开声音

pad-react = 说句话
pad-reaction-hello = 你好！
pad-reaction-nice_move = 好棋！
pad-reaction-oops = 哎呀！
pad-reaction-thinking = 让我想想…
pad-reaction-thanks = 谢谢！
pad-reaction-good_game = 下得真过瘾！
pad-says = { $name }：{ $text }
pad-watcher = 观众

pad-passed = { $name }无棋可走，轮空一次
pad-timed-out = { $name }超时了
pad-resigned = { $name }认输了
pad-undone = 悔了一步棋
pad-declined = { $name }不同意
pad-stood-in = 现在由电脑替{ $name }下棋
pad-returned = { $name }回来了
pad-seat-gone = 这个座位刚被别人坐了
pad-too-late = 局面已经变了，请重试
pad-nothing-to-undo = 没有可悔的棋
pad-refused = 现在不能这样做

pad-board = 棋盘
pad-players = 玩家
pad-time-left = 剩余时间
pad-label-piece = 选择{ $from }
pad-label-destination = 走到{ $to }
pad-moved = { $name }从{ $from }走到{ $to }。
pad-label-home = { $name }：{ $total }颗中已有{ $count }颗到达终点
pad-label-place = { $name }：第{ $count }名
