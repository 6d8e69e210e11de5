### Japanese. This translation is model-made and not checked by native speakers.
###
### Sentences are in です・ます. Halma: ハルマ. Chinese Checkers: ダイヤモンドゲーム.
### marble, hole: 玉, 穴. piece, square: コマ, マス. point, yard: 陣地. target, home: ゴール.
### step: 1歩. hop, chain: ジャンプ, 連続ジャンプ. move: 手. ladder, rung: はしご, 踏み台.
### seat: 席. undo: 待った. computer's rung: レベル. review: ふり返り. record: 棋譜.

ok = OK
cancel = キャンセル
close = 閉じる
done = 完了
delete = 削除
leave = 退出
try-again = もう一度
undo = 待った
redo = 1手進む
hint = ヒント
replay = リプレイ
review = ふり返り
share = 共有
rules = ルール
settings = 設定
players = プレイヤー
new-game = はじめから
continue = つづきから
resign = 降参
restart = やり直す
quit = 終了
none = なし
