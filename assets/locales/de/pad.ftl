pad-title = Halma
pad-needs-script = Diese Seite braucht JavaScript. Schalte es ein und lade sie neu.

pad-connecting = Suche den Tisch …
pad-code-prompt = Gib den Code des Tisches ein
pad-code-join = Beitreten
pad-code-unknown = Kein Tisch hat diesen Code. Prüfe die Buchstaben.
pad-code-full = Dieser Tisch ist voll.
pad-code-closed = Der Tisch wurde geschlossen.
pad-code-outdated = Das Spiel wurde aktualisiert. Lade die Seite neu.

pad-lost = Keine Verbindung. Neuer Versuch …
pad-elsewhere = Diese Partie ist in einem anderen Tab offen.
pad-play-here = Hier spielen

pad-your-name = Dein Name
pad-choose-seat = Tippe auf eine Farbe und setz dich
pad-watch = Nur zuschauen
pad-back = Zurück zum Brett
pad-start = Partie starten
pad-seats-open = Es geht los, sobald alle Plätze besetzt sind.
pad-leave = Aufstehen

pad-seat-free = Frei
pad-seat-yours = Dein Platz
pad-seat-taken = Besetzt
pad-seat-computer = Computer
pad-seat-away = Abwesend
pad-seat-resigned = Aufgegeben

pad-your-turn = Du bist dran
pad-turn-of = { $name } ist dran
pad-paused = Pause
pad-you-win = Du gewinnst!
pad-wins = { $name } gewinnt!
pad-team-wins = { $name } gewinnen!
pad-draw = Unentschieden
pad-over = Partie zu Ende

pad-pick-marble = Tippe auf eine deiner Murmeln
pad-pick-piece = Tippe auf eine deiner Figuren
pad-choose = Tippe dorthin, wo sie hinsoll
pad-confirm = Drück „Ziehen“ oder tippe woandershin
pad-touch-move = Was du aufnimmst, musst du auch ziehen
pad-must-pass = Du kannst nicht ziehen
pad-sending = Wird gesendet …
pad-wait = Warte, bis du dran bist
pad-watching = Du schaust zu
pad-paused-on-tv = Am großen Bildschirm ist gerade Pause
pad-next-on-tv = Starte die nächste Partie am großen Bildschirm
pad-away = { $name } ist gerade weg
pad-asks-undo = { $name } möchte einen Zug zurücknehmen
pad-asks-rematch = { $name } möchte noch einmal spielen
pad-awaiting-votes = Die anderen müssen noch zustimmen

pad-move = Ziehen
pad-put-back = Zurücklegen
pad-pick-up = Aufnehmen
pad-pass = Aussetzen
pad-agree = Zustimmen
pad-decline = Nein
pad-cancel = Abbrechen
pad-rematch = Revanche
pad-sit = Platz nehmen
pad-stand-in = Computer spielen lassen

pad-menu = Menü
pad-close = Schließen
pad-seats = Namen und Plätze
pad-undo = Zug für { $name } zurücknehmen
pad-resign = Für { $name } aufgeben
pad-resign-question = Soll { $name } diese Partie aufgeben?
pad-resign-confirm = Aufgeben
pad-rejoin = Als { $name } weiterspielen
pad-mute = Ton ausschalten
pad-unmute = Ton einschalten

pad-react = Sag etwas
pad-reaction-hello = Hallo!
pad-reaction-nice_move = Schöner Zug!
pad-reaction-oops = Hoppla!
pad-reaction-thinking = Mal überlegen …
pad-reaction-thanks = Danke!
pad-reaction-good_game = Gut gespielt!
pad-says = { $name }: { $text }
pad-watcher = Zuschauer

pad-passed = { $name } kann nicht ziehen und setzt aus
pad-timed-out = Die Zeit für { $name } ist um
pad-resigned = { $name } hat aufgegeben
pad-undone = Ein Zug wurde zurückgenommen
pad-declined = { $name } hat Nein gesagt
pad-stood-in = Der Computer spielt jetzt für { $name }
pad-returned = { $name } ist zurück
pad-seat-gone = Dort hat sich gerade jemand hingesetzt
pad-too-late = Die Partie ist schon weiter. Probier es noch einmal
pad-nothing-to-undo = Es gibt keinen Zug zum Zurücknehmen
pad-refused = Das geht gerade nicht

pad-board = Das Brett
pad-players = Spieler
pad-time-left = Restzeit
pad-label-piece = { $from } nehmen
pad-label-destination = Nach { $to } ziehen
pad-moved = { $name } zieht von { $from } nach { $to }.
pad-label-home = { $name }: { $count } von { $total } im Ziel
pad-label-place = { $name }: Rang { $count }
