character-name-hare = Заяц
character-name-sheep = Овечка
character-name-beaver = Бобр
character-name-badger = Барсук
character-name-fox = Лиса
character-name-crab = Краб

character-style-hare = Мчится вперёд, а остальных бросает на потом.
character-style-sheep = Держит всё стадо вместе.
character-style-beaver = Строит лесенки и скачет по ним.
character-style-badger = Перекрывает твои лучшие прыжки.
character-style-fox = Пользуется твоими лесенками.
character-style-crab = Обходит сбоку.
