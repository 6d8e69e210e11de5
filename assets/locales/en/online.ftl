### Online tables, and phones as controllers. A "table" is a game on a server that people join.

## The way in

# A link on the title, with room for about 12 letters.
online = Play online
online-new-table = New table
online-new-table-detail = Set a game up, then share its link or code.
online-join = Join a table
online-join-detail = Enter a friend's code, or paste their link.
online-your-tables = Your tables
online-server = Server
online-server-needed = This needs a server, which anyone can run with halma-server. Enter its address, or open a link from someone who has a table.
online-bad-address = An address looks like https://halma.example or 192.168.1.5:8080.
online-no-server = No server is set. Enter its address under Play online.
online-no-network = This device cannot connect to a server.
online-unreachable = No Halma server answers at { $server }. Check the address and your connection.
online-joining = Going to the table…
online-lost = Connection lost. Reconnecting…
online-not-sent = That must wait until the connection is back
# The button that ends the set-up of an online game.
online-make-table = Make the table
# Whether an online game is played in one sitting or over days.
pace = Pace
pace-live = Live
pace-day = A day a move
pace-three-days = 3 days a move
pace-week = A week a move
# $time is short, such as 3d or 45s.
time-left = { $time } left
online-loopback = This address works only on this computer. Others need the server's address on the network.
notices = Turn notices
notices-meaning = Tell me when it is my turn.
notices-need-install = For turn notices, add Halma to your Home Screen and open it from there.
notices-blocked = Turn notices are blocked in this browser's settings.
# The pause menu's title in an online game, which does not pause.
menu-title = Menu
join = Join
join-code = Code
join-erase = Erase the last letter
join-bad-code = A code has eight letters and no vowels, such as BCDF-GHJK

## How one of your tables stands, in a list

listed-your-turn = Your turn
listed-their-turn = Their turn
listed-lobby = Not started
listed-finished = Finished
listed-rematch = Rematch?
listed-no-answer = No answer yet
listed-unreachable = Server not answering
listed-gone = Not on the server

## The table's page

table = Table
table-copy = Copy link
table-seat-yours = Your seat
table-seat-free = Free: sit here
table-seat-computer = Computer
# The player is away, and a computer moves for them meanwhile.
table-seat-stand-in = A computer stands in
table-seat-here = Here
table-seat-away = Away
table-seat-not-connected = Not connected
# Nobody has taken the seat yet.
table-seat-awaited = Waiting for a player
# The set-up has changed since this player sat down.
table-seat-must-agree = Has yet to agree
# Deadlines missed in a row. The third gives up the game.
table-seat-missed = Missed: { $count } of 3
table-agree = Agree to the new set-up
# A button that ends a computer's standing in for you.
table-take-back = Play my seat
# A button that gives someone one more minute to move.
table-nudge = Start a countdown
# A button that asks the others for a seat that you have lost.
table-ask-seat = This is my seat
table-lost-seat = Is one of these seats yours? On the device where you took it, choose Table, then Another device. If you cannot, ask for the seat here once it is away.
table-device = Another device
table-device-detail = Play your seat from there too.
table-device-how = On your other device, scan this, open the link, or enter both lines under Join a table. It works once, within a day. Give it to nobody else.
table-installed = Open in the installed game
table-installed-detail = If this computer has Halma.
table-mute = Mute the others
table-mute-meaning = Hide reactions, and requests to undo.
table-open-vote = Show the open question
table-close = Close the table
table-kept-until = Unless a player visits it, the table is kept until { $date }.
confirm-leave-table = You give up your seats, and a computer or someone else plays on in them.
confirm-close-table = The table and its game are deleted, for everyone.
# A button that makes a seat free again.
table-release = Free the seat
# A button that lets a computer move for someone who is away.
table-stand-in = Let a computer play
table-watchers = { $count ->
    [one] { $count } person is watching.
   *[other] { $count } people are watching.
}
table-a-watcher = Someone watching
table-leave = Leave for good
table-leave-detail = Give up your seats. The others can play on.
# Shown before going back to the title.
table-seat-is-kept = The table keeps your seats. You can come back to it from the title.
table-no-hints = There are no hints at an online table
table-released = The seat of { $name } is free again
table-declined = { $name } says no
table-stood-in = A computer is playing for { $name }
table-returned = { $name } is back
table-lapsed = The question has lapsed
table-missed = { $name } missed the deadline, so a computer plays the turn
vote-undo = { $name } asks to take a move back.
vote-rematch-title = Rematch
vote-rematch = { $name } asks for another game.
vote-play-on = { $name } asks to play on for the other places.
vote-resign = { $name } asks to give up the game for your team.
vote-seat-title = A lost seat
vote-seat = Someone says that they are { $name }, on a new device. Agree only if you know that it is true.
vote-waiting = Waiting for an answer from { $names }.
vote-withdraw = Withdraw
vote-go-on = Go on without them
vote-yes = Agree
vote-no = No

## Ready-made reactions: all that players can say to each other

reaction-hello = Hello!
reaction-nice-move = Nice move!
reaction-oops = Oops!
reaction-thinking = Let me think…
reaction-thanks = Thanks!
reaction-good-game = Good game!

## Under the name of the player to move. There is room for about 24 letters.

hud-connecting = Connecting…
hud-vote = Waiting for an answer…
hud-their-turn = Choosing a move…
hud-away = Away from the table
hud-on-phone = Moving on a phone…
# A button, shown while the phone whose turn it is cannot be reached.
hud-play-here = Play this seat here

## Phones as controllers

phones = Phones
phones-opening = Getting ready…
phones-closed = Each player can use a phone as a controller. There is nothing to install.
phones-invite = Invite phones
# Closes the page and goes on with the game.
phones-play = Play
# Sends the phones away.
phones-close = No phones
phones-scan = Scan this code with a phone, or go to { $address }
lobby-scan = Scan to sit down
# Which of this computer's network addresses is shown.
phones-address = Address
phones-help-home = Scan the code, or type the address into a phone's browser. Phones must be on the same Wi-Fi, and not on its guest network. If the page does not open, let Halma through this computer's firewall.
phones-help-server = Scan the code, or open the address on a phone and type the letters.
phones-no-network = This computer is not on a network. Connect it to the phones' Wi-Fi, then choose No phones and invite them again.
phones-port-in-use = Phones cannot be invited, because another Halma window or another program is using port { $port }.
phones-cannot-serve = Phones cannot be invited: { $reason }
phones-other-network = This is not the network where the phones were invited. To invite them here, choose Phones in the pause menu.
phones-seat-here = On this screen
phones-seat-phone = On a phone
phones-seat-asleep = Phone is asleep
# A button that moves a seat from a phone back to this screen.
phones-take-back = Take back

## Why a server said no

why-version = The game and the server are different versions. Update the older one.
why-too-large = This game is too long for a server to hold.
why-too-fast = There have been too many tries. Wait a minute, then try again.
why-no-such-table = No table has that code. Check the letters, and the server.
why-table-full = The table has no room for more watchers.
why-server-full = The server is full. Try again later.
why-superseded = This table is now open in another window.
why-closed = The table has been closed.
why-storage = The server could not save that. Try again.
why-not-owner = Only whoever made the table can do that
why-not-here = That cannot be done at this table
why-not-started = The game has not started
why-started = The game has started
why-seats-open = A seat is still free. Wait for a player, or give it to a computer
why-seat-taken = Someone else has that seat
why-not-your-seat = That is not your seat
why-paused = The game is paused
why-vote-open = The table is waiting for an answer already
why-still-here = That player is still here
why-bad-record = The server cannot read or hold this game.
why-not-agreed = Someone has yet to agree to the new set-up
why-name-taken = Someone at the table has that name
why-rival-seat = You have had another seat in this game
why-removed = Whoever made the table has freed your seat
why-wrong-pass = That personal link has been used, or is too old. Make a new one on the other device.
why-too-soon = It is too soon to ask that
why-nobody-to-ask = Nobody else at the table can vouch for you
why-other = The server turned that down
