records = Records
    .about = Tengen reads SGF, RenLib, RenjuNet, Piskvork, Yixin and PlayOK files, and pasted moves, links and text diagrams.
    .drop = You can also drop a file on the window.
my-games = My games
no-games = No games yet. Every game that you finish is kept here.
open-file = Open a file…
paste-game = Paste a game
save-as = Save as…
back-to-record = Back to the last record
recent = Recent files
pasted = Pasted games
search-hint = Search by name, result, event or date
games-all = { $all ->
    [one] 1 game
   *[other] { $all } games
}
result-unfinished = Unfinished
games-found = { $found } of { $all }
other-games = Other games in this list…

## Files

path-open = Open a record
path-save = Save as .sgf, .lib, .psq or .txt
path-diagram = Export a diagram
path-guest = Choose an engine
filter-records = Game records
filter-moves = Moves as text (.txt)
filter-any = All files
dialog-is-open = A file dialog is open already.
path-or-dialog = Choose in the file dialog, or type the path here:
no-dialog = No file dialog could be opened. On Linux, install xdg-desktop-portal or zenity to get one. Meanwhile, type the path:
path-hint = Path of the file
copied = It is on the clipboard.
    .sgf = The game is on the clipboard, as SGF.
file-saved = Saved { $file }.
file-saved-with-losses =
    Saved { $file }, without what its format cannot hold:

    { $lost }

    SGF keeps everything.
loss-other-games = all games but the first
loss-variations = variations
loss-comments = comments, labels and other notes
loss-other-notes = symbols, bad-move marks, and notes that are not on a move
loss-choices = swaps, offers and other steps that are not moves
loss-set-up = set-up stones
loss-turns = passes, swaps and moves out of turn
loss-details = names, event, date or result
loss-rule = the rule
loss-size = the board size
open-failed = { $file } cannot be opened: { $cause }.
paste-failed = No game could be read from the clipboard: { $cause }.
read-too-large = it is larger than { $limit } MiB
read-empty = it is empty
read-size = board size { $size } is not supported; boards are square and 5 to 25 wide
read-no-record = it is in no known format, and is not a list of moves such as h8 i9
read-limit =
    .games = it has more than { $most } games
    .moves = it has more than { $most } moves
    .notes = it has more than { $most } comments, labels and other notes
    .line = it has a line of more than { $most } moves or words
    .node = it has more than { $most } values at one move
    .name = it has a name, event or date of more than { $most } characters
read-unclear = { $flaw } ({ $place })
place-in-text = line { $line }, column { $column }
library-size = a RenLib library holds only a 15×15 board. SGF holds any
opened-with-warnings =
    The record is open, but check these:

    { $warnings }
flaw = Game { $game }, move { $number }: { $flaw }.
    .in-text = At { $place }: { $flaw }.
flaw-occupied = { $point } has a stone already, so the line ends there
flaw-malformed = “{ $word }” is not a move on this board, so the line ends there
flaw-cut-short = the file stops short
flaw-stray = “{ $word }” was not understood and is left out
flaw-misnumbered = the move is numbered { $number }, so one may be missing or repeated
flaw-contradiction = “{ $word }” does not agree with the rest of the game, and is left out
flaw-out-of-turn = one colour moves twice in a row
flaw-joined-lines = this line is read as more of the game above. A blank line or a result between them makes two games
flaw-may-skip-i = { $point } needs a larger board, and no move is in column i. If the source skips that letter, the game is misread
flaw-stone-or-move = “{ $word }” could be a stone on the board or a move. Put “Moves:” before moves
flaw-number-or-point = B1 and W2 could be points or the numbers of moves. Write 1. h8 2. h9
flaw-hex-code = “{ $word }” looks like a hex code, and sites count those from different corners. Copy the moves as h8 i9
flaw-only-numbers = “{ $word }” is only numbers, which programs count from different corners. Write the moves as h8 i9, or name a Gomocup record .rec
flaw-empty-link = the link has no moves in it, and Tengen does not fetch web pages
flaw-unknown-site = the link is from an unknown site, so its rule and board size are assumed
flaw-diagram = the diagram is neither a whole square board nor labelled with its rows and columns
encoding = Encoding
    .about = If the names or comments look garbled, choose the encoding that the file was written in.
    .edited = To read the file in another encoding, first undo your changes.
    .guessed = Automatic encoding
    .utf-8 = Unicode (UTF-8)
    .utf-16le = Unicode (UTF-16)
    .gbk = Simplified Chinese (GBK)
    .big5 = Traditional Chinese (Big5)
    .shift_jis = Japanese (Shift JIS)
    .euc-kr = Korean (EUC-KR)
    .windows-1251 = Cyrillic (Windows-1251)
    .windows-1252 = Western European (Windows-1252)
    .windows-1250 = Central European (Windows-1250)
    .windows-1257 = Baltic (Windows-1257)
ask-replace = Replace the file?
    .body = { $subject } exists already.
    .yes = Replace

## Copying and exporting

share = Copy or export…
    .title = Copy or export
    .whole = Whole game
    .position = This position
    .as-text = As text
    .moves = Copy the moves
    .link = Copy a gomocalc link
    .no-link = A link holds only a 15×15 position that taking turns could reach.
    .sgf = Copy as SGF
    .as-picture = As a picture
    .caption = Names and result
    .crop = Crop to the stones
    .picture = Copy the picture
    .save-picture = Save the picture…
    .preview = Preview of the picture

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
play-on = Play on
play-on-conditions = Opening rule: { $opening }  ·  { $clock }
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
node-end = End of the game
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

## A record as a document

untitled = Untitled record
comment = Comment
save-record = Save
    .why = This record has unsaved changes.
close-record = Close the record
undo-edit = Undo
redo-edit = Redo
nothing-to-undo = There is no change to undo. The arrow keys step through the moves.
unsaved-offer = Your changes to { $name } are not saved yet.
    .open = Keep editing
drafts-moved = More than one record had unsaved changes. The latest is offered on the title screen, and the others are now in My games.
unsaved-shown = This record is open already, with your unsaved changes.
file-gone = { $file } has been moved or deleted. Choose where to save the record.
ask-save = Save your changes?
    .body = { $subject } has changes that are not saved.
    .yes = Save
    .other = Don’t save
ask-save-over = Save over this file?
    .body =
        Replacing { $file } would lose:

        { $harms }
    .or-add = You can add this game to the file instead, and nothing is lost.
    .add = Add to the file
    .replace = Replace
harm-changed = the changes made to the file since you opened it
harm-games = { $count ->
    [one] another game that is in it
   *[other] { $count } games that are in it
}
harm-earlier-copy = its copy of this game
harm-contents = what it holds now, which Tengen cannot read as a record
harm-unread = the parts of it that Tengen could not read
harm-format = { $loss }, which this format cannot hold
save-elsewhere = Save elsewhere…
saved-to-my-games = Saved in My games.
would-not-open = in this format the game could not be opened again. SGF holds any game
cannot-rewrite = the file has changed, or has parts that could not be written back
internal-error = there was an internal error, which tengen.log in the data folder describes
not-a-file = it is not an ordinary file

## The player’s games

delete-game = Delete game { $number }
ask-delete-game = Delete this game?
    .body =
        { $subject }

        It will be gone for good. Its result stays in your tally.
    .yes = Delete
delete-file = Delete { $file }
ask-delete-file = Delete this file?
    .body = Tengen cannot read { $subject }. Once deleted, it is gone for good.
    .yes = Delete
files-unreadable = { $count ->
    [one] One file cannot be read
   *[other] { $count } files cannot be read
}
    .one = { $file }: { $cause }.

## When the disk fails

working = One moment…
log-is-at = The log is { $log }
unwritten = Your latest work is not saved. Tengen keeps trying.
    .detail = { $failure } The log is { $log }
ask-not-kept = Your game could not be kept
    .body =
        { $subject }

        It is still on the board. If you go on anyway, it may be lost.
    .yes = Try again
    .other = Go on anyway
ask-quit = Your latest work is not saved
    .body =
        { $subject }

        If you quit now, it is lost.
    .yes = Try again
    .other = Quit anyway
ask-not-saved = The record was not saved
    .body = { $subject }
    .yes = Try again
ask-retry = That did not work
    .body = { $subject } Nothing has changed.
    .yes = Try again
