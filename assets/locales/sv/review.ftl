remark-no-move = Det fanns inget drag att göra.
local-who = { $who ->
    [you] dig
    [partner] din partner
    [opponent] din motståndare
    [rival] en motståndare
   *[named] { $name }
}
remark-finished = Det här tog { local-who } i mål.
remark-on-course = { $moves ->
    [one] Här började den snabbaste vägen i mål: { $moves } drag som det stod då.
   *[other] Här började den snabbaste vägen i mål: { $moves } drag som det stod då.
}
remark-swapped = Bytet fick ut en blockerande pjäs ur målet.
remark-built = Det här förberedde { local-move } åt { local-who }.
remark-blocked = Det här stoppade { local-move } för { local-who }.
remark-brought-up = Det här förde fram den bakersta pjäsen { local-steps }, med { local-move }.
remark-level = Det här ledde inte framåt, men inget annat var klart bättre.
remark-step = Det här var ett stabilt steg framåt.
remark-moved = Det här var { local-move } som gav { local-steps }.
remark-turn-lost = Tiden tog slut, och draget gick förlorat.
local-better = { $hops ->
    [0] det bättre draget
   *[other] { local-move }
}
remark-timed-out = Tiden tog slut, när { local-better } hade gett { local-steps }.
remark-missed-finish = Det bättre draget hade tagit { local-who } i mål direkt.
remark-missed-home = { $moves ->
    [one] Som det stod gick det att komma i mål på { $moves } drag, och så här tar det längre tid.
   *[other] Som det stod gick det att komma i mål på { $moves } drag, och så här tar det längre tid.
}
remark-fell-short = { $better ->
    [one] Draget { local-gained }, medan { local-better } hade gett { $better } steg.
   *[other] Draget { local-gained }, medan { local-better } hade gett { $better } steg.
}
remark-opened = Det här öppnade { local-move } för { local-who }.
remark-left-open = Det här lämnade { local-move } åt { local-who }, vilket det bättre draget hade hindrat.
remark-broke = Det här förstörde { local-move } som väntade på { local-who }.
remark-not-built = Det bättre draget hade förberett { local-move } åt { local-who }.
remark-left-behind = Det här lämnade en pjäs på efterkälken, { local-steps } från mål.
remark-outrun = Några drag senare ligger det bättre draget ungefär { local-steps } före.
remark-seat = plats { $number }

retry-found = Bra hittat.
retry-same-move = Det är draget från partiet. Leta efter ett annat.
retry-weaker = Draget { local-gained }, men ett annat ger mer i längden.
retry-task = Här spelades det markerade draget. Hittar du ett starkare?
retry-task-timeout = Här tog tiden slut. Ta god tid på dig och hitta ett starkt drag.
