language-name = 日本語
language = 言語
language-automatic = 自動
language-automatic-meaning = この端末の言語を使います。
language-failed = 言語「{ $name }」をダウンロードできませんでした。接続を確認して、もう一度選んでください。

list-and = { $first }と{ $second }
list-commas = { $first }、{ $second }
list-facts = { $first } · { $second }
list-sentences = { $first }{ $second }
list-lines =
    { $first }
    { $second }
list-spoken = { $first }。{ $second }
labelled = { $label }：{ $value }

date-time = { $year }年{ $month }月{ $day }日 { $hour }:{ $minute }
ordinal = { $place }位
seconds = { $count }秒
minutes = { $count }分
count-of = { $number } / { $total }
moves = { $count }手
hops = ジャンプ{ $count }回
turns = { $count }手
