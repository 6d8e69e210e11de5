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
table-asked = Waiting for the others to agree
table-declined = { $name } says no
table-stood-in = A computer is playing for { $name }
table-returned = { $name } is back
vote-undo = { $name } asks to take a move back.
vote-rematch-title = Rematch
vote-rematch = { $name } asks for another game.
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
phones-setup = Play with phones
phones-setup-detail = Start, and show a code for phones to scan.
phones-opening = Getting ready…
phones-closed = Each player can use a phone as a controller. There is nothing to install.
phones-invite = Invite phones
# Closes the page and goes on with the game.
phones-play = Play
# Sends the phones away.
phones-close = No phones
phones-scan = Scan this code with a phone, or go to { $address }
# Which of this computer's network addresses is shown.
phones-address = Address
phones-help-home = Scan the code, or type the address into a phone's browser. Phones must be on the same Wi-Fi, and not on its guest network. If the page does not open, let Halma through this computer's firewall.
phones-help-server = Scan the code, or open the address on a phone and type the letters.
phones-no-network = This computer is not on a network. Connect it to the phones' Wi-Fi, then choose No phones and invite them again.
phones-port-in-use = Phones cannot be invited, because another Halma window or another program is using port { $port }.
phones-cannot-serve = Phones cannot be invited: { $reason }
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
why-other = The server turned that down
