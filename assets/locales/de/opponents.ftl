character-name-hare = Hase
character-name-sheep = Schaf
character-name-beaver = Biber
character-name-badger = Dachs
character-name-fox = Fuchs
character-name-crab = Krabbe

character-style-hare = Prescht vor und holt den Rest später.
character-style-sheep = Hält die Herde zusammen.
character-style-beaver = Baut Leitern und springt sie entlang.
character-style-badger = Verbaut dir die besten Sprünge.
character-style-fox = Borgt sich deine Leitern.
character-style-crab = Läuft seitlich außen herum.
