character-name-hare = Haren
character-name-sheep = Fåret
character-name-beaver = Bävern
character-name-badger = Grävlingen
character-name-fox = Räven
character-name-crab = Krabban

character-style-hare = Rusar före och tar resten sedan.
character-style-sheep = Håller ihop flocken.
character-style-beaver = Bygger stegar och hoppar längs dem.
character-style-badger = Blockerar dina bästa hopp.
character-style-fox = Lånar dina stegar.
character-style-crab = Går runt längs kanten.
