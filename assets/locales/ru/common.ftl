### Russian. This translation is model-made and not checked by native speakers.
###
### The player is "ты". Halma: Халма. Chinese Checkers: Китайские шашки.
### marble, hole, point: шарик, лунка, луч. piece, square, yard: фишка, клетка, угол.
### step, hop, chain: шаг, прыжок, цепочка. target, home: дом, в доме. ladder, rung: лесенка, ступенька.
### seat: место. computer's rung: уровень. review: разбор. game: партия.
### A name stays in the nominative, with a verb in the present tense or after a colon.

ok = ОК
cancel = Отмена
close = Закрыть
done = Готово
delete = Удалить
leave = Выйти
try-again = Ещё раз
undo = Ход назад
redo = Ход вперёд
hint = Подсказка
replay = Повтор
review = Разбор
share = Поделиться
rules = Правила
settings = Настройки
players = Игроки
new-game = Новая игра
continue = Продолжить
resign = Сдаться
restart = Заново
quit = Выход
none = Нет
