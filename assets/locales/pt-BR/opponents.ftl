character-name-hare = Lebre
character-name-sheep = Ovelha
character-name-beaver = Castor
character-name-badger = Texugo
character-name-fox = Raposa
character-name-crab = Siri

character-style-hare = Dispara na frente e deixa o resto para depois.
character-style-sheep = Mantém o rebanho unido.
character-style-beaver = Monta escadas e sai saltando por elas.
character-style-badger = Bloqueia seus melhores saltos.
character-style-fox = Pega suas escadas emprestadas.
character-style-crab = Dá a volta pelo lado.
