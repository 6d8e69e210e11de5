### Simplified Chinese. This translation is model-made and not checked by native speakers.
###
### The player is 你. Halma: 正方跳棋. Chinese Checkers: 中国跳棋. marble, hole: 弹珠, 孔.
### piece, square: 棋子, 格子. point, yard: 营地. target: 终点. home: 到达终点.
### step, hop, chain: 平移, 跳, 连跳. move: 步. distance: 格. ladder, rung: 桥, 跳板.
### seat: 座位. undo: 悔棋. computer's rung: 级. review: 复盘. record: 棋谱. table: 房间.

ok = 确定
cancel = 取消
close = 关闭
done = 完成
delete = 删除
leave = 离开
try-again = 重试
undo = 悔棋
redo = 恢复
hint = 提示
replay = 回放
review = 复盘
share = 分享
rules = 规则
settings = 设置
players = 玩家
new-game = 新对局
continue = 继续
resign = 认输
restart = 重新开始
quit = 退出
none = 无
