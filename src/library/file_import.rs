//! Writing the games and the book of one file.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering::Relaxed},
};

use rusqlite::{Connection, OptionalExtension};

use super::{
    BookFile, LibraryError,
    books::BookEntry,
    error::Outcome,
    games::{self, Visit},
    sources,
};
use crate::records::{DbEntry, Record};

/// Rows are sorted before they are written, which is many times quicker. So many may wait in memory.
const MOST_VISITS: usize = 4_000_000;
const MOST_BOOK_ENTRIES: usize = 500_000;
/// Writing so many takes about a second.
pub(super) const MANY_VISITS: usize = 400_000;
const NEXT_TURN: &str = "(SELECT ifnull(max(turn), 0) + 1
    FROM (SELECT max(turn) AS turn FROM collections UNION ALL SELECT max(turn) FROM books))";

/// The collection that a file's games join.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Origin<'a> {
    /// The file or the folder that the player named.
    Chosen(&'a Path),
    /// A file of the player's own games, with a stamp that changes when the file does.
    Own { name: &'a str, stamp: &'a str },
}

/// What one file came to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Added {
    pub new_games: usize,
    pub known_games: usize,
    /// The positions of a book that is new or has changed.
    pub positions: usize,
    pub is_known_book: bool,
}

/// Takes the games and the positions of one file.
pub(crate) struct FileImport<'a> {
    connection: &'a Connection,
    stop: &'a AtomicBool,
    origin: Origin<'a>,
    collection: Option<i64>,
    book: Option<i64>,
    visits: Vec<Visit>,
    book_entries: Vec<BookEntry>,
    added: Added,
}

impl<'a> FileImport<'a> {
    pub(super) fn new(connection: &'a Connection, origin: Origin<'a>, stop: &'a AtomicBool) -> Outcome<Self> {
        let mut file = Self {
            connection,
            stop,
            origin,
            collection: None,
            book: None,
            visits: Vec::new(),
            book_entries: Vec::new(),
            added: Added::default(),
        };
        // One of the player's own is noted even if it has no game, so that it is not read again and again.
        if matches!(origin, Origin::Own { .. }) {
            file.collection()?;
        }
        Ok(file)
    }

    pub fn add_game(&mut self, record: &Record) -> Outcome {
        check(self.stop)?;
        if games::add(self.connection, self.collection()?, record, &mut self.visits)? {
            self.added.new_games += 1;
        } else {
            self.added.known_games += 1;
        }
        if self.visits.len() >= MOST_VISITS {
            write_visits(self.connection, &mut self.visits, self.stop)?;
        }
        Ok(())
    }

    /// Adds every position of a tree to the file's book. `progress` is told the share that is done.
    pub fn add_tree(&mut self, file: BookFile, record: &Record, progress: &mut dyn FnMut(f32)) -> Outcome {
        let nodes = record.walk().count();
        for (index, entry) in BookEntry::of_tree(record).enumerate() {
            if !self.add_book_entry(file, entry)? {
                break;
            }
            progress(index as f32 / nodes as f32);
        }
        Ok(())
    }

    /// It says whether to go on, which there is no need to if the library has the book already.
    pub fn add_position(&mut self, file: BookFile, entry: DbEntry) -> Outcome<bool> {
        self.add_book_entry(file, BookEntry::of_db(entry))
    }

    fn add_book_entry(&mut self, file: BookFile, entry: BookEntry) -> Outcome<bool> {
        check(self.stop)?;
        if self.book.is_none() && !self.added.is_known_book {
            self.open_book(file)?;
        }
        if self.added.is_known_book {
            return Ok(false);
        }
        self.book_entries.push(entry);
        if self.book_entries.len() >= MOST_BOOK_ENTRIES {
            self.write_book_entries()?;
        }
        Ok(true)
    }

    /// A file that has changed since it was added takes the place of its old book.
    fn open_book(&mut self, file: BookFile) -> Outcome {
        let digest = file.digest();
        if self.connection.prepare("SELECT 1 FROM books WHERE digest = ?")?.exists([digest])? {
            self.added.is_known_book = true;
            return Ok(());
        }
        let path = file.path.to_string_lossy();
        if let Some(old) =
            self.connection.query_row("SELECT id FROM books WHERE path = ?", [&path], |row| row.get(0)).optional()?
        {
            sources::remove_book(self.connection, old)?;
        }
        let mut insert = self.connection.prepare(&format!("INSERT INTO books VALUES (NULL, ?, ?, 0, {NEXT_TURN})"))?;
        self.book = Some(insert.insert((&path, digest))?);
        Ok(())
    }

    fn collection(&mut self) -> Outcome<i64> {
        if let Some(id) = self.collection {
            return Ok(id);
        }
        let (path, stamp) = match self.origin {
            Origin::Chosen(path) => (path.to_string_lossy(), None),
            Origin::Own { name, stamp } => (name.into(), Some(stamp)),
        };
        let mut insert = self.connection.prepare_cached(&format!(
            "INSERT INTO collections VALUES (NULL, ?, ?, {NEXT_TURN}) ON CONFLICT DO UPDATE SET turn = excluded.turn RETURNING id"
        ))?;
        Ok(*self.collection.insert(insert.query_row((path, stamp), |row| row.get(0))?))
    }

    fn write_book_entries(&mut self) -> Outcome {
        let Some(book) = self.book else { return Ok(()) };
        self.book_entries.sort_by_key(|entry| entry.position);
        for entry in self.book_entries.drain(..) {
            check(self.stop)?;
            if entry.insert(self.connection, book)? {
                self.added.positions += 1;
            }
        }
        self.connection.execute("UPDATE books SET positions = ? WHERE id = ?", (self.added.positions as u32, book))?;
        Ok(())
    }

    /// It gives back the visits of a small file, to be written with those of the next ones. Those of a large one are
    /// written here, while it can still be given up.
    pub(super) fn finish(mut self) -> Outcome<(Added, Vec<Visit>)> {
        if self.visits.len() >= MANY_VISITS {
            write_visits(self.connection, &mut self.visits, self.stop)?;
        }
        self.write_book_entries()?;
        Ok((self.added, self.visits))
    }
}

pub(super) fn write_visits(connection: &Connection, visits: &mut Vec<Visit>, stop: &AtomicBool) -> Outcome {
    visits.sort_by_key(|visit| visit.position);
    let mut insert = connection.prepare_cached(Visit::INSERT)?;
    for visit in visits.drain(..) {
        check(stop)?;
        insert.execute(visit.values())?;
    }
    Ok(())
}

fn check(stop: &AtomicBool) -> Outcome {
    if stop.load(Relaxed) { Err(LibraryError::Cancelled) } else { Ok(()) }
}
