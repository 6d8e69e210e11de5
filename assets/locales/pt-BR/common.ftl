### Brazilian Portuguese. This translation is model-made and not checked by native speakers.
###
### The player is "você". Chinese Checkers: Damas chinesas. marble, hole, point: bolinha, casa, ponta.
### piece, square, yard: peça, casa, canto. step, hop, chain: passo, salto, sequência. move: jogada.
### target, home: chegada. ladder, rung: escada, degrau. seat: lugar. place in the standings: posição.
### computer's rung: nível. review: revisão. pad: controle.

ok = OK
cancel = Cancelar
close = Fechar
done = Pronto
delete = Apagar
leave = Sair
try-again = De novo
undo = Desfazer
redo = Refazer
hint = Dica
replay = Rever
review = Revisão
share = Compartilhar
rules = Regras
settings = Ajustes
players = Jogadores
new-game = Nova partida
continue = Continuar
resign = Desistir
restart = Recomeçar
quit = Sair
none = Nada
