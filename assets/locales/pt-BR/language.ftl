language-name = Português (Brasil)
language = Idioma
language-automatic = Automático
language-automatic-meaning = Usar o idioma deste aparelho.
language-failed = Não foi possível baixar o idioma { $name }. Confira a conexão e escolha de novo.

list-and = { $first } e { $second }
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
    [2] fev.
    [3] mar.
    [4] abr.
    [5] mai.
    [6] jun.
    [7] jul.
    [8] ago.
    [9] set.
    [10] out.
    [11] nov.
   *[12] dez.
}
date-time = { $day } de { local-month } de { $year }, { $hour }:{ $minute }
ordinal = { $place }º
seconds = { $count } s
minutes = { $count } min
count-of = { $number } de { $total }
moves = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
hops = { $count ->
    [0] { $count } saltos
    [one] { $count } salto
   *[other] { $count } saltos
}
turns = { $count ->
    [0] { $count } jogadas
    [one] { $count } jogada
   *[other] { $count } jogadas
}
