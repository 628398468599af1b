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
    games::{self, Edition, Visit},
};
use crate::records::{DbEntry, Record};

/// Rows are sorted before they are written, which is many times quicker. So much may wait in memory.
const MOST_VISITS: usize = 4_000_000;
const MOST_BOOK_BYTES: usize = 80 << 20;
/// Writing so many takes about a second.
pub(super) const MANY_VISITS: usize = 400_000;

/// Where a file comes from.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Origin<'a> {
    /// `collection` is what the player named: the file itself, or a folder above it.
    Chosen { path: &'a Path, collection: &'a Path },
    /// One of the player's own games, with a stamp that changes when the file does.
    Own { name: &'a str, stamp: &'a str },
}

/// What one file came to.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Added {
    pub new_games: usize,
    pub known_games: usize,
    /// Games that the file had before with other details, and that have now given way.
    pub corrected_games: usize,
    /// The positions of a book that is new or has changed.
    pub positions: usize,
    pub is_known_book: bool,
    /// The file was another book when it was last added.
    pub replaces_book: bool,
}

/// Takes the games and the positions of one file.
pub(crate) struct FileImport<'a> {
    connection: &'a Connection,
    stop: &'a AtomicBool,
    edition: Edition,
    old_book: Option<i64>,
    book: Option<i64>,
    visits: Vec<Visit>,
    book_entries: Vec<BookEntry>,
    book_bytes: usize,
    added: Added,
}

impl<'a> FileImport<'a> {
    pub(super) fn new(connection: &'a Connection, origin: Origin, stop: &'a AtomicBool) -> Outcome<Self> {
        let row = match origin {
            Origin::Chosen { path, collection } => (path.to_string_lossy(), Some(collection.to_string_lossy()), None),
            Origin::Own { name, stamp } => (name.into(), None, Some(stamp)),
        };
        // A file that is added again stays in the widest collection that has it.
        let mut insert = connection.prepare_cached(
            "INSERT INTO files (path, collection, stamp, added) VALUES (?1, ?2, ?3, (SELECT ifnull(max(added), 0) + 1 FROM files))
             ON CONFLICT (path) DO UPDATE SET added = excluded.added, collection = iif(length(?2) < length(collection), ?2, collection)
             RETURNING id, added, book",
        )?;
        let (file, added, old_book) = insert.query_row(row, |row| row.try_into())?;
        Ok(Self {
            connection,
            stop,
            edition: Edition { file, added },
            old_book,
            book: None,
            visits: Vec::new(),
            book_entries: Vec::new(),
            book_bytes: 0,
            added: Added::default(),
        })
    }

    pub fn add_game(&mut self, record: &Record) -> Outcome {
        check(self.stop)?;
        if games::add(self.connection, self.edition, record, &mut self.visits)? {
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
        if self.book.is_none() {
            self.open_book(file)?;
        }
        if self.added.is_known_book {
            return Ok(false);
        }
        self.book_bytes += entry.bytes();
        self.book_entries.push(entry);
        if self.book_bytes >= MOST_BOOK_BYTES {
            self.write_book_entries()?;
        }
        Ok(true)
    }

    fn open_book(&mut self, file: BookFile) -> Outcome {
        let digest = file.digest();
        self.book = self
            .connection
            .query_row("SELECT id FROM books WHERE digest = ?", [digest], |row| row.get(0))
            .optional()?;
        self.added.is_known_book = self.book.is_some();
        if self.book.is_none() {
            let name = file.path.file_name().unwrap_or_default().to_string_lossy();
            let mut insert = self.connection.prepare("INSERT INTO books (digest, name, positions) VALUES (?, ?, 0)")?;
            self.book = Some(insert.insert((digest, name))?);
        }
        Ok(())
    }

    fn write_book_entries(&mut self) -> Outcome {
        let Some(book) = self.book.filter(|_| !self.added.is_known_book) else { return Ok(()) };
        self.book_entries.sort_by_key(|entry| entry.position);
        for entry in self.book_entries.drain(..) {
            check(self.stop)?;
            if entry.insert(self.connection, book)? {
                self.added.positions += 1;
            }
        }
        self.book_bytes = 0;
        self.connection.execute("UPDATE books SET positions = ? WHERE id = ?", (self.added.positions as u32, book))?;
        Ok(())
    }

    /// Of the games that the file no longer has, only those go whose moves it now has with other details. The rest stay,
    /// since the name may simply have been used again.
    fn drop_corrected_games(&mut self) -> Outcome {
        let mut delete = self.connection.prepare_cached(
            "DELETE FROM records WHERE file = ?1 AND added < ?2 AND (SELECT line_hash FROM games WHERE id = game) IN
                 (SELECT line_hash FROM records CROSS JOIN games ON id = game WHERE file = ?1 AND added = ?2)",
        )?;
        self.added.corrected_games = delete.execute((self.edition.file, self.edition.added))?;
        Ok(())
    }

    /// It gives back the visits of a small file, to be written with those of the next ones. Those of a large one are
    /// written here, while it can still be given up.
    pub(super) fn finish(mut self) -> Outcome<(Added, Vec<Visit>)> {
        if self.visits.len() >= MANY_VISITS {
            write_visits(self.connection, &mut self.visits, self.stop)?;
        }
        self.write_book_entries()?;
        self.drop_corrected_games()?;
        if self.book != self.old_book {
            self.added.replaces_book = self.old_book.is_some();
            self.connection.execute("UPDATE files SET book = ? WHERE id = ?", (self.book, self.edition.file))?;
        }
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
