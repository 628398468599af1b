library = Library
    .open = Library…
    .about = Collections and books
library-holds = It holds { $games ->
    [one] 1 game
   *[other] { $games } games
} ({ $own } of your own), { $books ->
    [one] 1 book
   *[other] { $books } books
} and { $values ->
    [one] 1 analysed position
   *[other] { $values } analysed positions
}.
    .nothing = The library is empty. Add games and opening books, and the explorer shows what was played in any position.
library-explore = Explore
library-book = { $count ->
    [one] Book of 1 position
   *[other] Book of { $count } positions
}
library-remove = Remove { $name }
library-removing = Removing…
library-renjunet = RenjuNet’s tournament games
    .how = Download the database from renju.net yourself, and add its .rif file here. RenjuNet allows offline, non-commercial use only, so it does not come with Tengen. Tengen downloads nothing.
library-failed = The library { $file } cannot be used: { $cause }.
    .damaged = Move that file away, and Tengen starts a new library. Your own games are kept apart from it, and are safe.
    .newer = Update Tengen to use it, or move that file away to start a new library.
    .retry = Try again
library-game-gone = That game is no longer in the library.
ask-remove-source = Remove it from the library?
    .body = { $subject } will be taken out of the library. Its files stay where they are, and you can add them again.
    .yes = Remove
ask-add-book = Add it to the library?
    .body = { $subject } is a Yixin or Rapfi database, which holds positions and no games. Add it as a book, and the explorer shows its moves and values.
    .yes = Add as a book

## Adding

library-add = RenLib libraries and Yixin or Rapfi .db files become books. Your own games are added by themselves.
    .drop = You can also drop files and folders here.
    .files = Add files…
    .folder = Add a folder…
path-add-files = Add files to the library
path-add-folder = Add a folder to the library
importing = Adding { $file }
    .so-far = { $count ->
        [0] You can close this and go on playing.
        [one] 1 game so far. You can close this and go on playing.
       *[other] { $count } games so far. You can close this and go on playing.
    }
    .cancelling = Cancelling…
import-ended = { $skipped ->
    [0] Your files are in the library.
    [one] One file could not be added. Records → Library says why.
   *[other] { $skipped } files could not be added. Records → Library says why.
}
import-report =
    .cancelled = Cancelled. The file that was being read is left out.
    .games = { $count ->
        [one] Added 1 game.
       *[other] Added { $count } games.
    }
    .books = { $count ->
        [one] Added a book of { $positions } positions.
       *[other] Added { $count } books, with { $positions } positions.
    }
    .nothing = Nothing new was added.
    .known-games = { $count ->
        [one] 1 game was there already.
       *[other] { $count } games were there already.
    }
    .corrected = { $count ->
        [one] 1 game took the place of its earlier version.
       *[other] { $count } games took the place of their earlier versions.
    }
    .replaced = { $count ->
        [one] 1 book took the place of its earlier version.
       *[other] { $count } books took the place of their earlier versions.
    }
    .known-books = { $count ->
        [one] 1 book was there already.
       *[other] { $count } books were there already.
    }
    .skipped = { $count ->
        [one] 1 file was skipped.
       *[other] { $count } files were skipped.
    }
    .dismiss = Dismiss the report
import-skipped = Skipped { $file }
    .reason = Not added: { $cause }.
import-irregular = Check { $file }

## The explorer

tab-explorer = Explorer
back-to-explorer = Back to the explorer
back-to-finder = Back to the search
explorer-reached = { $count ->
    [one] 1 game got here.
   *[other] { $count } games got here.
}
explorer-unknown = No game or book in the library has this position.
    .under-rule = No game or book in the library has this position under the { $rule } rule.
explorer-empty = Add collections of games and opening books to the library. The explorer then shows what was played here, and how it went.
    .fill = Fill the library…
explorer-other-rules = Count the other rules too
    .left-out = { $count ->
        [one] 1 more game under other rules
       *[other] { $count } more games under other rules
    }
    .counted = { $count ->
        [one] Including 1 game under other rules
       *[other] Including { $count } games under other rules
    }
explorer-among =
    .from = From { $date }
    .until = Until { $date }
    .none = None of these games got here.
    .lift = Explore all games again
explorer-from-start = Explore them from the start
explorer-column =
    .move = Move
    .games = Games
    .results = Results
    .score = Score
    .worth = Value
explorer-results = Black won { $black }, White won { $white }, { $draws } drawn
explorer-scores = { $colour } scores { $percent }%
explorer-label = Labelled “{ $label }”
explorer-in-book = In { $book }
    .more = { $count ->
        [one] In 1 more book
       *[other] In { $count } more books
    }
explorer-twins = The same move as { $points }
explorer-more = { $count } more moves
explorer-fewer = Fewer moves
explorer-games = Games, newest first
    .some = Some of the games, newest first
    .all = All { $count } games…
worth =
    .wins = Wins
    .wins-in = Wins in { $moves }
    .loses = Loses
    .loses-in = Loses in { $moves }
    .draws = Draws
    .chance = Valued at { $percent }%
worth-source =
    .book = { $worth }, according to { $book }
    .proof = { $worth }, proved by Tengen
    .search = { $worth } by Tengen, at depth { $depth }
worth-short =
    .wins = win
    .loses = loss
    .draws = draw
result-short =
    .black = 1–0
    .white = 0–1
    .draw = ½–½
explorer-analyse = Analyse meanwhile
best-line = { $colour } { $percent }% · { $line }
    .proof = { $winner } wins in { $moves } · { $line }
remembered =
    Remembered from depth { $depth }:
    { $finding }
    .proof =
        Proved earlier:
        { $finding }

## Finding games

finder = Find games
    .open = Find games…
finder-player = Player
finder-colour = The player’s colour
    .any = With either colour
    .black = As Black
    .white = As White
finder-result =
    .any = Any result
    .won = The player won
    .lost = The player lost
finder-rule = Rule
    .any = Any rule
finder-opening = Opening
    .any = Any opening
    .direct = D{ $number } { $name }
    .indirect = I{ $number } { $name }
finder-date =
    .from = From
    .from-hint = From, such as 2019
    .until = Until
    .until-hint = Until, such as 2024-08
    .wrong = “{ $typed }” is not a date. Write it as 2019, 2019-08 or 2019-08-03.
finder-position = With the position on the board
finder-own = Only my games
finder-clear = Clear the search
finder-explore = Explore these games
finder-length = Moves
finder-sort = Sort by { $column }
finder-found = { $first } to { $last } of { $all } games
    .none = No game matches.
finder-page =
    .first = First page
    .previous = Previous page
    .next = Next page
    .last = Last page
