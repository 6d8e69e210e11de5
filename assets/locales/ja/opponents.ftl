character-name-hare = ウサギ
character-name-sheep = ヒツジ
character-name-beaver = ビーバー
character-name-badger = アナグマ
character-name-fox = キツネ
character-name-crab = カニ

character-style-hare = どんどん先へ。残りはあと回し。
character-style-sheep = 群れでまとまって進みます。
character-style-beaver = はしごを作って、とんでいきます。
character-style-badger = あなたの大ジャンプをじゃまします。
character-style-fox = あなたのはしごをちゃっかり使います。
character-style-crab = 横から回りこみます。
