remark-no-move = Não havia jogada possível.
local-who = { $who ->
    [you] você
    [partner] sua dupla
    [opponent] seu adversário
    [rival] um adversário
   *[named] { $name }
}
remark-finished = Esta jogada levou { local-who } à chegada.
remark-on-course = { $moves ->
    [one] Aqui começou o caminho mais rápido até a chegada: { $moves } jogada naquela posição.
   *[other] Aqui começou o caminho mais rápido até a chegada: { $moves } jogadas naquela posição.
}
remark-swapped = Esta troca tirou da chegada uma peça que bloqueava.
remark-built = Esta jogada preparou { local-move } para { local-who }.
remark-blocked = Esta jogada deixou { local-who } sem { local-move }.
remark-brought-up = Esta jogada adiantou a última peça em { local-steps }, com { local-move }.
remark-level = Esta jogada não avançou, mas não havia nada claramente melhor.
remark-step = Foi um bom passo à frente.
remark-moved = Foi { local-move } que avançou { local-steps }.
remark-turn-lost = O tempo acabou, e a vez foi perdida.
local-better = { $hops ->
    [0] a melhor jogada
   *[other] { local-move }
}
remark-timed-out = O tempo acabou, quando { local-better } teria avançado { local-steps }.
remark-missed-finish = A melhor jogada teria levado { local-who } direto à chegada.
remark-missed-home = { $moves ->
    [one] Naquela posição dava para chegar em { $moves } jogada, e assim demora mais.
   *[other] Naquela posição dava para chegar em { $moves } jogadas, e assim demora mais.
}
remark-fell-short = { $better ->
    [one] Esta jogada { local-gained }, quando { local-better } teria avançado { $better } passo.
   *[other] Esta jogada { local-gained }, quando { local-better } teria avançado { $better } passos.
}
remark-opened = Esta jogada abriu { local-move } para { local-who }.
remark-left-open = Esta jogada deixou { local-move } para { local-who }, o que a melhor jogada teria evitado.
remark-broke = Esta jogada desmontou { local-move } que { local-who } já tinha.
remark-not-built = A melhor jogada teria preparado { local-move } para { local-who }.
remark-left-behind = Esta jogada deixou uma peça para trás, a { local-steps } da chegada.
remark-outrun = Algumas rodadas depois, a melhor jogada fica cerca de { local-steps } à frente.
remark-seat = o lugar { $number }

retry-found = Achou!
retry-same-move = Essa é a jogada da partida. Procure outra.
retry-weaker = Esta jogada { local-gained }, mas outra rende mais nas próximas rodadas.
retry-task = Aqui foi feita a jogada marcada. Você acha uma mais forte?
retry-task-timeout = Aqui o tempo acabou. Procure com calma uma jogada forte.
