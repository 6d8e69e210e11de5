### German. This translation is model-made and not checked by native speakers.
###
### The player is "du". Chinese Checkers: Sternhalma. marble, hole, point: Murmel, Loch, Zacke.
### piece, square, yard: Figur, Feld, Ecke. step, hop, chain: Schritt, Sprung, Kette.
### move: Zug. target, home: Ziel, im Ziel. ladder, rung: Leiter, Sprosse. game: Partie.
### seat: Platz. place in the standings: Rang. computer's rung: Stufe. review: Rückblick.

ok = OK
cancel = Abbrechen
close = Schließen
done = Fertig
delete = Löschen
leave = Verlassen
try-again = Noch einmal
undo = Zug zurück
redo = Zug vor
hint = Tipp
replay = Abspielen
review = Rückblick
share = Teilen
rules = Regeln
settings = Optionen
players = Spieler
new-game = Neue Partie
continue = Fortsetzen
resign = Aufgeben
restart = Neustart
quit = Beenden
none = Ohne
