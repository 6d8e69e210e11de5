pad-title = Halma
pad-needs-script = Esta página necesita JavaScript. Actívalo y recarga.

pad-connecting = Buscando la mesa…
pad-code-prompt = Escribe el código de la mesa
pad-code-join = Unirse
pad-code-unknown = Ninguna mesa tiene ese código. Revisa las letras.
pad-code-full = Esa mesa está llena.
pad-code-closed = La mesa se ha cerrado.
pad-code-outdated = El juego se ha actualizado. Recarga esta página.

pad-lost = Sin conexión. Reintentando…
pad-elsewhere = Esta partida está abierta en otra pestaña.
pad-play-here = Jugar aquí

pad-your-name = Tu nombre
pad-choose-seat = Toca un color para sentarte
pad-watch = Solo mirar
pad-back = Volver al tablero
pad-start = Empezar la partida
pad-seats-open = Se podrá empezar cuando todos los asientos estén ocupados.
pad-leave = Levantarse

pad-seat-free = Libre
pad-seat-yours = Tuyo
pad-seat-taken = Ocupado
pad-seat-computer = Máquina
pad-seat-away = Ausente
pad-seat-resigned = Se rindió

pad-your-turn = Te toca
pad-turn-of = Juega { $name }
pad-paused = En pausa
pad-you-win = ¡Ganaste!
pad-wins = ¡Gana { $name }!
pad-team-wins = ¡Ganan { $name }!
pad-draw = Empate
pad-over = Fin del juego

pad-pick-marble = Toca una de tus canicas
pad-pick-piece = Toca una de tus fichas
pad-choose = Toca adónde debe ir
pad-confirm = Pulsa «Mover» o toca otro lugar
pad-touch-move = Si la levantas, tienes que moverla
pad-must-pass = No tienes jugada
pad-sending = Enviando…
pad-wait = Espera tu turno
pad-watching = Estás mirando
pad-paused-on-tv = La partida está en pausa en la pantalla grande
pad-next-on-tv = Empieza la próxima partida en la pantalla grande
pad-away = { $name } está ausente
pad-asks-undo = { $name } quiere deshacer una jugada
pad-asks-rematch = { $name } quiere jugar otra vez
pad-awaiting-votes = Esperando a que los demás acepten

pad-move = Mover
pad-put-back = Soltar
pad-pick-up = Levantar
pad-pass = Pasar
pad-agree = Aceptar
pad-decline = No
pad-cancel = Cancelar
pad-rematch = Revancha
pad-sit = Sentarse
pad-stand-in = Que juegue la máquina

pad-menu = Menú
pad-close = Cerrar
pad-seats = Nombres y asientos
pad-undo = Deshacer una jugada de { $name }
pad-resign = Rendirse por { $name }
pad-resign-question = ¿{ $name } se rinde en esta partida?
pad-resign-confirm = Rendirse
pad-rejoin = Seguir como { $name }
pad-mute = Quitar el sonido
pad-unmute = Activar el sonido

pad-react = Di algo
pad-reaction-hello = ¡Hola!
pad-reaction-nice_move = ¡Buena jugada!
pad-reaction-oops = ¡Uy!
pad-reaction-thinking = A ver, a ver…
pad-reaction-thanks = ¡Gracias!
pad-reaction-good_game = ¡Buena partida!
pad-says = { $name }: { $text }
pad-watcher = Alguien del público

pad-passed = { $name } no puede mover y pasa
pad-timed-out = A { $name } se le acabó el tiempo
pad-resigned = { $name } se rinde
pad-undone = Se deshizo una jugada
pad-declined = { $name } dijo que no
pad-stood-in = Ahora la máquina juega por { $name }
pad-returned = { $name } está de vuelta
pad-seat-gone = Alguien acaba de ocupar ese asiento
pad-too-late = La partida ya avanzó. Prueba de nuevo
pad-nothing-to-undo = No hay jugada que deshacer
pad-refused = Ahora no se puede

pad-board = El tablero
pad-players = Jugadores
pad-time-left = Tiempo restante
pad-label-piece = Elegir { $from }
pad-label-destination = Ir a { $to }
pad-moved = { $name } mueve de { $from } a { $to }.
pad-label-home = { $name }: { $count } de { $total } en la meta
pad-label-place = { $name }: puesto { $count }
