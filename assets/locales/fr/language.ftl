language-name = Français
language = Langue
language-automatic = Automatique
language-automatic-meaning = Utiliser la langue de cet appareil.
language-failed = Impossible de télécharger la langue « { $name } ». Vérifie la connexion, puis choisis-la à nouveau.

list-and = { $first } et { $second }
list-commas = { $first }, { $second }
list-facts = { $first } · { $second }
list-sentences = { $first } { $second }
list-lines =
    { $first }
    { $second }
list-spoken = { $first }. { $second }
labelled = { $label } : { $value }

local-month = { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
}
date-time = { $day ->
    [1] { $day }er { local-month } { $year }, { $hour }:{ $minute }
   *[other] { $day } { local-month } { $year }, { $hour }:{ $minute }
}
ordinal = { $place ->
    [1] { $place }er
   *[other] { $place }e
}
seconds = { $count } s
minutes = { $count } min
count-of = { $number } sur { $total }
moves = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}
hops = { $count ->
    [one] { $count } saut
   *[other] { $count } sauts
}
turns = { $count ->
    [one] { $count } tour
   *[other] { $count } tours
}
