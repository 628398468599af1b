retry-own = { $count ->
    [one] Try your mistake again
   *[other] Try your { $count } mistakes again
}
retry-colour = { $count ->
    [one] Try { $colour }’s mistake again
   *[other] Try { $colour }’s { $count } mistakes again
}
retry-title = Find a better move
retry-task = In the game, { $played } was played here. Find something better: any sound move counts.
try-again = Try again
skip = Skip
leave = Leave
you-are = You are { $colour }
show-solution = Show solution
analyse-this = Analyse this
back-to-exercise = Back to the exercise
practice-go-on = Right. Go on…
practice-strayed = You are still winning, but there was a quicker way.
    .start-over = Start over
practice-solved = Well done!
hint-costs-rating = A puzzle that you solve with a hint counts as missed for your puzzle rating.
practice-clean = ★ Solved with no help
practice-helped = ✔ Solved, with help or a second try
practice-wrong = Not that one
practice-solution = The solution
practice-beside = { $played } { $does }, which is not what is needed here.
practice-not-five = { $played } does not make five stones in an unbroken line.
practice-not-open-three = { $played } does not make an open three with no gap.
practice-not-made = { $played } does not make { $shape }.
practice-other-block = After a block at { $block } instead, { $enemy } wins: { $plan }.
practice-forbidden = { $point } is forbidden to Black, because of the outlined stones.
practice-delay = { $played } only puts the question off: { $enemy } blocks the four, and the threat is still there.
practice-passable = { $played } { $does }, and that was the lesson here. A strong player would choose { $best }, which { $then }.
practice-why-wins = Why it works: { $plan }.
practice-allowed = Black may play here.
deck-empty = Your own mistakes will wait here once you have reviewed a game and tried them again.
deck-resting = Positions from your own games and drills: { $count }. None is due today.
deck-due = Practise your own mistakes: { $count } due

## Puzzles

puzzles = Puzzles
puzzles-solved = Solved: { $done } of { $all }. ★ marks a solve with no help.
puzzle-solved = ✔ Solved
puzzle-next = Play the next puzzle
puzzle-chapter = Chapter { $number }
puzzle-ratings = rated { $least } to { $most }
puzzle-rating = rated { $rating }
puzzle-named = Chapter { $chapter }, puzzle { $number }, rated { $rating }
puzzle-finish = Finish it
    .about = Make an open four, or two fours at once.
    .task = Win in { $moves } moves.
puzzle-block = Which block?
    .about = A three can be blocked in several ways, and only one of them holds.
    .task = Your opponent threatens to win in { $moves } moves. Find the only defence.
puzzle-double-three = Double threes
    .about = Make two threats with one stone.
    .task = Win in { $moves } moves. Fours alone will not do.
puzzle-four-three = Four-threes
    .about = Start with a four, and leave a second threat behind it.
    .task = Win in { $moves } moves, starting with a four.
puzzle-defence = Only defence
    .about = See the attack coming. Only one move saves the game.
    .task = Your opponent threatens to win in { $moves } moves. Find the only defence.
puzzle-fours = Continuous fours
    .about = Win with one four after another.
    .task = Win in { $moves } moves by continuous fours. Any winning move counts.
puzzle-threes = Threes and fours
    .about = Fours alone are not enough. The last of these take 15 moves and more.
    .task = Force a win. It takes about { $moves } moves, and fours alone will not do.
puzzle-quiet = Quiet moves
    .about = The win starts with a move that makes neither a three nor a four.
    .task = Find the quiet move that sets up a win, and play it out. It takes about { $moves } moves.
puzzle-trap = Renju traps
    .about = Make Black’s only block a forbidden point.
    .task = { $moves ->
        [one] Make a four
       *[other] With { $moves } fours in a row, reach one
    } that Black is forbidden to block.

## Weak spots

weak-spots = Your commonest mistake
    .none = Your commonest mistake will show here, once you have made one twice against the computer.
    .count = { $mistake }: { $count } times.
    .also = Also: { $others }
    .chapter = Chapter: { $title }
    .puzzles = Puzzles: { $theme }
weak-missed-five = Missing a five
weak-ignored-four = Not blocking a four
weak-missed-open-four = Missing an open four
weak-ignored-three = Not blocking an open or split three
weak-forbidden = Playing a forbidden point
weak-allows-double-four = Allowing a double four
weak-missed-double-four = Missing a double four
weak-allows-double-three = Allowing a double three
weak-missed-double-three = Missing a double three
weak-allows-four-three = Allowing a four-three
weak-missed-four-three = Missing a four-three
weak-wrong-side = Blocking on the wrong side
weak-wasted-four = Wasting a four
weak-allows-trap = Falling into a forbidden-point trap
weak-missed-trap = Missing a forbidden-point trap
weak-allows-fours = Allowing continuous fours
weak-missed-fours = Missing continuous fours
weak-allows-attack = Allowing a run of threes and fours
weak-missed-attack = Missing a run of threes and fours
weak-allows-twos = Letting the opponent build up
weak-missed-twos = Not building two lines at once
weak-slow-move = Losing the initiative
