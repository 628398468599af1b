## People

player-you = You
player-unnamed = No name
player-numbered = Player { $number }
player-name-hint = Type a name
player-human = A person
profiles = Profiles
    .title = Who is playing?
    .about = Each profile has its own rating, results, puzzles, course and mistakes to practise. The six slots, My games and the settings are shared.
profile-new = New profile
profile-name = Name
    .give = Add your name
    .change = Rename { $name }
profile-delete = Delete { $name }
profile-switched = { $name } is playing now.
profile-next = Next opponent: { $name }
name-error =
    .empty = Type a name.
    .too-long = A name can have up to { $count } characters.
    .taken = Someone else has that name.
ask-delete-profile = Delete { $subject }?
    .body = The rating, results, puzzles and course of { $subject } will be gone for good. The games stay in My games and in the slots.
    .yes = Delete

pair-tally = All games: { $first } { $score } { $second }
    .none = Names are optional. Each pair of names keeps a tally of its own.
series = Best of { $games }
    .length = Length
    .single = One game
    .score = { $length }: { $wins }
    .led = { $length }: { $name } leads { $wins }
series-next = Next game

## The ladder

player-level1 = Sprout
    .about = Learnt the rules this morning, and often misses a threat.
player-level2 = Hopper
    .about = Leaps at every chance, and forgets to look behind.
player-level3 = Whiskers
    .about = Pounces on a careless move, but dozes off now and then.
player-level4 = Scout
    .about = Sniffs out nearly every three, but never plans ahead.
player-level5 = Skylark
    .about = Sees a few moves ahead, and sets small traps.
player-level6 = Charger
    .about = Give it one free move and the attack is off at a gallop.
player-level7 = Bastion
    .about = A steady club player, who leaves few gaps.
player-level8 = Blade
    .about = Reads long forcing lines, and finishes them cleanly.
player-level9 = Summit
    .about = Calm, deep and very hard to move.
player-level10 = Polaris
    .about = The engine at full strength. A draw is a feat.
player-in-record = { $name } (level { $level })
ladder = The ladder
    .next = Beat { $name } without hints or undo to go up a step.
    .again = You beat { $name } with help. Win without it to go up a step.
    .complete = You have beaten { $name }, the strongest there is.
rung =
    .beaten = Beaten
    .helped = Beaten with help
    .next = Next

## The players that stand apart from it

classics = Classics and guests
    .about = Not on the ladder.
player-shapes = Shapes
    .about = Scores each point by the shapes that it makes and blocks.
player-balance = Balance
    .about = Tries each move, and counts both sides’ shapes on the whole board.
player-lines = Lines
    .about = Plays where the most possible fives cross.
player-instinct = Instinct
    .about = The neural network’s first thought, with no search.
player-guest = Guest engine
    .about = The Gomocup program that you chose in the settings.

## Ratings

strength = Rated { $rating }
    .level = Level { $level } · rated { $rating }
    .provisional = ≈{ $rating }
    .unknown = Strength not measured
unrated =
    .helped = Not rated: you had help, such as a hint, an undo or going back to a save.
    .marks = Not rated: the marks on fours and threes count as help.
    .marks-off = Turn the marks off
    .set-up = Not rated: the game began from a set position.
    .already-counted = Not rated: this game’s first ending has been counted.
    .unknown-strength = Not rated: a guest’s strength is not known.
    .small-board = Not rated: the board is smaller than { $size }×{ $size }.
    .no-profile = Not rated: this player has no profile here.
