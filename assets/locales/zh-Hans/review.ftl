remark-no-move = 当时无棋可走。
local-who = { $who ->
    [you] 你
    [partner] 你的队友
    [opponent] 你的对手
    [rival] 一位对手
   *[named] { $name }
}
remark-finished = 这步棋让{ local-who }到达了终点。
remark-on-course = 从这步起是到终点最快的走法，按当时的局面共{ $moves }步。
remark-swapped = 这步棋把挡路的棋子换出了终点。
remark-built = 这步棋为{ local-who }准备好了{ local-move }。
remark-blocked = 这步棋挡住了{ local-who }的{ local-move }。
remark-brought-up = 这步{ local-move }让最后面的棋子前进了{ $steps }格。
remark-level = 这步棋没有前进，但也没有明显更好的走法。
remark-step = 这是稳健向前的一步。
remark-moved = 这步{ local-move }前进了{ $steps }格。
remark-turn-lost = 时间到了，错过了这一步。
local-better = { $hops ->
    [0] 更好的走法
   *[other] { local-move }
}
remark-timed-out = 时间到了，而{ local-better }本可以前进{ $steps }格。
remark-missed-finish = 更好的走法本可以让{ local-who }直接到达终点。
remark-missed-home = 按当时的局面，{ $moves }步就能到达终点，这样走更慢。
remark-fell-short = 这步棋{ local-gained }，而{ local-better }本可以前进{ $better }格。
remark-opened = 这步棋给了{ local-who }{ local-move }的机会。
remark-left-open = 这步棋给{ local-who }留下了{ local-move }的机会，更好的走法本可以挡住。
remark-broke = 这步棋破坏了{ local-who }现成的{ local-move }。
remark-not-built = 更好的走法本可以为{ local-who }准备好{ local-move }。
remark-left-behind = 这步棋让一颗棋子掉了队，离终点还有{ $steps }格。
remark-outrun = 再往后走几步，更好的走法大约领先{ $steps }格。
remark-seat = { $number }号座位

retry-found = 找得好！
retry-same-move = 这就是对局中走的那步。再找找别的。
retry-weaker = 这步棋{ local-gained }，但往后看，还有更好的走法。
retry-task = 当时走的是标出的这步。你能找到更好的吗？
retry-task-timeout = 当时在这里超时了。慢慢想，找一步好棋。
