language-name = Svenska
language = Språk
language-automatic = Automatiskt
language-automatic-meaning = Använd enhetens eget språk.
language-failed = Språket { $name } kunde inte hämtas. Kontrollera anslutningen och välj det igen.

list-and = { $first } och { $second }
list-commas = { $first }, { $second }
list-facts = { $first } · { $second }
list-sentences = { $first } { $second }
list-lines =
    { $first }
    { $second }
list-spoken = { $first }. { $second }
labelled = { $label }: { $value }

local-month = { $month ->
    [1] jan.
    [2] feb.
    [3] mars
    [4] apr.
    [5] maj
    [6] juni
    [7] juli
    [8] aug.
    [9] sep.
    [10] okt.
    [11] nov.
   *[12] dec.
}
date-time = { $day } { local-month } { $year } { $hour }:{ $minute }
ordinal = { $place ->
    [1] { $place }:a
    [2] { $place }:a
   *[other] { $place }:e
}
seconds = { $count } s
minutes = { $count } min
count-of = { $number } av { $total }
moves = { $count ->
    [one] { $count } drag
   *[other] { $count } drag
}
hops = { $count ->
    [one] { $count } hopp
   *[other] { $count } hopp
}
turns = { $count ->
    [one] { $count } drag
   *[other] { $count } drag
}
