pad-title = Halma
pad-needs-script = このページにはJavaScriptが必要です。有効にして再読み込みしてください。

pad-connecting = テーブルを探しています…
pad-code-prompt = テーブルのコードを入力
pad-code-join = 参加
pad-code-unknown = そのコードのテーブルはありません。文字を確認してください。
pad-code-full = そのテーブルは満員です。
pad-code-closed = テーブルは閉じられました。
pad-code-outdated = ゲームが更新されました。再読み込みしてください。

pad-lost = 接続できません。再接続中…
pad-elsewhere = このゲームは別のタブで開いています。
pad-play-here = ここで遊ぶ

pad-your-name = あなたの名前
pad-choose-seat = 色をタップして席につきましょう
pad-watch = 見るだけ
pad-back = 盤にもどる
pad-start = ゲームを始める
pad-seats-open = 全部の席がうまったら始められます。
pad-leave = 席を立つ

pad-seat-free = 空席
pad-seat-yours = あなた
pad-seat-taken = 使用中
pad-seat-computer = CPU
pad-seat-away = 離席中
pad-seat-resigned = 降参

pad-your-turn = あなたの番
pad-turn-of = { $name }の番
pad-paused = ポーズ中
pad-you-win = あなたの勝ち！
pad-wins = { $name }の勝ち！
pad-team-wins = { $name }の勝ち！
pad-draw = 引き分け
pad-over = ゲーム終了

pad-pick-marble = 自分の玉をタップしましょう
pad-pick-piece = 自分のコマをタップしましょう
pad-choose = 行き先をタップしましょう
pad-confirm = 「動かす」を押すか、別の場所をタップ
pad-touch-move = 一度持ったら、必ず動かします
pad-must-pass = 動かせる手がありません
pad-sending = 送信中…
pad-wait = 順番を待ちましょう
pad-watching = 観戦中です
pad-paused-on-tv = 大きな画面でポーズ中です
pad-next-on-tv = 次のゲームは大きな画面で始めてください
pad-away = { $name }は離席中です
pad-asks-undo = { $name }が「待った」をお願いしています
pad-asks-rematch = { $name }がもう一戦をお願いしています
pad-awaiting-votes = ほかの人の返事を待っています

pad-move = 動かす
pad-put-back = もどす
pad-pick-up = 持つ
pad-pass = パス
pad-agree = いいよ
pad-decline = ことわる
pad-cancel = キャンセル
pad-rematch = もう一戦
pad-sit = 席につく
pad-stand-in = コンピューターに任せる

pad-menu = メニュー
pad-close = 閉じる
pad-seats = 名前と席
pad-undo = { $name }の手をもどす
pad-resign = { $name }として降参する
pad-resign-question = { $name }はこのゲームを降参しますか？
pad-resign-confirm = 降参する
pad-rejoin = { $name }として続ける
pad-mute = 音を消す
pad-unmute = 音を出す

pad-react = ひとこと
pad-reaction-hello = よろしく！
pad-reaction-nice_move = うまい！
pad-reaction-oops = しまった！
pad-reaction-thinking = うーん…
pad-reaction-thanks = ありがとう！
pad-reaction-good_game = いい勝負！
pad-says = { $name }：{ $text }
pad-watcher = 観戦者

pad-passed = { $name }は動けないのでパスします
pad-timed-out = { $name }は時間切れです
pad-resigned = { $name }が降参しました
pad-undone = 1手もどしました
pad-declined = { $name }が断りました
pad-stood-in = コンピューターが{ $name }のかわりに動かします
pad-returned = { $name }がもどりました
pad-seat-gone = その席には、今ほかの人がすわりました
pad-too-late = ゲームが先に進みました。もう一度どうぞ
pad-nothing-to-undo = もどせる手がありません
pad-refused = 今はできません

pad-board = 盤
pad-players = プレイヤー
pad-time-left = 残り時間
pad-label-piece = { $from }を選ぶ
pad-label-destination = { $to }へ動かす
pad-moved = { $name }が{ $from }から{ $to }へ動かしました。
pad-label-home = { $name }：{ $total }個中{ $count }個ゴール
pad-label-place = { $name }：{ $count }位
