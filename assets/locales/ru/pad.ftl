pad-title = Halma
pad-needs-script = Этой странице нужен JavaScript. Включи его и обнови страницу.

pad-connecting = Ищем стол…
pad-code-prompt = Введи код стола
pad-code-join = Войти
pad-code-unknown = Стола с таким кодом нет. Проверь буквы.
pad-code-full = За этим столом нет мест.
pad-code-closed = Стол закрыт.
pad-code-outdated = Игра обновилась. Обнови эту страницу.

pad-lost = Нет связи. Пробуем снова…
pad-elsewhere = Эта партия открыта в другой вкладке.
pad-play-here = Играть здесь

pad-your-name = Твоё имя
pad-choose-seat = Нажми на цвет, чтобы сесть
pad-watch = Просто смотреть
pad-back = Назад к доске
pad-start = Начать партию
pad-seats-open = Начать можно, когда все места будут заняты.
pad-leave = Встать

pad-seat-free = Свободно
pad-seat-yours = Твоё
pad-seat-taken = Занято
pad-seat-computer = Компьютер
pad-seat-away = Нет на месте
pad-seat-resigned = Вне игры

pad-your-turn = Твой ход
pad-turn-of = Ходит { $name }
pad-paused = Пауза
pad-you-win = Победа твоя!
pad-wins = { $name }: победа!
pad-team-wins = { $name }: победа!
pad-draw = Ничья
pad-over = Партия окончена

pad-pick-marble = Нажми на свой шарик
pad-pick-piece = Нажми на свою фишку
pad-choose = Нажми туда, куда хочешь пойти
pad-confirm = Нажми «Сделать ход» или выбери другое место
pad-touch-move = Что возьмёшь, тем и придётся ходить
pad-must-pass = Тебе некуда ходить
pad-sending = Отправляем…
pad-wait = Подожди своего хода
pad-watching = Ты смотришь игру
pad-paused-on-tv = На большом экране пауза
pad-next-on-tv = Начни следующую партию на большом экране
pad-away = { $name } сейчас не за столом
pad-asks-undo = { $name } просит взять ход назад
pad-asks-rematch = { $name } предлагает сыграть ещё
pad-awaiting-votes = Ждём согласия остальных

pad-move = Сделать ход
pad-put-back = Положить
pad-pick-up = Взять
pad-pass = Пропустить
pad-agree = Да
pad-decline = Нет
pad-cancel = Отмена
pad-rematch = Сыграть ещё
pad-sit = Занять место
pad-stand-in = Отдать компьютеру

pad-menu = Меню
pad-close = Закрыть
pad-seats = Имена и места
pad-undo = { $name }: взять ход назад
pad-resign = { $name }: сдаться
pad-resign-question = { $name } сдаётся в этой партии?
pad-resign-confirm = Сдаться
pad-rejoin = { $name }: вернуться в игру
pad-mute = Выключить звук
pad-unmute = Включить звук

pad-react = Сказать
pad-reaction-hello = Привет!
pad-reaction-nice_move = Отличный ход!
pad-reaction-oops = Ой!
pad-reaction-thinking = Дай подумать…
pad-reaction-thanks = Спасибо!
pad-reaction-good_game = Хорошая игра!
pad-says = { $name }: { $text }
pad-watcher = Зритель

pad-passed = { $name }: хода нет, пропуск
pad-timed-out = { $name }: время вышло
pad-resigned = { $name } сдаётся
pad-undone = Ход взят назад
pad-declined = { $name } против
pad-stood-in = За игрока «{ $name }» теперь ходит компьютер
pad-returned = { $name } снова с нами
pad-seat-gone = Это место только что заняли
pad-too-late = Партия уже ушла вперёд. Попробуй ещё раз
pad-nothing-to-undo = Отменять нечего
pad-refused = Сейчас так нельзя

pad-board = Доска
pad-players = Игроки
pad-time-left = Осталось времени
pad-label-piece = Взять { $from }
pad-label-destination = Пойти на { $to }
pad-moved = { $name } ходит с { $from } на { $to }.
pad-label-home = { $name }: в доме { $count } из { $total }
pad-label-place = { $name }: { $count }-е место
