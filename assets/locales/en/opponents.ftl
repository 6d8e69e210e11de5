## The computer's characters. Each is an animal, and its name stands where a player's name would.

character-name-hare = Hare
character-name-sheep = Sheep
character-name-beaver = Beaver
character-name-badger = Badger
character-name-fox = Fox
character-name-crab = Crab

## How each character plays, in one line under its face. A ladder is a row of pieces to hop along.

character-style-hare = Dashes ahead, and leaves the rest for later.
character-style-sheep = Keeps the flock together.
character-style-beaver = Builds ladders, then hops along them.
character-style-badger = Blocks your best hops.
character-style-fox = Borrows your ladders.
character-style-crab = Goes round by the side.
