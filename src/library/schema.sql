-- Version 1 of the library.
--
-- A `position` is the key of rules/position_key.rs, and a point is in that position's standard orientation.
-- codes.rs has the numbers for points, rules, results, verdicts and openings.

-- Every file that has been added. Games and books stay for as long as any file has them.
CREATE TABLE files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- For one of the player's own games, only its name.
    path TEXT NOT NULL UNIQUE,
    -- The file or the folder that the player named. One of the player's own games has none.
    collection TEXT,
    -- For one of the player's own games: it changes when the file does.
    stamp TEXT,
    book INTEGER,
    -- Counts up with each file that is added, or added again.
    added INTEGER NOT NULL UNIQUE
) STRICT;

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- Of the main line, as it is turned in the record.
    line_hash INTEGER NOT NULL,
    black TEXT NOT NULL,
    white TEXT NOT NULL,
    event TEXT NOT NULL,
    round TEXT NOT NULL,
    -- As it was written, and as much of an ISO date as that gives.
    date TEXT NOT NULL,
    day TEXT NOT NULL,
    winner INTEGER NOT NULL,
    rule INTEGER NOT NULL,
    size INTEGER NOT NULL,
    opening INTEGER,
    moves INTEGER NOT NULL,
    -- In lower case, for searching. SQLite's own knows only ASCII.
    black_lower TEXT NOT NULL,
    white_lower TEXT NOT NULL,
    event_lower TEXT NOT NULL,
    UNIQUE (line_hash, black, white, event, round, day, winner, rule)
) STRICT;

-- A game as one file has it.
CREATE TABLE records (
    game INTEGER NOT NULL,
    file INTEGER NOT NULL,
    -- The file's `added` when it last had the game.
    added INTEGER NOT NULL,
    -- How much it says beyond the moves. The record that says most is the one that opens.
    notes INTEGER NOT NULL,
    sgf TEXT NOT NULL,
    UNIQUE (game, file)
) STRICT;

CREATE INDEX records_by_file ON records (file, added, game);

-- Each position of each game. The winner and the rule are repeated here, so that the explorer reads one run of rows.
CREATE TABLE visits (
    position INTEGER NOT NULL,
    game INTEGER NOT NULL,
    next INTEGER,
    winner INTEGER NOT NULL,
    rule INTEGER NOT NULL,
    PRIMARY KEY (position, game)
) STRICT, WITHOUT ROWID;

CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- The file's length and its CRC-32.
    digest INTEGER NOT NULL UNIQUE,
    name TEXT NOT NULL,
    positions INTEGER NOT NULL
) STRICT;

CREATE TABLE book_positions (
    position INTEGER NOT NULL,
    book INTEGER NOT NULL,
    rule INTEGER NOT NULL,
    -- For the player who has just moved.
    verdict INTEGER,
    -- For the side to move.
    score INTEGER,
    comment TEXT NOT NULL,
    PRIMARY KEY (position, book, rule)
) STRICT, WITHOUT ROWID;

CREATE TABLE book_labels (
    position INTEGER NOT NULL,
    book INTEGER NOT NULL,
    rule INTEGER NOT NULL,
    point INTEGER NOT NULL,
    label TEXT NOT NULL,
    PRIMARY KEY (position, book, rule, point)
) STRICT, WITHOUT ROWID;

CREATE TABLE remembered (
    position INTEGER NOT NULL,
    rule INTEGER NOT NULL,
    score INTEGER NOT NULL,
    depth INTEGER NOT NULL,
    -- The best move and what follows, as in `h8 h9`.
    line TEXT NOT NULL,
    -- The CRC-32 of the network that the search had.
    network INTEGER NOT NULL,
    PRIMARY KEY (position, rule)
) STRICT, WITHOUT ROWID;
