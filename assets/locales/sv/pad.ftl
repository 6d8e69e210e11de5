pad-title = Halma
pad-needs-script = Sidan behöver JavaScript. Slå på det och ladda om.

pad-connecting = Söker bordet…
pad-code-prompt = Skriv bordets kod
pad-code-join = Gå med
pad-code-unknown = Inget bord har den koden. Kontrollera bokstäverna.
pad-code-full = Det bordet är fullt.
pad-code-closed = Bordet har stängts.
pad-code-outdated = Spelet har uppdaterats. Ladda om sidan.

pad-lost = Ingen anslutning. Försöker igen…
pad-elsewhere = Partiet är öppet i en annan flik.
pad-play-here = Spela här

pad-your-name = Ditt namn
pad-choose-seat = Tryck på en färg för att sätta dig
pad-watch = Bara titta
pad-back = Tillbaka till brädet
pad-start = Starta partiet
pad-seats-open = Partiet kan börja när alla platser är tagna.
pad-leave = Lämna

pad-seat-free = Ledig
pad-seat-yours = Din
pad-seat-taken = Upptagen
pad-seat-computer = Dator
pad-seat-away = Borta
pad-seat-resigned = Gav upp

pad-your-turn = Din tur
pad-turn-of = { $name } flyttar
pad-paused = Paus
pad-you-win = Du vinner!
pad-wins = { $name } vinner!
pad-team-wins = { $name } vinner!
pad-draw = Oavgjort
pad-over = Partiet är slut

pad-pick-marble = Tryck på en av dina kulor
pad-pick-piece = Tryck på en av dina pjäser
pad-choose = Tryck dit den ska
pad-confirm = Tryck på ”Flytta” eller välj ett annat ställe
pad-touch-move = Tar du upp den måste du flytta den
pad-must-pass = Du kan inte flytta
pad-sending = Skickar…
pad-wait = Vänta på din tur
pad-watching = Du tittar på
pad-paused-on-tv = Partiet är pausat på den stora skärmen
pad-next-on-tv = Starta nästa parti på den stora skärmen
pad-away = { $name } är borta
pad-asks-undo = { $name } vill ta tillbaka ett drag
pad-asks-rematch = { $name } vill spela igen
pad-awaiting-votes = Väntar på att de andra säger ja

pad-move = Flytta
pad-put-back = Släpp
pad-pick-up = Ta upp
pad-pass = Stå över
pad-agree = Ja
pad-decline = Nej
pad-cancel = Avbryt
pad-rematch = Spela igen
pad-sit = Ta en plats
pad-stand-in = Låt datorn spela

pad-menu = Meny
pad-close = Stäng
pad-seats = Namn och platser
pad-undo = Ta tillbaka ett drag för { $name }
pad-resign = Ge upp för { $name }
pad-resign-question = Ska { $name } ge upp partiet?
pad-resign-confirm = Ge upp
pad-rejoin = Spela vidare som { $name }
pad-mute = Stäng av ljudet
pad-unmute = Slå på ljudet

pad-react = Säg något
pad-reaction-hello = Hej!
pad-reaction-nice_move = Snyggt drag!
pad-reaction-oops = Hoppsan!
pad-reaction-thinking = Få se nu…
pad-reaction-thanks = Tack!
pad-reaction-good_game = Bra spelat!
pad-says = { $name }: { $text }
pad-watcher = En åskådare

pad-passed = { $name } kan inte flytta och står över
pad-timed-out = Tiden tog slut för { $name }
pad-resigned = { $name } har gett upp
pad-undone = Ett drag togs tillbaka
pad-declined = { $name } sa nej
pad-stood-in = Nu spelar datorn för { $name }
pad-returned = { $name } är tillbaka
pad-seat-gone = Någon annan tog just den platsen
pad-too-late = Partiet har gått vidare. Försök igen
pad-nothing-to-undo = Det finns inget drag att ta tillbaka
pad-refused = Det går inte just nu

pad-board = Brädet
pad-players = Spelare
pad-time-left = Tid kvar
pad-label-piece = Välj { $from }
pad-label-destination = Gå till { $to }
pad-moved = { $name } flyttar från { $from } till { $to }.
pad-label-home = { $name }: { $count } av { $total } i mål
pad-label-place = { $name }: placering { $count }
