### The phone page, on which a phone is one player's board. Children and grandparents use it.
###
### The page fills in the variables itself, so these messages cannot select on them.
### Write no plural forms here. $name is a player's name or a colour.

pad-title = Halma
pad-needs-script = This page needs JavaScript. Switch it on and reload.

## Finding the table

pad-connecting = Finding the table…
pad-code-prompt = Type the table's code
pad-code-join = Join
pad-code-unknown = No table has that code. Check the letters.
pad-code-full = That table is full.
pad-code-closed = The table has been closed.
pad-code-outdated = The game has been updated. Reload this page.

## The connection

pad-lost = No connection. Trying again…
pad-elsewhere = This game is open in another tab.
pad-play-here = Play here

## Choosing a seat

pad-your-name = Your name
pad-choose-seat = Tap a colour to sit down
pad-watch = Just watch
pad-back = Back to the board
pad-start = Start the game
pad-seats-open = The game can start when every seat is taken.
# A button that gives up one's seat. 10 letters.
pad-leave = Leave

## What a seat is. There is room for 12 letters.

pad-seat-free = Free
pad-seat-yours = Yours
pad-seat-taken = Taken
pad-seat-computer = Computer
pad-seat-away = Away
pad-seat-resigned = Resigned

## The heading over the board. There is room for 16 letters.

pad-your-turn = Your turn
pad-turn-of = { $name } to move
pad-paused = Paused
pad-you-win = You win!
pad-wins = { $name } wins!
# $name is a list, such as "Ada and Ben".
pad-team-wins = { $name } win!
pad-draw = A draw
pad-over = Game over

## What to do now. There is room for two lines of 36 letters.

pad-pick-marble = Tap one of your marbles
pad-pick-piece = Tap one of your pieces
pad-choose = Tap where it should go
# "Move" is the button pad-move.
pad-confirm = Press Move, or tap another place
pad-touch-move = Once you pick it up, you must move it
pad-must-pass = You have no move
pad-sending = Sending…
pad-wait = Wait for your turn
pad-watching = You are watching
pad-paused-on-tv = The game is paused on the big screen
pad-next-on-tv = Start the next game on the big screen
pad-away = { $name } is away
pad-asks-undo = { $name } would like to take back a move
pad-asks-rematch = { $name } would like to play again
pad-awaiting-votes = Waiting for the others to agree

## The buttons under the board. There is room for 12 letters.

pad-move = Move
pad-put-back = Put back
pad-pick-up = Pick it up
pad-pass = Pass
pad-agree = Agree
pad-decline = No
pad-cancel = Cancel
pad-rematch = Play again
pad-sit = Take a seat
# 24 letters.
pad-stand-in = Let a computer play

## The menu

pad-menu = Menu
pad-close = Close
pad-seats = Names and seats
pad-undo = Take back a move for { $name }
pad-resign = Resign for { $name }
pad-resign-question = Should { $name } give up this game?
pad-resign-confirm = Resign
pad-rejoin = Play on as { $name }
pad-mute = Switch the sound off
pad-unmute = Switch the sound on

## Reactions, which everyone at the table sees

pad-react = Say something
pad-reaction-hello = Hello!
pad-reaction-nice_move = Nice move!
pad-reaction-oops = Oops!
pad-reaction-thinking = Let me think…
pad-reaction-thanks = Thanks!
pad-reaction-good_game = Good game!
# $text is one of the reactions above.
pad-says = { $name }: { $text }
# Stands for $name when the sender has no seat.
pad-watcher = A watcher

## Shown for a moment

pad-passed = { $name } has no move, and passes
pad-timed-out = { $name } ran out of time
pad-resigned = { $name } has resigned
pad-undone = A move was taken back
pad-declined = { $name } said no
pad-stood-in = A computer now plays for { $name }
pad-returned = { $name } is back
pad-seat-gone = Someone else has just taken that seat
pad-too-late = The game has moved on. Try again
pad-nothing-to-undo = There is no move to take back
pad-refused = That cannot be done now

## For screen readers. $from and $to are cells, such as d2.

pad-board = The board
pad-players = Players
pad-time-left = Time left
pad-label-piece = Pick { $from }
pad-label-destination = Go to { $to }
pad-moved = { $name } moves { $from } to { $to }.
pad-label-home = { $name }: { $count } of { $total } home
pad-label-place = { $name }: place { $count }
