language-name = Русский
language = Язык
language-automatic = Авто
language-automatic-meaning = Использовать язык этого устройства.
language-failed = Не удалось загрузить язык «{ $name }». Проверь соединение и выбери его ещё раз.

list-and = { $first } и { $second }
list-commas = { $first }, { $second }
list-facts = { $first } · { $second }
list-sentences = { $first } { $second }
list-lines =
    { $first }
    { $second }
list-spoken = { $first }. { $second }
labelled = { $label }: { $value }

local-month = { $month ->
    [1] янв.
    [2] февр.
    [3] марта
    [4] апр.
    [5] мая
    [6] июня
    [7] июля
    [8] авг.
    [9] сент.
    [10] окт.
    [11] нояб.
   *[12] дек.
}
date-time = { $day } { local-month } { $year }, { $hour }:{ $minute }
ordinal = { $place }-е
seconds = { $count } с
minutes = { $count } мин
count-of = { $number } из { $total }
moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
hops = { $count ->
    [one] { $count } прыжок
    [few] { $count } прыжка
   *[many] { $count } прыжков
}
turns = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
