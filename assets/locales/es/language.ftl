language-name = Español
language = Idioma
language-automatic = Automático
language-automatic-meaning = Usar el idioma de este dispositivo.
language-failed = No se pudo descargar el idioma { $name }. Revisa la conexión y vuelve a elegirlo.

list-and = { $first } y { $second }
list-commas = { $first }, { $second }
list-facts = { $first } · { $second }
list-sentences = { $first } { $second }
list-lines =
    { $first }
    { $second }
list-spoken = { $first }. { $second }
labelled = { $label }: { $value }

local-month = { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sept
    [10] oct
    [11] nov
   *[12] dic
}
date-time = { $day } { local-month } { $year }, { $hour }:{ $minute }
ordinal = { $place }.º
seconds = { $count } s
minutes = { $count } min
count-of = { $number } de { $total }
moves = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}
hops = { $count ->
    [one] { $count } salto
   *[other] { $count } saltos
}
turns = { $count ->
    [one] { $count } turno
   *[other] { $count } turnos
}
