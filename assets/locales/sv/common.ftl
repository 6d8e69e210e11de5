### Swedish. This translation is model-made and not checked by native speakers.
###
### The player is "du". Chinese Checkers: Kinaschack. marble, hole, point: kula, hål, spets.
### piece, square, yard: pjäs, ruta, hörn. step, hop, chain: steg, hopp, kedja. move: drag.
### target, home: mål, i mål. ladder, rung: stege, stegpinne. game: parti. seat: plats.
### place in the standings: placering. computer's rung: nivå. review: genomgång.

ok = OK
cancel = Avbryt
close = Stäng
done = Klar
delete = Radera
leave = Lämna
try-again = Försök igen
undo = Ångra
redo = Gör om
hint = Tips
replay = Repris
review = Genomgång
share = Dela
rules = Regler
settings = Inställningar
players = Spelare
new-game = Nytt parti
continue = Fortsätt
resign = Ge upp
restart = Börja om
quit = Avsluta
none = Ingen
