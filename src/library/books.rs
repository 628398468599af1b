//! Books: what a RenLib library or a Yixin database says of each position.
//!
//! A book keeps no moves. A move is in it if the position after the move is, which finds every transposition.

use std::path::Path;

use rusqlite::Connection;

use super::{BookComment, Worth, codes, error::Outcome, label_custom::LabelCustom, positions::Walker};
use crate::{
    engine::score::{Score, expectation, is_decided},
    records::{DbEntry, NodeId, Record, Verdict},
    rules::{KeyedPosition, Point, Rule},
};

/// The file that a book comes from.
#[derive(Debug, Clone, Copy)]
pub(crate) struct BookFile<'a> {
    pub path: &'a Path,
    pub bytes: &'a [u8],
}

impl BookFile<'_> {
    pub(super) fn digest(&self) -> i64 {
        let mut crc = flate2::Crc::new();
        crc.update(self.bytes);
        i64::from(crc.amount()) << 32 | i64::from(crc.sum())
    }
}

/// What one book says of one position.
#[derive(Debug)]
pub(super) struct BookEntry {
    pub position: i64,
    rule: u8,
    verdict: Option<Verdict>,
    score: Option<i16>,
    comment: String,
    labels: Vec<(u16, String)>,
}

impl BookEntry {
    pub fn of_db(entry: DbEntry) -> Self {
        let position = KeyedPosition::of(&entry.board, entry.to_move);
        Self {
            position: codes::of_position(&position),
            rule: codes::of_rule(entry.rule),
            verdict: entry.verdict,
            score: entry.score,
            comment: entry.comment,
            labels: standard_labels(&position, &entry.labels),
        }
    }

    /// One for each node.
    pub fn of_tree(record: &Record) -> impl Iterator<Item = Self> {
        let custom = LabelCustom::of(record);
        let mut path: Vec<(NodeId, Walker)> = Vec::new();
        record.walk().map(move |node| {
            while path.last().is_some_and(|&(last, _)| Some(last) != record.parent(node)) {
                path.pop();
            }
            let mut walker = path.last().map_or_else(|| Walker::before_root(record), |(_, parent)| parent.clone());
            walker.advance(record, node);
            let position = walker.position;
            path.push((node, walker));
            let notes = record.notes(node);
            Self {
                position: codes::of_position(&position),
                rule: codes::of_books_rule(record),
                verdict: custom.verdict(record, node),
                score: None,
                comment: notes.comment.trim().to_owned(),
                labels: standard_labels(&position, &notes.labels),
            }
        })
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.comment.len() + self.labels.iter().map(|(_, label)| 64 + label.len()).sum::<usize>()
    }

    /// A position that the book reaches in several ways gets their comments, up to a page or so.
    /// It says whether the position is new.
    pub fn insert(&self, connection: &Connection, book: i64) -> Outcome<bool> {
        let row = (self.position, book, self.rule, self.verdict.map(codes::of_verdict), self.score, &self.comment);
        let is_new = connection
            .prepare_cached(
                "INSERT OR IGNORE INTO book_positions (position, book, rule, verdict, score, comment)
             VALUES (?, ?, ?, ?, ?, ?)",
            )?
            .execute(row)?
            > 0;
        if !is_new {
            let mut merge = connection.prepare_cached(
                "UPDATE book_positions SET verdict = coalesce(verdict, ?4), score = coalesce(score, ?5),
                     comment = iif(?6 = '' OR length(comment) > 2000 OR instr(comment, ?6), comment,
                                   ltrim(comment || char(10) || ?6, char(10)))
                 WHERE (position, book, rule) = (?1, ?2, ?3)",
            )?;
            merge.execute(row)?;
        }
        for (point, label) in &self.labels {
            let mut insert = connection.prepare_cached(
                "INSERT OR IGNORE INTO book_labels (position, book, rule, point, label) VALUES (?, ?, ?, ?, ?)",
            )?;
            insert.execute((self.position, book, self.rule, point, label))?;
        }
        Ok(is_new)
    }
}

fn standard_labels(position: &KeyedPosition, labels: &[(Point, String)]) -> Vec<(u16, String)> {
    labels.iter().map(|(point, label)| (codes::of_point(position.standard_point(*point)), label.clone())).collect()
}

/// What a book says of a move.
pub(super) struct BookMove {
    pub book: String,
    pub worth: Option<Worth>,
}

/// From each book that has the position after the move. Those with a verdict come first, then those with a score, and
/// among equals the later book.
pub(super) fn move_to(connection: &Connection, after: &KeyedPosition, rule: Rule) -> Outcome<Vec<BookMove>> {
    let mut select = connection.prepare_cached(
        "SELECT name, verdict, score FROM book_positions CROSS JOIN books ON id = book
         WHERE position = ? AND rule IN (?, ?) ORDER BY verdict IS NULL, score IS NULL, book DESC",
    )?;
    let moves = select.query_map((codes::of_position(after), codes::ANY_RULE, codes::of_rule(rule)), |row| {
        let verdict = row.get::<_, Option<u8>>(1)?.and_then(codes::verdict);
        Ok(BookMove { book: row.get(0)?, worth: worth_of(verdict, row.get(2)?) })
    })?;
    Ok(moves.collect::<Result<_, _>>()?)
}

fn worth_of(verdict: Option<Verdict>, reply: Option<i16>) -> Option<Worth> {
    let by_score = reply.map(|score| worth_by_score(score.into()));
    match (verdict, by_score) {
        (Some(Verdict::Wins), Some(Worth::Wins(_))) | (Some(Verdict::Loses), Some(Worth::Loses(_))) | (None, _) => {
            by_score
        }
        (Some(Verdict::Wins), _) => Some(Worth::Wins(None)),
        (Some(Verdict::Loses), _) => Some(Worth::Loses(None)),
        (Some(Verdict::Draws), _) => Some(Worth::Draws),
    }
}

/// Rapfi's scores are on the scale that our network is trained to, and count a win's plies as ours do.
fn worth_by_score(reply: Score) -> Worth {
    if is_decided(reply) { Worth::before(reply) } else { Worth::Chance(expectation(-reply)) }
}

pub(super) fn comments(connection: &Connection, position: &KeyedPosition, rule: Rule) -> Outcome<Vec<BookComment>> {
    let mut select = connection.prepare_cached(
        "SELECT name, comment FROM book_positions JOIN books ON id = book
         WHERE position = ? AND rule IN (?, ?) AND comment != '' ORDER BY book DESC",
    )?;
    let comments = select.query_map((codes::of_position(position), codes::ANY_RULE, codes::of_rule(rule)), |row| {
        Ok(BookComment { book: row.get(0)?, text: row.get(1)? })
    })?;
    Ok(comments.collect::<Result<_, _>>()?)
}

/// In the standard orientation. Where two books label one point, the later one counts.
pub(super) fn labels(connection: &Connection, position: &KeyedPosition, rule: Rule) -> Outcome<Vec<(u16, String)>> {
    let mut select = connection.prepare_cached(
        "SELECT point, label, max(book) FROM book_labels WHERE position = ? AND rule IN (?, ?) GROUP BY point",
    )?;
    let key = (codes::of_position(position), codes::ANY_RULE, codes::of_rule(rule));
    let labels = select.query_map(key, |row| Ok((row.get(0)?, row.get(1)?)))?;
    Ok(labels.collect::<Result<_, _>>()?)
}
