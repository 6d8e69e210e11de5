character-name-hare = Liebre
character-name-sheep = Oveja
character-name-beaver = Castor
character-name-badger = Tejón
character-name-fox = Zorro
character-name-crab = Cangrejo

character-style-hare = Sale disparada y deja el resto para luego.
character-style-sheep = Mantiene unido el rebaño.
character-style-beaver = Construye escaleras y salta por ellas.
character-style-badger = Te bloquea los mejores saltos.
character-style-fox = Toma prestadas tus escaleras.
character-style-crab = Da un rodeo por el lado.
