records = Records
    .about = Tengen reads SGF, Piskvork, RenLib, PlayOK and move lists. You can also drop a file on the window.
my-games = My games
no-games = No games yet. Every game that you finish is kept here.
open-file = Open a file…
paste-game = Paste a game
copy-game = Copy the game
save-as = Save as…
export-diagram = Export a diagram…
back-to-record = Back to the last record
recent = Recent files
pasted = Pasted games
search-hint = Search by name, event, date or #number
games-found = { $found } of { $all }
other-games = Other games in this list…

## Files

errand-open = Open a record
errand-save = Save as
errand-diagram = Export a diagram
errand-guest = Choose an engine
filter-records = Game records
filter-any = All files
dialog-is-open = A file dialog is open already.
no-dialog = No file dialog could be opened. On Linux, install xdg-desktop-portal or zenity to get one. Meanwhile, type the path:
path-hint = Path of the file
copied = The game is on the clipboard, as SGF.
file-saved = Saved { $file }.
file-saved-with-losses =
    Saved { $file }, without what its format cannot hold:

    { $lost }

    SGF keeps everything.
would-lose-games = Nothing was saved: { $file } holds other games, and they could not all be written back whole. Please choose another name.
loss-othergames = all games but the first
loss-variations = variations
loss-comments = comments, labels and other notes
loss-setup = set-up stones
loss-turns = passes, swaps and moves out of turn
loss-details = names, event, date or result
loss-rule = the rule
loss-size = the board size
open-failed = { $file } cannot be opened: { $cause }.
paste-failed = The clipboard holds no game: { $cause }.
read-too-large = it is larger than 64 MiB
read-empty = it is empty
read-size = board size { $size } is not supported; boards are square and 5 to 25 wide
read-no-record = it is not SGF, Piskvork, RenLib, PlayOK or a list of moves such as h8 i9
opened-with-warnings =
    The record is open as far as it is sound.

    { $warnings }
flaw = Game { $game }, move { $number }: { $flaw }.
flaw-occupied = { $point } has a stone already, so the line ends there
flaw-malformed = “{ $word }” is not a move on this board, so the line ends there
flaw-cut-short = the file stops short
flaw-stray = “{ $word }” was not understood and is left out
record-set-aside = The record that you changed is kept in Records › My games.
ask-replace = Replace the file?
    .body = { $subject } exists already.
    .yes = Replace

## Replaying

tab-moves = Moves
tab-analysis = Analysis
tab-review = Review
rule-assumed = { $rule }, assumed
scrub = Position in the game
go-first = First move
go-back = Previous move
go-forward = Next move
go-last = Last move
autoplay = Autoplay
    .short = Auto
in-variation = In a variation
undelete = Restore the deleted moves
play-on = Play on
promote = Make this the main line
delete-moves = Delete from this move on
ask-delete-moves = Delete these moves?
    .body = This deletes the move and everything that follows it.
    .yes = Delete
variations = { $count ->
    [one] +1 variation
   *[other] +{ $count } variations
}
comment-hint = Add a comment
node-start = Start
node-note = Note
node-set-up = Set-up stones
node-swap = Swap
node-keep = No swap
node-declare = Fifth moves: { $count }
node-offer = Offer { $point }
node-timeout = Out of time
details = Game details
event = Event
date = Date
result = Result
result-unknown = Unknown

## Setting up

set-up = Set up a position
edit-position = Edit this position
editor-help = Click a point to add a stone, and a stone to take it off.
editor-alternate = In turn
editor-to-move = Who moves
editor-clear = Clear
editor-over = This position is finished: it has a five, or no room.
