## The Records dialog

blank-board = Blank board
hub-set-up = Stones in any order
hub-paste = Moves, SGF or a link
hub-my-games = Played in Tengen

## The tree

view-list = Show the moves as a list
view-tree = Show the moves as a tree
tree-move = Move { $number }, { $point }
variation-earlier = Move variation earlier
variation-later = Move variation later

## The tools

tools = Edit
    .about = Labels, marks, variations, turning and merging (Ctrl+E)
tool-stone = Play stones
tool-letter = Label with letters
tool-number = Label with numbers
tool-text = Label with your own text
    .field = Text of the label
    .hint = Up to 4 characters, then click a point
    .missing = Type the label in the panel first, then click its point.
tool-triangle = Mark with a triangle
tool-square = Mark with a square
tool-circle = Mark with a circle
tool-cross = Mark with a cross
tool-eraser = Erase a label or mark
merit-good = Good move
merit-bad = Bad move

## Turning

transforms = Rotate, mirror or shift
turn-left = Rotate anticlockwise
turn-right = Rotate clockwise
mirror-across = Mirror left to right
mirror-down = Mirror top to bottom
shift-left = Shift left
shift-up = Shift up
shift-down = Shift down
shift-right = Shift right
shift-refused = Nothing was shifted: a stone or mark on { $point } would leave the board.
    .elsewhere = Nothing was shifted: elsewhere in this record, a stone or mark on { $point } would leave the board.

## Merging

merge = Merge other records into this one
    .title = Merge a record into this one
    .file = Merge a file…
    .clipboard = Merge the clipboard
merge-done = { $games ->
    [one] Merged 1 game
   *[other] Merged { $games } games
}, with { $moves ->
    [0] no new moves
    [one] 1 new move
   *[other] { $moves } new moves
}.
merge-turned = { $games ->
    [one] 1 game was turned to follow this record’s opening.
   *[other] { $games } games were turned to follow this record’s opening.
}
merge-too-much = That is more than a million moves, too many to merge. Add the file to the library instead.
merge-nothing-new = This record has all of those moves and notes already.
merge-left-out = { $games ->
    [one] 1 game was not merged. { $reason }
   *[other] { $games } games were not merged. The first of them does not fit. { $reason }
}
merge-mismatch = It starts from another position than this record does.
    .size = Its board is { $theirs }×{ $theirs }, and this record’s is { $ours }×{ $ours }.
    .rule = Its rule is { $theirs }, and this record’s is { $ours }.
merge-warnings =
    Check these in what was read:

    { $warnings }
