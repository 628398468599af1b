## The controls of the analysis

analysis-topic = What to look for
    .best = Best moves
    .defences = Every defence
    .fours = Win by fours
    .threes = Win by threes
    .threat = Opponent’s threat
analysis-pause = Pause the analysis
analysis-resume = Go on analysing
analysis-paused = The analysis is paused.
analysis-controls = Analysis options
analysis-lines = Lines
    .all = Every move
analysis-time = Time limit
    .endless = None
analysis-threads = Threads
    .automatic = Auto
analysis-memory = Memory
analysis-click = What a click on the board does
    .plays = Play
    .excludes = Exclude
    .forces = Force
analysis-choosing = A click on the board chooses a move.
analysis-restrict = Exclude or force { $point }
    .exclude = Exclude { $point }
    .force = Force { $point }
analysis-forced = Searching only: { $points }
analysis-excluded = Excluded: { $points }
analysis-points = { $count } points
analysis-lift = Search every move again

## What it finds

analysis-no-move = No move is left to analyse.
analysis-draws = Draws { $percent }%
analysis-add-line = Add the line of { $point } to the record
analysis-added = Added to the record.
analysis-already-added = The record has these moves already.
defences-win = { $count ->
    [one] 1 point is proved to win.
   *[other] { $count } points are proved to win.
}
defences-hold = { $count ->
    [one] 1 point holds so far.
   *[other] { $count } points hold so far.
}
defences-doubtful = { $count ->
    [one] 1 point (?) looks lost, without proof.
   *[other] { $count } points (?) look lost, without proof.
}
defences-lose = { $count ->
    [one] 1 point is proved to lose.
   *[other] { $count } points are proved to lose.
}
defences-all-lose = { $moves ->
    [one] Every move loses at once.
   *[other] Every move loses, the slowest in { $moves }.
}
defences-key = −3 loses in 3 and +3 wins in 3. A plain number is the chance where no loss has been found.
proof-fours = { $moves ->
    [one] { $colour } makes five at once.
   *[other] { $colour } wins by fours in { $moves } moves.
}
proof-win = { $moves ->
    [one] { $colour } makes five at once.
   *[other] { $colour } wins by force in { $moves } moves.
}
proof-threat = { $moves ->
    [one] { $colour } threatens to make five.
   *[other] { $colour } threatens to win in { $moves } moves.
}
proof-no-fours = { $colour } has no win by fours.
proof-no-win = { $colour } has no forced win.
proof-no-threat = { $colour } threatens no forced win.
proof-unknown = No win for { $colour } was found in the time. There may still be one.
proof-trap = The last four’s only block, { $block }, is forbidden to Black as { $why }.
proof-save = Save as variations
proof-lines = { $count ->
    [one] One line answers every sensible defence.
   *[other] { $count } lines answer every sensible defence.
}
proof-some-lines = { $count ->
    [one] Only the main line is written out. The win is proved against the other defences too.
   *[other] { $count } lines answer the main defences. The win is proved against the others too.
}
