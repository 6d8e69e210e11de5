trouble-computer = コンピューターが{ $name }を動かせないので、かわりに操作してください：{ $reason }
trouble-review = ふり返りに失敗しました：{ $reason }

store-newer = { $file }は新しいバージョンのHalmaのものなので、そのままにします
store-set-aside = { $file }はこわれているため、{ $kept_as }として別に残しました：{ $reason }
store-damaged = { $file }はこわれているため、そのままにします：{ $reason }
store-unreadable = { $file }は読めないため、そのままにします：{ $reason }
store-wrong-value = { $file }の{ $fields }の値が正しくありません。ほかの内容は残します
store-wrong-value-set-aside = { $file }の{ $fields }の値が正しくありません。ほかの内容は残し、元のファイルは{ $kept_as }として保存しました
store-undeletable = { $file }を削除できません：{ $reason }
store-unlistable = フォルダー「{ $folder }」の一覧を読めません：{ $reason }
store-cannot-save = 保存できませんが、ゲームは続けられます：{ $reason }

file-newer = 新しいバージョンのHalmaのファイルです
file-too-large = ファイルが大きすぎます
file-syntax = { $line }行目を読み取れません
backup-damaged = Halmaのバックアップではないか、こわれています：{ $reason }
backup-game-damaged = { $number }番目のゲームがこわれています：{ $reason }
browser-storage-blocked = ブラウザがこのサイトの保存を許可していません
browser-storage-full = ブラウザのこのサイト用の保存領域がいっぱいです

backup-too-large = バックアップは{ $limit } MBまでです。先にゲームをいくつか削除してください
backup-restored = バックアップを復元しました（ゲーム{ $count }件）
backup-not-restored = { $file }を復元できません。何も変更していません：{ $reason }
open-file-failed = { $file }を開けません：{ $reason }
open-link-failed = リンクを開けません：{ $reason }
open-pasted-failed = 貼りつけたテキストを開けません：{ $reason }
link-is-behind = このゲームは、リンクが作られたときより先に進んでいます
file-unreadable = { $file }を読めません：{ $reason }
file-saved = { $file }として保存しました
file-not-saved = { $file }を保存できません：{ $reason }
file-kind = Halmaのゲームまたはバックアップ
file-no-dialog = ファイル選択画面を開けませんでした。LinuxではzenityかXDGデスクトップポータルが必要です。かわりに、ゲームをリンクとしてコピーして貼りつけることもできます。
file-no-gesture = ブラウザでファイルを選ぶには、マウス、タッチ、キーボードを使ってください
link-copied = リンクをコピーしました
link-copied-without-site = コピーしました。Halmaのサイトのアドレスの後ろにつけるか、「リンクを貼る」を使ってください
clipboard-empty = クリップボードが空です。先にゲームのリンクをコピーしてください

set-sound-damaged = 音声ファイル{ $file }がこわれています。
set-bad-name = そのセットはありません（{ $reason }）。
set-board-failed = 盤を表示できません：{ $reason }。
set-unknown = 「{ $set }」というセットはありません。使えるセット：{ $known }。
set-failed = セット「{ $set }」を表示できません：{ $reason }。
set-file-missing = { $file }が見つかりません
set-file-not-downloaded = { $file }をダウンロードできませんでした
set-file-not-read = { $file }を読めませんでした
set-file-damaged = { $file }がこわれています（{ $detail }）
