tagline = Five in a row: gomoku and renju
menu = Menu
continue = Continue
resume = Resume
back-to-game = Back to my game
save = Save
load = Load
title-screen = Title screen
quit = Quit
ok = OK
cancel = Cancel
close = Close
done = Done
back = Back
next = Next
message = Something to know

## New game

new-game = New game
start = Start
player-of = { $colour }’s player
swap-sides = Swap sides
preset-casual = Casual
preset-gomoku = Gomoku tournament
preset-renju = Renju tournament
game-kind =
    .computer = Play the computer
    .two-players = Two players
    .distant = Play a distant friend
    .watching = Watch a game
    .watching-about = The two play each other. You can pause, take moves back, or take over a side.
game-conditions = Rules: { $conditions }
    .back = Back to the players
own-colour =
    .black = Play Black
    .white = Play White
    .random = Random
colours = Colours
    .random = Draw lots
coached = Coach me: stop me at a bad move
    .both = Coach us: stop either of us at a bad move
rule = Rule
board = Board
opening = Opening rule
opening-needs-room = Opening rules need a board at least { $size } wide.
clock = Clock
clock-none = None
clock-per-move = Per move
clock-total = Whole game
clock-summary = No clock
    .per-move = { $seconds } s a move
    .total = { $increment ->
        [0] { $minutes } min each
       *[other] { $minutes } min + { $increment } s
    }
clock-time = Time
clock-increment = Increment
seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
}
minutes = { $count ->
    [one] 1 minute
   *[other] { $count } minutes
}
increment = + { $count } s a move

## Slots

slots-save = Save to a slot
slots-load = Load a slot
slot = Slot { $number }
slot-delete = Delete slot { $number }
slot-empty = Empty slot
slot-damaged = Damaged
slot-newer = Newer version
slot-saved = Saved to slot { $number }.
slot-is-empty = Slot { $number } is empty.
slot-unreadable =
    Slot { $number } cannot be loaded: { $cause }.

    { $file } has been left untouched.
store-unreadable =
    { $file } cannot be read: { $cause }.

    Tengen goes on without it. Before a new one is written, this file will be kept beside it, with “.kept” in its name.
store-damaged = the file is damaged ({ $detail })
store-newer = it comes from a newer version of Tengen (format { $version })
write-failed = Could not write { $file }: { $cause }.
io-missing = there is no such file or folder
io-denied = permission was denied
io-busy = something else is writing to it
io-full = the disk is full
io-silent = the disk does not answer
io-folder = it is a folder
io-in-the-way = a file stands where a folder should be

ask-overwrite = Overwrite slot { $subject }?
    .body = The game in it will be replaced.
    .yes = Overwrite
ask-delete = Delete slot { $subject }?
    .body = The game in it will be gone for good.
    .yes = Delete
ask-resign = Resign?
    .body = { $subject } will win this game.
    .yes = Resign
ask-draw = A draw?
    .body = { $subject } offers a draw. Do you agree?
    .yes = Agree

## Settings

settings = Settings
settings-general = General
language = Language
language-system = System
language-by-model = This translation was made by a language model, and no native speaker has checked it.
font-missing = No font for { $language } was found, so Tengen stays in English. Install Noto Sans CJK (on Debian and Ubuntu: sudo apt install fonts-noto-cjk) and start Tengen again.
theme = Theme
theme-dark = Dark
theme-light = Light
text-size = Text size
music = Music
effects = Effects
mute = Mute
full-screen = Full screen
show-numbers = Move numbers
show-coordinates = Coordinates
show-threats = Fours and open threes (unrated)
confirm-moves = Confirm each move with a second click
high-contrast = High-contrast board
reduced-motion = Reduced motion
data-folder = Saves and games are kept in { $folder }
guest-about = Any engine that speaks the Gomocup protocol can play or analyse. It is a program that runs on your computer, so choose only one that you trust.
guest-choose = Add an engine…
guest-name = Name of { $file }
guest-remove = Remove { $name }
guest-analyst = Analysis by

## Help

how-to-play = How to play
    .aim = Take turns to put a stone on a crossing. Black starts. The first to get five in a row wins: across, down or diagonally.
keys = Keys
    .open = Keys (F1)
    .everywhere =
        Everywhere
        Esc | Menu, or close
        Tab, Enter | Pick and press a button
        1 to 6 | Pick a slot
        Ctrl+N | New game
        Ctrl+O | Open a record
        Ctrl+L | Library
        Ctrl+B | Blank board
        Ctrl+Shift+S | Save as a record
        Ctrl+C, Ctrl+V | Copy, paste a game
        N | Move numbers
        C | Coordinates
        T | Fours and open threes
        M | Mute
        F11 | Full screen
        F1 | These keys
    .game =
        In a game or a puzzle
        Arrows, Enter | Move the cursor, place
        Ctrl+Z, Ctrl+Y | Undo, redo
        Ctrl+S | Save to a slot
        H | Hint
        R | Review a finished game
        Y | Accept a distant friend’s offer
    .study =
        In a record
        Left, Right | Step (also the wheel)
        PgUp, PgDn | Step by ten
        Home, End | First, last move
        Up, Down | Other variations
        Space | Autoplay
        Shift+arrows | Move the cursor
        Delete | Delete from this move
        Ctrl+T, Ctrl+E | Tree, editing tools
        Ctrl+Up, Down | Reorder variations
        Ctrl+Z, Ctrl+Y | Undo, redo an edit
        Ctrl+S | Save to its file
        A, P | Analyse, play on
        E | Explore the library
        R | Review, then try again
