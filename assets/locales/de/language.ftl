language-name = Deutsch
language = Sprache
language-automatic = Automatisch
language-automatic-meaning = Die Sprache dieses Geräts verwenden.
language-failed = Die Sprache { $name } konnte nicht geladen werden. Prüfe die Verbindung und wähle sie noch einmal.

list-and = { $first } und { $second }
list-commas = { $first }, { $second }
list-facts = { $first } · { $second }
list-sentences = { $first } { $second }
list-lines =
    { $first }
    { $second }
list-spoken = { $first }. { $second }
labelled = { $label }: { $value }

local-month = { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
date-time = { $day }. { local-month } { $year }, { $hour }:{ $minute }
ordinal = { $place }.
seconds = { $count } s
minutes = { $count } Min.
count-of = { $number } von { $total }
moves = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
hops = { $count ->
    [one] { $count } Sprung
   *[other] { $count } Sprünge
}
turns = { $count ->
    [one] { $count } Zug
   *[other] { $count } Züge
}
