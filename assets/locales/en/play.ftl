## Names

black = Black
white = White
versus = { $first } vs { $second }
move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
}

rule-freestyle = Freestyle
    .about = Five or more in a row wins.
rule-standard = Standard
    .about = Exactly five in a row wins; six or more do not count.
rule-renju = Renju
    .about = Five in a row wins, but Black may not make two threes, two fours or more than five with one move.
rule-caro = Caro
    .about = Exactly five wins, unless the opponent has blocked both ends.
rule-caro-overline = Caro with overlines
    .about = As caro, but six or more also wins.

opening-free = Free
opening-pro = Pro
    .about = Black starts in the centre, and plays the third move outside the central 5×5.
opening-long-pro = Long Pro
    .about = Black starts in the centre, and plays the third move outside the central 7×7.
opening-swap1 = Swap1
    .about = After the first stone, the other player picks a colour.
opening-swap2 = Swap2
    .about = One player places three stones. The other picks a colour, or adds two and hands the choice back.
opening-rif = RIF
    .about = The classic rule: one chance to swap after three stones, then Black offers two fifth moves and White keeps one.
opening-yamaguchi = Yamaguchi
    .about = As RIF, but the opener says how many fifth moves there will be before the other player picks a colour.
opening-soosyrv-8 = Soosyrv-8
    .about = Two chances to swap, then Black offers up to eight fifth moves and White keeps one.
opening-taraguchi-10 = Taraguchi-10
    .about = A chance to swap after each of the first five moves, or ten fifth moves for White to choose from.
direct-openings = Kansei Keigetsu Sosei Kagetsu Zangetsu Ugetsu Kinsei Shogetsu Kyugetsu Shingetsu Zuisei Sangetsu Yusei
indirect-openings = Chosei Kyogetsu Kosei Suigetsu Ryusei Ungetsu Hogetsu Rangetsu Gingetsu Myojo Shagetsu Meigetsu Suisei
renju-opening = { $name } ({ $kind ->
    [direct] direct
   *[indirect] indirect
} opening { $number })

## The game

board-cursor = Board, { $point }: { $holds }
board-empty = empty
turn-yours = Your turn
turn-of = { $name } to play
    .colour = { $colour } to play
turn-thinking = { $name } is thinking…
turn-held = Paused
first-move = Click a point, or use the arrow keys and Enter.
last-move = Move { $number } was { $point }
tally-wins = { $count ->
    [one] 1 win
   *[other] { $count } wins
}
tally-draws = { $count ->
    [one] 1 draw
   *[other] { $count } draws
}
seat-rating = Rated { $rating }
    .helped = Not rated
help-unrates = A game with a hint or an undo is not rated, and is no step up the ladder.
no-moves = None yet
coach-state = Coach
    .off = Off
    .watching = Watching your moves
    .waiting = Waiting for you
    .how = The coach stops the game at a mistake that you could have seen, and lets you take it back.
sound-on = Turn the sound on
sound-off = Turn the sound off
menu-this-game = This game
menu-this-record = This record
previous-step = Previous
change-player = Change who plays this side
undo = Undo
redo = Redo
hint = Hint
pause = Pause
pass = Pass
resign = Resign
offer-draw = Offer a draw
draw-declined = The computer declines the draw.
analyse = Analyse
rematch = Rematch
game-set-aside = The unfinished game can be continued from My games.
engine-crashed =
    The engine stopped with an internal error ({ $detail }). Your game is safe, and you can go on.

    The log is { $log }

result-you-win = You win!
result-you-won = You won
result-you-lost = You lost
result-wins = { $name } wins
    .colour = { $colour } wins
    .series = { $name } wins the match!
result-draw = Draw
ending-five = Five from { $from } to { $to }
ending-trap = Black could not block at { $point }: { $why ->
    [double-three] two open threes are
    [double-four] two fours are
   *[overline] six in a row is
} forbidden.
ending-rating = Your rating
next-opponent = Next opponent
    .named = Next: { $name }
try-opponent = Play { $name }
ending-resignation = { $loser } resigned
ending-time = { $loser } ran out of time
ending-full = The board is full
ending-passes = Both sides passed
ending-agreement = Drawn by agreement

refused-over = The game is over.
refused-off-board = That point is off the board.
refused-occupied = There is a stone there already.
refused-turn = It is not your turn.
refused-coach = The coach is waiting for your answer, on the right.
refused-outside = This stone must go inside the central { $width }×{ $width } square.
refused-inside = This stone must go outside the central { $width }×{ $width } square.
refused-symmetric = That mirrors { $twin }, which you have offered already.
refused-not-offered = Pick one of the numbered stones.
refused-not-now = First make your choice, on the right.
forbidden-double-three = Forbidden: Black may not make two open threes at once.
forbidden-double-four = Forbidden: Black may not make two fours at once.
forbidden-overline = Forbidden: Black may not make six or more in a row.

## Times

months = Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec
when-today = Today { $time }
when-yesterday = Yesterday { $time }
when-this-year = { $day } { $month }, { $time }
when-other-year = { $day } { $month } { $year }

## Opening rules

step-centre = The first stone goes on the centre point.
step-anywhere = Stone { $number } ({ $colour }) goes anywhere.
step-within = Stone { $number } ({ $colour }) goes inside the central { $width }×{ $width } square.
step-outside = Stone { $number } ({ $colour }) goes outside the central { $width }×{ $width } square.
step-keep-even = { $place } The other player can still take either colour, so aim for an even position.
step-swap = Choose a colour. { $colour } moves next.
step-swap-declared = Choose a colour. Black will have to offer { $count } for the fifth move.
step-swap-or-add = Choose a colour, or add two stones and let the opener choose. White moves next.
step-swap-or-ten = Choose a colour, or stay Black and offer ten fifth moves.
step-declare = How many fifth moves must Black offer? The other player then chooses a colour.
step-offer = Offer fifth move { $number } of { $count }. No offer may mirror another.
step-pick = Pick the one fifth move that Black keeps.
choose-keep = Stay { $colour }
choose-swap = Swap to { $colour }
choose-add-two = Add two stones
choose-offer-ten = Offer ten moves
did-pass = { $colour } passes.
did-swap = { $name } swapped, to play { $colour }.
    .with-you = Your opponent swaps, so you now play { $yours ->
        [black] Black
       *[white] White
    }.
did-keep = { $name } stayed { $colour }.
did-add-two = { $name } chose to add two stones.
did-offer-ten = { $name } chose to offer ten fifth moves.

## Guest engines

guest-none = No guest engine is chosen. Pick one in the settings, or click the player’s name to seat someone else.
    .named = There is no guest engine called { $name }. Add it in the settings, or click the player’s name to seat someone else.
guest-failed = { $cause } The game is as it was. Press Resume to try again, or click the player’s name to seat someone else.
guest-unstarted = The guest engine could not be started: { $cause }.
guest-exited = The guest engine quit unexpectedly.
guest-silent = The guest engine gave no answer in time.
guest-rubbish = The guest engine answered “{ $line }”, which is not a move.
guest-illegal = The guest engine tried to play { $point }. { $cause }
