character-name-hare = 兔子
character-name-sheep = 绵羊
character-name-beaver = 河狸
character-name-badger = 小獾
character-name-fox = 狐狸
character-name-crab = 螃蟹

character-style-hare = 只顾往前冲，后面的回头再说。
character-style-sheep = 成群结队，一起前进。
character-style-beaver = 先搭桥，再过桥。
character-style-badger = 专挡你的好路。
character-style-fox = 爱借你的桥。
character-style-crab = 从旁边绕着走。
