### Buttons and titles that several pages share. Most have room for about 12 letters.

ok = OK
cancel = Cancel
close = Close
done = Done
delete = Delete
leave = Leave
try-again = Try again
undo = Undo
redo = Redo
hint = Hint
# Watching a game again.
replay = Replay
# The coach's look at a game's best and worst moves.
review = Review
share = Share
rules = Rules
settings = Settings
players = Players
new-game = New game
# Go on with a saved game.
continue = Continue
resign = Resign
restart = Restart
quit = Quit
# No key, or no title.
none = None
