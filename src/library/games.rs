//! Putting a game into the file, and getting it out again.

use rusqlite::{Connection, OptionalExtension, Params, params};

use super::{
    Database, GameId, LibraryError, codes,
    error::Outcome,
    positions::{Stage, main_line},
};
use crate::{
    records::{self, Details, NodeId, Record},
    rules::RenjuOpening,
};

/// A row of `visits`. Millions wait in memory, to be written in the order of their keys.
#[derive(Debug, Clone, Copy)]
pub(super) struct Visit {
    pub position: i64,
    pub game: i64,
    next: Option<u16>,
    winner: u8,
    rule: u8,
}

impl Visit {
    /// A game that comes to a position twice, by passes, counts once.
    pub const INSERT: &str = "INSERT OR IGNORE INTO visits (position, game, next, winner, rule) VALUES (?, ?, ?, ?, ?)";

    pub fn values(&self) -> impl Params + use<> {
        (self.position, self.game, self.next, self.winner, self.rule)
    }
}

/// The row of `files` that is being added.
#[derive(Debug, Clone, Copy)]
pub(super) struct Edition {
    pub file: i64,
    pub added: i64,
}

/// Adds a file's game, and says whether it is new to the library. If so, its positions join `visits`.
pub(super) fn add(
    connection: &Connection,
    edition: Edition,
    record: &Record,
    visits: &mut Vec<Visit>,
) -> Outcome<bool> {
    let stages = main_line(record);
    let winner = codes::of_winner(record.winner());
    let (game, is_new) = find_or_insert(connection, record, line_hash(&stages), winner)?;
    let mut keep = connection.prepare_cached(
        "INSERT INTO records (game, file, added, notes, sgf) VALUES (?1, ?2, ?3, ?4, ?5)
         ON CONFLICT DO UPDATE SET (added, notes, sgf) = (?3, ?4, ?5) WHERE added < ?3 OR notes < ?4",
    )?;
    keep.execute((
        game,
        edition.file,
        edition.added,
        amount_of_notes(record),
        records::write_sgf(std::slice::from_ref(record)),
    ))?;
    if is_new {
        let rule = codes::of_games_rule(record);
        for Stage { position, next, .. } in stages {
            let next = next.map(|point| codes::of_point(position.standard_point(point)));
            visits.push(Visit { position: codes::of_position(&position), game, next, winner, rule });
        }
    }
    Ok(is_new)
}

/// Two games are one if they have the same moves, players, event, round, day, result and rule.
fn find_or_insert(connection: &Connection, record: &Record, line: i64, winner: u8) -> Outcome<(i64, bool)> {
    let Details { black, white, event, date, .. } = &record.details;
    let round = record.notes(NodeId::ROOT).property("RO").unwrap_or_default();
    let day = records::iso_date(date).unwrap_or_default();
    let rule = codes::of_rule(record.rule);
    let mut find = connection.prepare_cached(
        "SELECT id FROM games WHERE (line_hash, black, white, event, round, day, winner, rule) = (?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    if let Some(known) =
        find.query_row((line, black, white, event, round, &day, winner, rule), |row| row.get(0)).optional()?
    {
        return Ok((known, false));
    }
    let moves = record.moves();
    let opening = RenjuOpening::of(&moves, record.size()).filter(|_| starts_empty(record));
    let mut insert = connection.prepare_cached(
        "INSERT INTO games (line_hash, black, white, event, round, date, day, winner, rule, size, opening, moves,
                            black_lower, white_lower, event_lower)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    let game = insert.insert(params![
        line,
        black,
        white,
        event,
        round,
        date,
        day,
        winner,
        rule,
        record.size(),
        opening.map(codes::of_opening),
        moves.len() as u32,
        black.to_lowercase(),
        white.to_lowercase(),
        event.to_lowercase(),
    ])?;
    Ok((game, true))
}

/// Its nodes, its labels and the bytes of its comments.
fn amount_of_notes(record: &Record) -> i64 {
    record
        .walk()
        .map(|node| record.notes(node))
        .map(|notes| 1 + notes.labels.len() + notes.comment.len())
        .sum::<usize>() as i64
}

fn starts_empty(record: &Record) -> bool {
    record.line_from(NodeId::ROOT).take(4).all(|node| record.notes(node).fills.is_empty())
}

/// It depends on the order of the moves and on how the game is turned.
fn line_hash(stages: &[Stage]) -> i64 {
    const FNV_PRIME: i64 = 0x100_0000_01b3;
    let mut hash = 0;
    for stage in stages {
        let point = stage.next.map_or(-1, |point| codes::of_point(point).into());
        hash = (hash ^ codes::of_position(&stage.position)).wrapping_mul(FNV_PRIME).wrapping_add(point);
    }
    hash
}

impl Database {
    /// `None` if it has been removed since it was listed.
    pub fn game(&self, id: GameId) -> Outcome<Option<Record>> {
        let sgf = self.connection.query_row(
            "SELECT sgf FROM records WHERE game = ? ORDER BY notes DESC, added DESC",
            [id.0],
            |row| row.get(0),
        );
        let Some(sgf): Option<String> = sgf.optional()? else { return Ok(None) };
        let read = records::read(sgf.as_bytes(), None).map_err(|error| LibraryError::Damaged(error.to_string()))?;
        Ok(read.games.into_iter().next())
    }
}
