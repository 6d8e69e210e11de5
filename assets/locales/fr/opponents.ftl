character-name-hare = Lièvre
character-name-sheep = Mouton
character-name-beaver = Castor
character-name-badger = Blaireau
character-name-fox = Renard
character-name-crab = Crabe

character-style-hare = Fonce devant, et verra le reste plus tard.
character-style-sheep = Garde son troupeau groupé.
character-style-beaver = Construit des échelles, puis y grimpe.
character-style-badger = Bloque tes meilleurs sauts.
character-style-fox = Emprunte tes échelles.
character-style-crab = Passe par le côté.
