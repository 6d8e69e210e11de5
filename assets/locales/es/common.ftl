### Spanish. This translation is model-made and not checked by native speakers.
###
### The player is "tú", in words that Spain and Latin America share. Chinese Checkers: Damas chinas.
### marble, hole, point: canica, hoyo, punta. piece, square, yard: ficha, casilla, esquina.
### step, hop, chain: paso, salto, cadena. move: jugada. target, home: meta. ladder, rung: escalera, peldaño.
### seat: asiento. place in the standings: puesto. computer: máquina. its rung: nivel. review: repaso.

ok = Aceptar
cancel = Cancelar
close = Cerrar
done = Listo
delete = Borrar
leave = Salir
try-again = Reintentar
undo = Deshacer
redo = Rehacer
hint = Pista
replay = Repetición
review = Repaso
share = Compartir
rules = Reglas
settings = Ajustes
players = Jugadores
new-game = Nueva partida
continue = Continuar
resign = Rendirse
restart = Reiniciar
quit = Salir
none = Nada
