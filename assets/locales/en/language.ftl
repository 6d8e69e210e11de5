### The language itself: its name, and how it writes lists, dates and amounts.

# The name of this language, in itself. It stays on one line, with no placeables.
language-name = English
language = Language
language-automatic = Automatic
language-automatic-meaning = Use this device's own language.
language-failed = The language { $name } could not be downloaded. Check the connection, and choose it again.
# A message whose id starts with "local-" is a helper for this language alone, and is not translated.
# This one gives the words for SPELLED(). A translation can simply write the digits.
local-numbers = no, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve

## Lists are built two items at a time. $first may be a list already.

list-and = { $first } and { $second }
list-commas = { $first }, { $second }
list-facts = { $first } · { $second }
# Two whole sentences, each with its full stop.
list-sentences = { $first } { $second }
list-lines =
    { $first }
    { $second }
# Two texts with no full stop between them yet.
list-spoken = { $first }. { $second }
labelled = { $label }: { $value }

## Dates and amounts

# $month is 1 to 12. $hour (00 to 23) and $minute have two digits each.
date-time = { $day } { local-month } { $year }, { $hour }:{ $minute }
local-month = { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
# A place in the standings, 1 to 6. There is room for three letters.
ordinal = { $place ->
    [1] { $place }st
    [2] { $place }nd
    [3] { $place }rd
   *[other] { $place }th
}
seconds = { $count } s
minutes = { $count } min
count-of = { $number } of { $total }
moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
hops = { $count ->
    [one] { $count } hop
   *[other] { $count } hops
}
turns = { $count ->
    [one] { $count } turn
   *[other] { $count } turns
}
