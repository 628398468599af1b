## The title screen

home-unfinished = Your game is waiting
    .series = Your match is waiting
home-others-game = { $players } is unfinished. If you start a game, it is kept in My games.
    .open = Switch back to it
home-opponent =
    .first = Your first opponent
    .next = Your next opponent
    .strongest = The strongest opponent
    .play = Play { $name }
home-lesson = Go on with the course
    .first = Take the first lesson
    .chapter = Chapter { $number }: { $title }
home-mistakes = Practise your mistakes
    .due = { $count ->
        [0] None is due today
        [one] One position is due today
       *[other] { $count } positions are due today
    }
home-puzzle = Today’s puzzle
    .about = { $theme } · rated { $rating }
    .solved = Solved. There is a new one tomorrow
home-progress =
    .none = Your rating and results will be here
    .games = Rating { $rating }
    .puzzles = Puzzle rating { $rating }
home-slots = Saved games: click one, or press its number
    .none = Saved games: none yet

## The progress page

progress = Progress
    .of = Progress: { $name }
progress-games = Game rating
    .none = Finish a game against the computer without help, and your rating starts here.
    .count = { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }
progress-puzzles = Puzzle rating
    .none = Try a puzzle, and your puzzle rating starts here.
    .count = { $count ->
        [one] 1 puzzle tried
       *[other] { $count } puzzles tried
    }
progress-since = { $count } since { $date }
progress-unrated = None yet
progress-provisional = An estimate, until you have played more
progress-best = Best so far: { $rating }
progress-opponents = Opponents
progress-learning = Learning
progress-record = { $name }: won { $won }, lost { $lost }, drawn { $drawn }
    .won = Won
    .lost = Lost
    .drawn = Drawn
    .helped = { $summary } ({ $count } with help)
