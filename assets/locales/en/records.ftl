### Why a saved game cannot be opened. Each is the $reason after a colon, as in "x.ron cannot be opened: …".
### A record is a game written down. $text is quoted from it. $known lists words of its format, which stay English.

record-too-large = the record is larger than { $limit } MB
record-too-long = the record has more than { $limit } moves
record-newer = the record is from a newer release of the game (format version { $version })
record-version-zero = record versions start at 1
record-empty = the record is empty
record-not-a-game = this is not a saved game, a link to one or a list of moves
record-cut-short = the record stops before its end; was it cut short?
record-not-utf-8 = this is not UTF-8 text; save the file as UTF-8
# $advice is always English. A translation should say that the record is written wrongly, and add it in brackets.
record-syntax = { $advice }
record-line = line { $line }: { $reason }
record-damaged-link = the link is incomplete or damaged
record-no-variant = there is no variant "{ $text }"; choose from { $known }
record-no-option = there is no option "{ $text }"; choose from { $known }
record-option-twice = option "{ $text }" is given twice
record-option-value = option { $name } takes { $first } or { $last }, not "{ $text }"
record-start = start position: { $reason }
# "first" is a field of the record: the seat that began.
record-first = first is { $first }, but the seats are 1 to { $seats }
record-move = move { $number } ("{ $text }"): { $reason }
# "pass" and "timeout" are words of the format.
record-not-a-move = "{ $text }" is not a move: write two cells as in d1-e5, or pass, or timeout
record-no-cell = there is no cell "{ $text }" on this board
record-position-seat = a position ends with a space and the seat to move, from 1 to { $seats }
# Here a set is the pieces of one colour.
record-position-sets = the position has { $found } sets, but the variant has { $needed }
record-position-pieces = set { $set } has { $found } pieces, but needs { $needed }
record-position-shared = two pieces stand on { $cell }
record-bad-id = an id starts with a digit, and has at most { $limit } digits, small letters and dashes
record-seat = seat { $seat }: { $reason }
record-time-left = the turn in progress after { $turns } turns has an impossible time left
record-touched = the turn in progress after { $turns } turns has touched a piece that cannot move
record-no-such-turn = a turn is in progress after { $turns } turns, but the game is shorter
record-no-seat = { $variant } has no such seat
record-no-color = "{ $text }" is not a colour; use { $known }
record-no-player = "{ $text }" is not a player; use { $known }
record-turn-too-long = a turn lasts { $limit } seconds at most
