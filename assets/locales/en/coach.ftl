coach-thinking = Thinking…
coach-wait = Careful!
coach-missed = You had a win
take-back = Take it back
keep-move = Keep my move
show-answer = Show the better move
show-punishment = Show what follows
show-line = Play the line
show-better-line = Play the better line
line-progress = { $shown } / { $all }
line-back = Previous stone
line-forward = Next stone
line-stop = Hide the line
sentences = { $first } { $second }

## Shapes

shape-two = an open two
    .owned = { $owner }’s open two
shape-closed-three = a closed three
    .owned = { $owner }’s closed three
shape-two-twos = two open twos
    .owned = two of { $owner }’s open twos
shape-split-three = a split three
    .owned = { $owner }’s split three
shape-open-three = an open three
    .owned = { $owner }’s open three
shape-four = a four
    .owned = { $owner }’s four
shape-double-three = a double three
shape-four-three = a four-three
shape-double-four = a double four
shape-open-four = an open four
    .owned = { $owner }’s open four
shape-five = five
    .owned = { $owner }’s five
foul-double-three = a double three
foul-double-four = a double four
foul-overline = six in a row

## What a move does. Each follows the name of a point.

deed-makes = makes { $shape }
deed-prepares = prepares { $shape } at { $point }
deed-blocks = blocks { $shape }
deed-blocks-one-end = blocks one end of { $owner }’s open four
deed-takes = takes the point where { $owner } would make { $shape }
deed-prevents = stops { $owner } from making { $shape } at { $point }
deed-both = { $first } and { $second }
deed-none = neither builds a line nor blocks one
deed-remote = is far from the other stones
deed-contact = stays in close contact, leaving the opponent less room
deed-right-side = blocks it on the side that matters
deed-four-first = gains a stone with a four, so that { $point } then { $then }
deed-same = does the same from a stronger point
deed-near = { $does }, close to the other stones
deed-first = takes that point before { $enemy } can
deed-modest = looks more modest, but leaves { $enemy } no such good reply
deed-key-point = takes the key point

## How a win goes. Each follows a colon.

plan-at-once = { $first } makes { $shape }
plan-five = { $first } makes five
plan-fours = continuous fours from { $first } lead to { $shape } at { $point }
plan-threats = threes and fours from { $first } lead to { $shape } at { $point }
plan-long = { $first } starts a run of threes and fours, { $moves } turns long
plan-quiet = { $first } sets up a run of threes and fours, { $moves } turns long
plan-trap = { $first } makes a four whose only block, { $block }, is forbidden to Black as { $why }
plan-long-trap = the attack from { $first } ends in a four whose only block, { $block }, is forbidden to Black as { $why }

win-five = five in a row
    .why = That wins at once.
win-open-four = an open four
    .why = Only one of its two ends can be blocked.
win-double-four = a double four
    .why = Only one of the two fours can be blocked.
win-four-three = a four-three
    .why = The four must be blocked, and then the three becomes an open four.
win-double-three = a double three
    .why = Only one of the two threes can be blocked.
win-trap = a trap on a forbidden point
win-fours = a win by continuous fours, in { $moves } moves
win-threats = a win by threes and fours, in { $moves } moves
win-quiet = a win that starts with a quiet move, in { $moves } moves

## Why a move is good or bad

reason-plain = { $played } { $does }.
reason-first-stone = { $played } opens the game.
reason-nothing-lost = { $played } makes no line yet, and gives nothing away.
reason-still-wins = { $played } keeps the win in hand.
reason-keeps-win = { $played } { $does }, and keeps the win in hand.
reason-after-five = The game was over before this move.
reason-forbidden = { $played } makes { $why }, which is forbidden to Black, and loses.
reason-ignored-four = { $played } does not block { $shape }, { $stones }, so { $point } makes five.
reason-ignored-three = { $played } does not block { $shape }, { $stones }, so { $point } makes an open four.
reason-lost-and-ignored-four = The game was lost already, but { $played } leaves { $shape }, { $stones }, unblocked: { $point } makes five.
reason-lost-and-ignored-three = The game was lost already, but { $played } leaves { $shape }, { $stones }, unblocked: { $point } makes an open four.
reason-too-late = { $played } makes { $shape }, but too late.
reason-wrong-side = { $played } blocks { $shape }, { $stones }, on the wrong side.
reason-wasted-four = { $played } is a wasted four: { $enemy } simply blocks it, and gains a stone.
reason-then-loses = Now { $enemy } can win: { $plan }.
reason-win-gone = That lets a forced win slip.
reason-allows = { $played } lets { $enemy } win: { $plan }.
reason-does-but-allows = { $played } { $does }, but lets { $enemy } win: { $plan }.
reason-missed = { $played } misses { $win }.
reason-missed-but-ahead = { $played } keeps the upper hand, but misses { $win }.
reason-missed-long = { $played } { $does }. There was a forced win here, but a hard one to see: it takes { $moves } moves.
reason-gives-time = { $played } { $does }. That gives { $enemy } time for { $reply }, which { $then }.
reason-out-of-play = { $played } is too far from the play. That gives { $enemy } time for { $reply }, which { $then }.
reason-too-slow = { $played } { $does }, but that is too slow: { $enemy } need not answer, and { $reply } { $then }.
reason-takes-over = Worse, { $enemy } now takes over: { $reply } { $then }.
reason-leads-nowhere = { $played } { $does } that leads nowhere: { $enemy } plays { $reply }, which { $then }.
reason-answered = { $played } { $does }, but { $enemy } has a good answer: { $reply } { $then }.
reason-lost = { $played } { $does }, but { $enemy } can win anyway: { $plan }.
reason-hopeless = { $played } changes nothing, since { $enemy } can win anyway: { $plan }.

better-quicker = There was a quicker way: { $plan }.
better-wins = The win was there: { $plan }.
better-starts = Instead, { $best } { $does }, and starts the attack.
better-even-wins = Instead, { $best } { $does }. It even leads to a win.
better-holds = Instead, { $best } { $does }. That holds.
better-holds-for-now = Instead, { $best } { $does }. That holds for now, though the game stays hard.
better-lasts = Instead, { $best } { $does }. That holds out longer.
better-move = Better was { $best }, which { $does }: a chance of { $could }% instead of { $did }%.

## The steps of an opening rule

choice-pick = Keep { $point }
opening-verdict-early-stone = { $played } decides little: later stones can still even the game before anyone takes a colour for good.
opening-verdict-more-swaps = More swaps follow, so this choice is only about who places the next stone.
opening-verdict-balance = { $played } leaves the other player no clearly better choice, which is the aim here.
    .weak = { $played } puts { $ahead } well ahead, and the other player may now take { $ahead }. That leaves a chance of { $chance }%; { $best } keeps the game more even.
opening-verdict-lopsided = { $played } puts { $ahead } well ahead, and the other player may now take { $ahead }. But the coach found no stone that is much more even.
opening-verdict-zoned-stone = { $played } is a sound point among those that the opening rule allows.
    .weak = Of the points that the opening rule allows, { $best } was stronger than { $played }: a chance of { $could }% instead of { $chance }%.
opening-verdict-colour-choice = Taking { $taken } is sound: it has a chance of { $chance }%, and no swap follows.
    .weak = This takes { $taken } for good, with a chance of { $chance }%, although { $ahead } stands better.
opening-verdict-add-two = The position is about even, so adding two stones loses nothing.
    .weak = { $ahead } stands better already, with a chance of { $could }%. Taking { $ahead } was better than adding two stones.
opening-verdict-ten = Black has ten good fifth moves here, so offering ten is sound.
    .weak = Black has fewer than ten good fifth moves here, and White keeps the weakest. Swapping to White was right: a chance of about { $could }% instead of { $chance }%.
opening-verdict-no-swap = Black’s best fifth move gives about an even game, so staying is sound.
    .weak = No fifth move gives Black an even game, and the other player may then take White. Swapping to White was right: a chance of about { $could }% instead of { $chance }%.
opening-verdict-ten-or-not = Ten fifth moves would give Black no edge, so it is sound to go on with one stone and a swap.
    .weak = Black has ten good fifth moves here. Offering them gives a chance of { $could }%, while one stone and a swap give only an even game.
opening-verdict-declared-number = With { $played } to offer, the weakest fifth move leaves Black { $black }%. No other number is much nearer to even.
    .weak = With { $played } to offer, the weakest fifth move leaves Black { $black }%, and the other player may take { $ahead }. Declaring { $best } keeps the game more even.
opening-verdict-offers = The offers are sound: even the weakest, { $played }, leaves Black a chance of { $chance }%, and little more was to be had.
    .weak = White keeps the weakest offer, so every one must be playable. With { $played }, Black’s chance falls to { $chance }%. Points such as { $best } would have kept { $could }%.
opening-verdict-pick = No offer is much weaker for Black than { $played }, so it is the one to keep.
    .weak = White should keep Black’s weakest offer. That was { $best }, which gives White a chance of { $could }% instead of { $chance }%.

## Hints

hint-win = Look for { $win }.
hint-win-start = Start with a move that { $does }.
hint-win-no-shape = The first move makes no line of its own.
hint-win-finish = Work towards { $shape }.
hint-faces-four = { $enemy } has a four, { $stones }. Block it, or { $point } makes five.
hint-trapped = { $enemy } has a four, { $stones }, and its only block, { $point }, is forbidden to Black as { $why }.
hint-faces-open-four = { $enemy } has an open four, { $stones }. Only one of its ends can be blocked.
hint-faces-three = { $enemy } has { $shape }, { $stones }. Block it, or { $point } makes an open four.
hint-which-block = { $enemy } has { $shape }, { $stones }. For each way to block it, picture what { $enemy } plays next.
hint-faces-three-four-first = { $enemy } has { $shape }, { $stones }, and { $point } would make an open four. A four of your own can come first, but then the three must be stopped.
hint-threatened = { $enemy } threatens to win: { $plan }.
hint-threatened-vaguely = { $enemy } threatens { $win }, with the outlined stones.
hint-behind = { $enemy } is ahead, and is building on { $stones }: next, { $point } { $does }.
hint-lost = { $enemy } can win by force, so make it as hard as you can.
hint-quiet = Nothing is forced. Look for a move that { $does }.
hint-first-stone = Start in the middle, where lines have the most room.
hint-no-lines = Nothing is forced. Stay close to the other stones, where your lines have room.
hint-forbidden = Look where the outlined lines meet.
hint-more-swaps = More swaps follow, so this choice is only about who places the next stone. Stay to place it yourself, or swap to leave it to the other player.
hint-early-stone = Later stones can still even the game, so choose an opening that you know.
hint-only-point = The opening rule puts the first stone in the centre.
hint-zoned-stone = No swap follows, so play the strongest point that the rule allows.
hint-swap = Swap: the other colour stands better, and no swap follows. Black’s chances are about { $chance }%.
hint-keep = Stay: your colour stands better, and no swap follows. Black’s chances are about { $chance }%.
hint-not-ten = Swap: Black has fewer than ten good fifth moves, and this way the other player has to keep the game even.
hint-add-two = The position is even, so add two stones and let the opener choose.
hint-offer-ten = Offer ten: even the weakest of them leaves Black about { $chance }%.
hint-declare = Declare { $count }. The weakest of so many moves leaves Black about { $chance }%, which is the nearest to even.
hint-offer = Offer the strongest move that is left. White will keep your weakest.
hint-pick = Keep Black’s weakest move, which leaves Black about { $chance }%.
hint-even = Play for an even position, or the other player will take the better colour.
hint-step-theme = Press Hint again to see where to look.
hint-step-area = The move is in the blue square. Press Hint again to see it.
hint-step-point = Play { $point }.
hint-step-move = Play { $point }. It { $does }.
hint-step-more = Press Hint again to see what follows.

## Analysis and review

analysis-for = Best moves for { $colour }. Point at one to see its line.
analysis-wins = { $moves ->
    [one] wins at once
   *[other] wins in { $moves } moves
}
analysis-loses = loses in { $moves }
# The speed is counted in the unit, which is a number.
analysis-effort = Depth { $depth }
    .speed = { $speed } thousand positions a second
    .unit = 1000
analysis-guest = { $name } plays { $point }.
review-game = Review the game
review-about = The coach grades every move, and shows where the game was won and lost. It takes a few seconds.
review-progress = Reviewing: { $done } of { $all } moves
review-heading = Rule: { $rule }. The figure is Black’s chance after each move.
review-annotate = Write it into the record
    .how = The review becomes comments and variations.
    .done = The review is now in the record, as comments and variations.
review-clean = The coach found no real mistake.
grade-best = Best
grade-good = Good
grade-already-lost = Already lost
grade-inaccuracy = Inaccuracy
grade-mistake = Mistake
grade-blunder = Blunder
grade-missed-win = Missed win
review-graph = Click to go to a move.
    .title = Black’s chance of winning
    .move = Move { $number }
review-again = Review this line again
review-summary = Summary
review-see-why = See why
review-previous = Previous mistake
review-next = Next mistake
review-losing-move = The losing move
review-offer = Offered: { $point }
    .together = The offers are graded together.
review-ungraded = This step has no grade.
review-no-verdict = Step to a move of the reviewed game to see what the coach says.
summary-ungraded = Moves made after the game was lost are left out.
summary-accuracy = Accuracy
summary-line = { $colour }: accuracy { $accuracy }%. { $counts }
turn-losing-move = The losing move was { $colour }’s { $played }, move { $number }: { $mistake }.
turn-plainer = The plainest mistake came at move { $number }: { $mistake }.
turn-lost-in-opening = { $colour } lost the game in the opening, at move { $number }.
turn-swing = The game turned at { $colour }’s { $played }, move { $number }: { $mistake }.
turn-swing-in-opening = { $colour } went wrong in the opening, at move { $number }.
turn-gradual = No one move lost this game: { $colour } fell behind little by little.
