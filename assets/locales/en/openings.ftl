## The 26 openings

openings = Openings
    .about = Renju’s 26, and drills
openings-tile = { $name }: { $chance }% for Black
    .value = { $kind ->
        [direct] D
       *[indirect] I
    }{ $number } · { $chance }%
openings-value = With no swap or offers, a short search gives Black roughly { $chance }%. Even a known win may show only 75%.
openings-play = Play from here
openings-study = Study the book’s lines
openings-drill = { $colour ->
    [black] Drill as Black
   *[white] Drill as White
}
openings-drill-record = Drill my open record
    .none = First open your repertoire: a record with variations.

## Drills

drill-setup = Drill this record
    .about = You play your side’s moves from memory, and the computer goes through every variation of the other side. What you miss comes back among your mistakes to practise.
    .colour = Your stones
    .from = From
    .start = The start
    .here = This move
    .go = Start the drill
nothing-to-drill = { $colour ->
    [black] The record has no move for Black from there.
   *[white] The record has no move for White from there.
}
drill-title = Your repertoire
    .book = { $name }
drill-progress = Drill  ·  { $found } / { $all }
drill-task = Play the move that you have prepared.
    .book = Find the best move { $number }.
    .several = You have prepared { $left } moves here. Play any one of them.
    .another = { $left ->
        [one] You have prepared one more move here. Find it.
       *[other] You have prepared { $left } more moves here. Find one.
    }
    .offer = { $left ->
        [one] Offer your fifth moves: one is left to find.
       *[other] Offer your fifth moves: { $left } are left to find.
    }
    .keep = Black offers these fifth moves. Keep the one that you have prepared.
drill-replying = { $colour } is to play.
drill-wrong = Not in your repertoire
    .book = Not the book’s move
drill-correction = The move is { $right }. Play it to go on.
    .several = { $left } prepared moves are left here, and one is { $right }. Play any of them to go on.
    .deck = This position will come back among your mistakes to practise.
drill-comment = The record on this position
    .move = The record on { $right }
drill-transposes = Right: that comes to one of your positions in another order.
drill-replaced = { $played } is right too. The line goes on with { $by }.
drill-repeated = You have found { $played } already. There is another move here.
drill-line-done = Line complete
    .next = Click the board to go back to where the next line branches off.
drill-next-line = Next line
drill-show = Show the move
drill-again = Drill again
drill-finished = Every line is covered
drill-summary = { $lines ->
        [one] 1 line.
       *[other] { $lines } lines.
    } Right at the first try: { $right } of { $all }.
    .deck = These are now among your mistakes to practise, on the title screen:
drill-miss = Move { $number }: { $right }, not { $played }
    .shown = Move { $number }: { $right }, which was shown
recall-title = Recall your opening
recall-answer = The move is { $right }.
    .several = One of the moves is { $right }.
recall-offer = Find a fifth move that you have prepared to offer, and that is not ticked.

## Fifth moves

fifths = Black’s fifth moves
    .about = The tenth best is { $tenth }, with { $tenthChance }% for Black. The most even is { $even }, with { $evenChance }%.
    .tenth = tenth best
    .even = most even
fifths-verdict =
    .pays = Offering ten pays here.
    .even = Offering ten gives an even game.
    .loses = Offering ten does not pay here.
fifths-progress = Deepening: round { $round }, { $done } of { $all } moves
    .stopped = Stopped in round { $round }, at { $done } of { $all } moves
fourths = White’s fourth moves
    .about = The most even within the 7×7 is { $even }, with { $chance }% for Black.
    .map = Map every fourth move
    .add = Add the five most even
# These go into a comment. Black’s chance must be the first percentage, and there must be no square bracket.
value-note = { $chance }% for Black, rank { $rank } of the { $colour ->
        [black] fifth
       *[white] fourth
    } moves
    .book = { $chance }% for Black, rank { $rank } in the book
    .separator = {", "}
value-caption = Numbers are Black’s chance, in %.
pick-grade = White’s pick: { $grade }
fifths-map = Map every fifth move
    .close = Close the map
fifths-add = Add the best ten
fifths-offers = White’s choice
    .about = White keeps one of the offers. These are White’s chances after each.
    .row = Offer { $number }:  { $point }
    .keep = keep  ·  { $chance }%
