language-name = 简体中文
language = 语言
language-automatic = 自动
language-automatic-meaning = 使用本设备的语言。
language-failed = 无法下载语言“{ $name }”。请检查网络后重新选择。

list-and = { $first }和{ $second }
list-commas = { $first }、{ $second }
list-facts = { $first } · { $second }
list-sentences = { $first }{ $second }
list-lines =
    { $first }
    { $second }
list-spoken = { $first }。{ $second }
labelled = { $label }：{ $value }

date-time = { $year }年{ $month }月{ $day }日 { $hour }:{ $minute }
ordinal = 第{ $place }
seconds = { $count }秒
minutes = { $count }分钟
count-of = { $number } / { $total }
moves = { $count }步
hops = { $count }跳
turns = { $count }步
