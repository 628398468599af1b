coach-thinking = Thinking…
coach-wait = Careful!
take-back = Take it back
keep-move = Keep my move

## Hints

hint-five = You can make five right now.
hint-win = You have a forced win in { $moves } moves{ $how ->
    [fours] , by continuous fours
   *[force] {""}
}.
hint-faces-four = { $enemy } has a four. You must block it.
hint-faces-three = { $enemy } threatens an open four or two fours, which could not be stopped.
hint-faces-four-three = { $enemy } threatens a four-three.
hint-faces-double-three = { $enemy } threatens a double three.
hint-faces-fours = { $enemy } threatens to win by continuous fours.
hint-lost = { $enemy } has a forced win. Make it as hard to find as you can.
hint-quiet = There is no immediate threat, so build on your lines. Your chances are about { $chance }%.
hint-swap = Swap: the other colour stands better. Black’s chances are about { $chance }%.
hint-keep = Stay: your colour stands better. Black’s chances are about { $chance }%.
hint-not-ten = Swap: Black has fewer than ten good fifth moves, and this way the other player has to keep the game even.
hint-add-two = The position is even, so add two stones and let the opener choose.
hint-offer-ten = Offer ten: even the weakest of them leaves Black about { $chance }%.
hint-declare = Declare { $count }. The weakest of so many moves leaves Black about { $chance }%, which is the nearest to even.
hint-offer = Offer the strongest move that is left. White will keep your weakest.
hint-pick = Keep Black’s weakest move, which leaves Black about { $chance }%.
hint-even = Play for an even position, or the other player will take the better colour.
hint-step-theme = Press Hint again to see where to look.
hint-step-area = Look in the blue square. Press again for the move.
hint-step-move = Play { $point }. Press again to see what follows.
hint-step-proof = The numbered stones show the win.
hint-step-line = The numbered stones show how play might go on.

## Analysis and review

analysis-for = Best moves for { $colour }. Point at one to see its line.
analysis-wins = { $moves ->
    [one] wins at once
   *[other] wins in { $moves } moves
}
analysis-loses = loses in { $moves }
analysis-effort = Depth { $depth }  ·  { $speed } million positions a second
analysis-guest = The guest engine plays { $point }.
review-game = Review the game
review-about = The coach grades every move, and shows where the game was won and lost. It takes a few seconds.
review-progress = Reviewing: { $done } of { $all } moves
review-graph = Chances through the game: the dark part is Black’s. Click to go to a move.
review-heading = Rule: { $rule }. The figure is Black’s chance after each move.
review-annotate = Write it into the record
    .how = The review becomes comments and variations.
    .done = The review is now in the record, as comments and variations.
review-clean = The coach found no real mistake.
grade-best = Best
grade-good = Good
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
grade-missed-win = Missed win
review-five = { $played } makes five.
review-best = { $played } is as good as any move here.
review-good = { $played } is fine. The engine’s choice was { $best }.
review-still-wins = { $played } still wins; { $best } { $moves ->
    [one] makes five at once
   *[other] wins in { $moves } moves
}.
review-ungraded = { $played } is not graded: it is part of the opening rule, or comes after the five.
review-worse = { $played } lowers the chances from { $could }% to { $did }%; { $best } was better.
review-missed-five = { $played } misses a five at { $best }.
review-missed-win = { $played } lets a win slip: { $best } wins in { $moves } moves{ $how ->
    [fours] , by continuous fours
   *[force] {""}
}.
review-missed-proof = { $played } keeps the upper hand, but { $best } wins { $how ->
    [fours] by continuous fours
   *[force] by force
} in { $moves } moves.
review-allows-five = { $played } leaves a four unblocked; { $best } had to be played.
review-allows = { $played } allows { $how ->
    [fours] a win by continuous fours
   *[force] a forced win
} in { $moves } moves; { $best } { $rest ->
    [held] held
   *[harder] was the tougher defence
}.
review-forbidden = { $played } is forbidden to Black, and loses.

## Exercises

retry-own = { $count ->
    [one] Try your mistake again
   *[other] Try your { $count } mistakes again
}
retry-colour = { $count ->
    [one] Try { $colour }’s mistake again
   *[other] Try { $colour }’s { $count } mistakes again
}
retry-title = Find a better move
retry-task = The game went wrong here with { $played }. Any move as good as the engine’s counts.
try-again = Try again
skip = Skip
leave = Leave
you-are = You are { $colour }
practice-go-on = Right. Go on…
practice-solved = Well done!
practice-wrong = Not that one
practice-loses = { $enemy } now wins, as the numbered stones show.
practice-answered = { $enemy } answers at { $point }, and the chance is gone.
deck-empty = Your own mistakes will wait here once you have reviewed a game and tried them again.
deck-resting = Positions from your own games: { $count }. None is due today.
deck-due = Practise your own mistakes: { $count } due

puzzles = Puzzles
puzzles-solved = Solved: { $done } of { $all }.
puzzle-next = Play puzzle { $number }
puzzle-length = { $moves ->
    [one] 1 move deep
   *[other] { $moves } moves deep
}
puzzle-fours = Fours
    .about = Win with one four after another.
    .task = Win in { $moves } moves by continuous fours. Any winning move counts.
puzzle-threes = Threes
    .about = Fours alone are not enough: use open threes too.
    .task = Force a win. It takes { $moves } moves, and fours alone will not do.
puzzle-defence = Defence
    .about = Only one move saves the game.
    .task = Your opponent threatens to win in { $moves } moves. Find the only defence.
puzzle-trap = Renju traps
    .about = Make Black’s only block a forbidden point.
    .task = { $moves ->
        [one] Make a four
       *[other] With { $moves } fours in a row, reach one
    } that Black is forbidden to block.

## The lesson

lesson-five = Five stones in an unbroken line win. You have four. Click the point that makes five.
    .title = Five in a row
    .done = That is the whole aim. Lines count across, down and diagonally.
lesson-four = A line that needs only one more stone is a four. White has one on a diagonal. Block it.
    .title = Block the four
    .done = A four must always be answered at once.
lesson-open-four = A four with both ends free cannot be blocked. Turn your three into one, and then finish.
    .title = The open four
    .done = White could close only one end.
lesson-open-three = Three with room at both ends is an open three: next move it becomes an open four. Stop White’s.
    .title = Block the open three
    .done = Answer an open three at once, unless you can make fours of your own.
lesson-double-three = One stone can build two lines. Find the point that makes two open threes, and play on to five.
    .title = The double three
    .done = White could stop only one of them.
lesson-four-three = Stronger still is a four and an open three at once. White must block the four, and your three runs on. Find that point, and play on to five.
    .title = The four-three
    .done = This is how most games are won.
lesson-forbidden = Moving first is a great advantage, so under the renju rule Black may not make two threes, two fours or six in a row. Click the point that Black may not play here.
    .title = Forbidden moves
    .done = It would make two open threes. In a game of renju such points are crossed out for you.
lesson-allowed = Black may play here. Look for the point that makes two open threes.
lesson-trap = White has no forbidden moves, and can use Black’s. You are White now: make a four whose only block is f6, Black’s forbidden point.
    .title = The trap
    .done = Black may not block, so White wins. You now know all that you need.
lesson-play = Play your first game
