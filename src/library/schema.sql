-- Version 1 of the library. docs/library.md explains the keys and the codes.

CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    -- A hash of the main line, as it is turned in the record.
    line INTEGER NOT NULL,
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
    UNIQUE (line, black, white, event, round, day, winner, rule)
) STRICT;

-- Apart from the games, so that a search reads little.
CREATE TABLE records (
    game INTEGER PRIMARY KEY,
    sgf TEXT NOT NULL
) STRICT;

-- Each position of each game. The winner and the rule are repeated here, so that the explorer reads one run of rows.
CREATE TABLE visits (
    position INTEGER NOT NULL,
    game INTEGER NOT NULL,
    next INTEGER,
    winner INTEGER NOT NULL,
    rule INTEGER NOT NULL,
    PRIMARY KEY (position, game)
) STRICT, WITHOUT ROWID;

-- A file or a folder that was added, or one file of the player's own games. A game stays while any collection has it.
CREATE TABLE collections (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    -- Only for the player's own: it changes when the file does.
    stamp TEXT,
    turn INTEGER NOT NULL
) STRICT;

CREATE INDEX collections_by_turn ON collections (turn);

CREATE TABLE members (
    game INTEGER NOT NULL,
    collection INTEGER NOT NULL,
    PRIMARY KEY (game, collection)
) STRICT, WITHOUT ROWID;

CREATE INDEX members_by_collection ON members (collection);

CREATE TABLE books (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    path TEXT NOT NULL UNIQUE,
    -- The file's length and its CRC-32.
    digest INTEGER NOT NULL UNIQUE,
    positions INTEGER NOT NULL,
    -- Counts up over collections and books, in the order of adding.
    turn INTEGER NOT NULL
) STRICT;

CREATE TABLE book_positions (
    position INTEGER NOT NULL,
    book INTEGER NOT NULL,
    rule INTEGER NOT NULL,
    verdict INTEGER,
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
    line TEXT NOT NULL,
    PRIMARY KEY (position, rule)
) STRICT, WITHOUT ROWID;
