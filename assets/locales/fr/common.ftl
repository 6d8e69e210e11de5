### French. This translation is model-made and not checked by native speakers.
###
### The player is "tu". Chinese Checkers: Dames chinoises. marble, hole, point: bille, trou, pointe.
### piece, square, yard: pion, case, camp. step, hop, chain: pas, saut, enchaînement. move: coup.
### target: arrivée. ladder, rung: échelle, barreau. seat: place. place in the standings: rang.
### computer's rung: niveau. review: bilan. A no-break space stands before : ; ! ? and inside « ».

ok = OK
cancel = Annuler
close = Fermer
done = Terminé
delete = Supprimer
leave = Quitter
try-again = Réessayer
undo = Annuler
redo = Rétablir
hint = Indice
replay = Revoir
review = Bilan
share = Partager
rules = Règles
settings = Réglages
players = Joueurs
new-game = Nouvelle partie
continue = Continuer
resign = Abandonner
restart = Recommencer
quit = Quitter
none = Aucune
