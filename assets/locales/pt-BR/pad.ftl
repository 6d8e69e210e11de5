pad-title = Halma
pad-needs-script = Esta página precisa de JavaScript. Ative e recarregue.

pad-connecting = Procurando a mesa…
pad-code-prompt = Digite o código da mesa
pad-code-join = Entrar
pad-code-unknown = Nenhuma mesa tem esse código. Confira as letras.
pad-code-full = Essa mesa está cheia.
pad-code-closed = A mesa foi fechada.
pad-code-outdated = O jogo foi atualizado. Recarregue esta página.

pad-lost = Sem conexão. Tentando de novo…
pad-elsewhere = Esta partida está aberta em outra aba.
pad-play-here = Jogar aqui

pad-your-name = Seu nome
pad-choose-seat = Toque numa cor para sentar
pad-watch = Só assistir
pad-back = Voltar ao tabuleiro
pad-start = Começar a partida
pad-seats-open = Dá para começar quando todos os lugares estiverem ocupados.
pad-leave = Levantar

pad-seat-free = Livre
pad-seat-yours = Seu
pad-seat-taken = Ocupado
pad-seat-computer = Computador
pad-seat-away = Ausente
pad-seat-resigned = Desistiu

pad-your-turn = Sua vez
pad-turn-of = Vez de { $name }
pad-paused = Pausa
pad-you-win = Você venceu!
pad-wins = { $name } venceu!
pad-team-wins = { $name } venceram!
pad-draw = Empate
pad-over = Fim de jogo

pad-pick-marble = Toque numa das suas bolinhas
pad-pick-piece = Toque numa das suas peças
pad-choose = Toque no lugar para onde ela vai
pad-confirm = Aperte “Mover” ou toque em outro lugar
pad-touch-move = Pegou, tem de mover
pad-must-pass = Você não tem jogada
pad-sending = Enviando…
pad-wait = Espere a sua vez
pad-watching = Você está assistindo
pad-paused-on-tv = A partida está pausada na tela grande
pad-next-on-tv = Comece a próxima partida na tela grande
pad-away = { $name } está ausente
pad-asks-undo = { $name } quer voltar uma jogada
pad-asks-rematch = { $name } quer jogar de novo
pad-awaiting-votes = Esperando os outros aceitarem

pad-move = Mover
pad-put-back = Soltar
pad-pick-up = Pegar
pad-pass = Passar
pad-agree = Aceitar
pad-decline = Não
pad-cancel = Cancelar
pad-rematch = Revanche
pad-sit = Sentar
pad-stand-in = Passar ao computador

pad-menu = Menu
pad-close = Fechar
pad-seats = Nomes e lugares
pad-undo = Voltar uma jogada de { $name }
pad-resign = Desistir por { $name }
pad-resign-question = { $name } vai desistir desta partida?
pad-resign-confirm = Desistir
pad-rejoin = Continuar como { $name }
pad-mute = Desligar o som
pad-unmute = Ligar o som

pad-react = Diga algo
pad-reaction-hello = Oi!
pad-reaction-nice_move = Boa jogada!
pad-reaction-oops = Opa!
pad-reaction-thinking = Deixa eu pensar…
pad-reaction-thanks = Valeu!
pad-reaction-good_game = Bom jogo!
pad-says = { $name }: { $text }
pad-watcher = Alguém da plateia

pad-passed = { $name } não tem jogada e passa a vez
pad-timed-out = Acabou o tempo de { $name }
pad-resigned = { $name } desistiu
pad-undone = Uma jogada foi desfeita
pad-declined = { $name } disse não
pad-stood-in = Agora o computador joga por { $name }
pad-returned = { $name } voltou
pad-seat-gone = Alguém acabou de pegar esse lugar
pad-too-late = A partida já avançou. Tente de novo
pad-nothing-to-undo = Não há jogada para voltar
pad-refused = Agora não dá

pad-board = O tabuleiro
pad-players = Jogadores
pad-time-left = Tempo restante
pad-label-piece = Pegar { $from }
pad-label-destination = Ir para { $to }
pad-moved = { $name } vai de { $from } a { $to }.
pad-label-home = { $name }: { $count } de { $total } na chegada
pad-label-place = { $name }: { $count }ª posição
