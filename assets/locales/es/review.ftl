remark-no-move = No había jugada posible.
local-subject = { $who ->
    [you] tú
    [partner] tu pareja
    [opponent] tu rival
    [rival] un rival
   *[named] { $name }
}
remark-finished = { $who ->
    [you] Con esta jugada llegaste a la meta.
   *[named] Con esta jugada { local-subject } llegó a la meta.
}
remark-on-course = { $moves ->
    [one] Aquí empezó el camino más rápido a la meta: { $moves } jugada en esa posición.
   *[other] Aquí empezó el camino más rápido a la meta: { $moves } jugadas en esa posición.
}
remark-swapped = Este cambio sacó de la meta una ficha que estorbaba.
local-who = { $who ->
    [you] ti
    [partner] tu pareja
    [opponent] tu rival
    [rival] un rival
   *[named] { $name }
}
remark-built = Esta jugada preparó { local-move } para { local-who }.
remark-blocked = { $who ->
    [you] Con esta jugada te quedaste sin { local-move }.
   *[named] Con esta jugada { local-subject } se quedó sin { local-move }.
}
remark-brought-up = Esta jugada adelantó { local-steps } a la última ficha, con { local-move }.
remark-level = Esta jugada no avanzó, pero no había nada claramente mejor.
remark-step = Fue un buen paso adelante.
remark-moved = Fue { local-move } que avanzó { local-steps }.
remark-turn-lost = Se acabó el tiempo y se perdió el turno.
local-better = { $hops ->
    [0] la mejor jugada
   *[other] { local-move }
}
remark-timed-out = Se acabó el tiempo, cuando { local-better } habría avanzado { local-steps }.
remark-missed-finish = { $who ->
    [you] Con la mejor jugada habrías llegado ya a la meta.
   *[named] Con la mejor jugada { local-subject } habría llegado ya a la meta.
}
remark-missed-home = { $moves ->
    [one] En esa posición se llegaba a la meta en { $moves } jugada, y así se tarda más.
   *[other] En esa posición se llegaba a la meta en { $moves } jugadas, y así se tarda más.
}
remark-fell-short = { $better ->
    [one] Esta jugada { local-gained }, cuando { local-better } habría avanzado { $better } paso.
   *[other] Esta jugada { local-gained }, cuando { local-better } habría avanzado { $better } pasos.
}
remark-opened = Esta jugada abrió { local-move } para { local-who }.
remark-left-open = Esta jugada dejó { local-move } para { local-who }, algo que la mejor jugada habría evitado.
remark-broke = Esta jugada rompió { local-move } que ya había para { local-who }.
remark-not-built = La mejor jugada habría preparado { local-move } para { local-who }.
remark-left-behind = Esta jugada dejó atrás una ficha, a { local-steps } de su meta.
remark-outrun = Unos turnos después, la mejor jugada saca cerca de { local-steps } de ventaja.
remark-seat = el asiento { $number }

retry-found = ¡Bien visto!
retry-same-move = Esa es la jugada de la partida. Busca otra.
retry-weaker = Esta jugada { local-gained }, pero otra rinde más en los próximos turnos.
retry-task = Aquí se hizo la jugada marcada. ¿Encuentras una más fuerte?
retry-task-timeout = Aquí se acabó el tiempo. Busca con calma una buena jugada.
