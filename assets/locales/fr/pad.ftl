pad-title = Halma
pad-needs-script = Cette page a besoin de JavaScript. Active-le, puis recharge.

pad-connecting = Recherche de la table…
pad-code-prompt = Saisis le code de la table
pad-code-join = Rejoindre
pad-code-unknown = Aucune table n’a ce code. Vérifie les lettres.
pad-code-full = Cette table est complète.
pad-code-closed = La table a été fermée.
pad-code-outdated = Le jeu a été mis à jour. Recharge cette page.

pad-lost = Pas de connexion. Nouvel essai…
pad-elsewhere = Cette partie est ouverte dans un autre onglet.
pad-play-here = Jouer ici

pad-your-name = Ton nom
pad-choose-seat = Touche une couleur pour t’asseoir
pad-watch = Juste regarder
pad-back = Retour au plateau
pad-start = Lancer la partie
pad-seats-open = La partie pourra commencer quand toutes les places seront prises.
pad-leave = Se lever

pad-seat-free = Libre
pad-seat-yours = À toi
pad-seat-taken = Prise
pad-seat-computer = Ordinateur
pad-seat-away = Hors ligne
pad-seat-resigned = Abandon

pad-your-turn = À toi de jouer
pad-turn-of = { $name } joue
pad-paused = Pause
pad-you-win = Tu as gagné !
pad-wins = { $name } gagne !
pad-team-wins = { $name } gagnent !
pad-draw = Match nul
pad-over = Partie finie

pad-pick-marble = Touche une de tes billes
pad-pick-piece = Touche un de tes pions
pad-choose = Touche l’endroit où aller
pad-confirm = Appuie sur « Jouer », ou touche un autre endroit
pad-touch-move = Ce que tu prends, tu dois le jouer
pad-must-pass = Tu n’as aucun coup
pad-sending = Envoi…
pad-wait = Attends ton tour
pad-watching = Tu regardes la partie
pad-paused-on-tv = La partie est en pause sur le grand écran
pad-next-on-tv = Lance la partie suivante sur le grand écran
pad-away = { $name } n’est pas à table
pad-asks-undo = { $name } aimerait reprendre un coup
pad-asks-rematch = { $name } aimerait rejouer
pad-awaiting-votes = En attente de l’accord des autres

pad-move = Jouer
pad-put-back = Reposer
pad-pick-up = Prendre
pad-pass = Passer
pad-agree = D’accord
pad-decline = Non
pad-cancel = Annuler
pad-rematch = Rejouer
pad-sit = S’asseoir
pad-stand-in = Faire jouer l’ordinateur

pad-menu = Menu
pad-close = Fermer
pad-seats = Noms et places
pad-undo = Reprendre un coup pour { $name }
pad-resign = Abandonner pour { $name }
pad-resign-question = { $name } abandonne cette partie ?
pad-resign-confirm = Abandonner
pad-rejoin = Continuer pour { $name }
pad-mute = Couper le son
pad-unmute = Activer le son

pad-react = Dire un mot
pad-reaction-hello = Salut !
pad-reaction-nice_move = Joli coup !
pad-reaction-oops = Oups !
pad-reaction-thinking = Je réfléchis…
pad-reaction-thanks = Merci !
pad-reaction-good_game = Belle partie !
pad-says = { $name } : { $text }
pad-watcher = Quelqu’un du public

pad-passed = { $name } ne peut pas jouer et passe
pad-timed-out = Temps écoulé pour { $name }
pad-resigned = { $name } a abandonné
pad-undone = Un coup a été repris
pad-declined = { $name } a dit non
pad-stood-in = L’ordinateur joue maintenant pour { $name }
pad-returned = { $name } est de retour
pad-seat-gone = Quelqu’un vient de prendre cette place
pad-too-late = La partie a avancé. Réessaie
pad-nothing-to-undo = Il n’y a aucun coup à reprendre
pad-refused = Ce n’est pas possible maintenant

pad-board = Le plateau
pad-players = Joueurs
pad-time-left = Temps restant
pad-label-piece = Prendre { $from }
pad-label-destination = Aller en { $to }
pad-moved = { $name } va de { $from } à { $to }.
pad-label-home = { $name } : { $count } sur { $total } à l’arrivée
pad-label-place = { $name } : rang { $count }
