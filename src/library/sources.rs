//! Listing what has been added, and taking it out again.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
};

use rusqlite::{Connection, OptionalExtension, Transaction};

use super::{Contents, Database, SourceId, SourceSummary, codes, error::Outcome, finder::OWN_GAMES};
use crate::rules::{Board, Colour, KeyedPosition, Rule};

impl Database {
    pub fn contents(&self) -> Outcome<Contents> {
        let _moment = self.snapshot()?;
        let count = |sql: &str| -> Outcome<usize> {
            Ok(self.connection.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize)
        };
        let mut select = self.connection.prepare(
            "SELECT FALSE, min(id), collection, count(DISTINCT game), max(files.added) AS added
                 FROM files CROSS JOIN records ON file = id WHERE collection IS NOT NULL GROUP BY collection
             UNION ALL SELECT TRUE, book, path, positions, max(added) FROM files JOIN books ON books.id = book GROUP BY book
             ORDER BY added DESC",
        )?;
        let sources = select.query_map([], |row| {
            let is_book: bool = row.get(0)?;
            let id = if is_book { SourceId::Book(row.get(1)?) } else { SourceId::Collection(row.get(1)?) };
            Ok(SourceSummary {
                id,
                path: PathBuf::from(row.get::<_, String>(2)?),
                count: row.get::<_, u32>(3)? as usize,
            })
        })?;
        let usual_size = self.usual_size()?;
        Ok(Contents {
            usual_size,
            usual_rule: usual_size.map_or(Ok(None), |size| self.usual_rule(size))?,
            games: count("SELECT count(*) FROM games")?,
            own_games: count(&format!("SELECT count(DISTINCT game) FROM ({OWN_GAMES})"))?,
            values: count("SELECT count(*) FROM remembered")?,
            sources: sources.collect::<Result<_, _>>()?,
        })
    }

    fn usual_size(&self) -> Outcome<Option<u8>> {
        let sql = "SELECT size FROM games GROUP BY size ORDER BY count(*) DESC, size";
        Ok(self.connection.query_row(sql, [], |row| row.get(0)).optional()?)
    }

    /// Only the visits know whether a game's file named its rule, so it counts those of the empty board.
    fn usual_rule(&self, size: u8) -> Outcome<Option<Rule>> {
        let Ok(board) = Board::new(size) else { return Ok(None) };
        let start = codes::of_position(&KeyedPosition::of(&board, Colour::Black));
        let sql = "SELECT rule FROM visits WHERE position = ? AND rule != ? GROUP BY rule ORDER BY count(*) DESC, rule";
        Ok(self.connection.query_row(sql, (start, codes::ANY_RULE), |row| row.get(0)).optional()?.map(codes::rule))
    }

    /// A game that another collection has too stays.
    pub fn remove(&mut self, source: SourceId) -> Outcome {
        let transaction = self.begin_writing()?;
        match source {
            SourceId::Collection(file) => transaction.execute(
                "DELETE FROM records WHERE file IN
                     (SELECT id FROM files WHERE collection = (SELECT collection FROM files WHERE id = ?))",
                [file],
            )?,
            SourceId::Book(book) => transaction.execute("UPDATE files SET book = NULL WHERE book = ?", [book])?,
        };
        finish_removing(transaction)
    }

    /// Takes out what came from a file, or from the files under a folder. It gives the number of those files.
    pub fn remove_under(&mut self, path: &Path) -> Outcome<usize> {
        let transaction = self.begin_writing()?;
        let mut files: Vec<(i64, String)> = transaction
            .prepare("SELECT id, path FROM files WHERE collection IS NOT NULL")?
            .query_map([], |row| row.try_into())?
            .collect::<Result<_, _>>()?;
        files.retain(|(_, file)| Path::new(file).starts_with(path));
        for &(id, _) in &files {
            remove_file(&transaction, id)?;
        }
        finish_removing(transaction)?;
        Ok(files.len())
    }

    /// The name of each file of the player's own games, with its stamp when it was read.
    pub fn own_files(&self) -> Outcome<BTreeMap<String, String>> {
        let mut select = self.connection.prepare("SELECT path, stamp FROM files WHERE collection IS NULL")?;
        Ok(select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }
}

/// Its games and its book stay until [`remove_orphans`].
pub(super) fn remove_file(connection: &Connection, id: i64) -> Outcome {
    connection.execute("DELETE FROM records WHERE file = ?", [id])?;
    connection.execute("DELETE FROM files WHERE id = ?", [id])?;
    Ok(())
}

/// Gives the room back to the disk.
fn finish_removing(transaction: Transaction) -> Outcome {
    transaction.execute(
        "DELETE FROM files WHERE collection IS NOT NULL AND book IS NULL AND id NOT IN (SELECT file FROM records)",
        [],
    )?;
    remove_orphans(&transaction)?;
    // Each row of its answer frees one page.
    transaction.pragma_query(None, "incremental_vacuum", |_| Ok(()))?;
    Ok(transaction.commit()?)
}

/// Removes the games and the books that no file has. If there are any, it reads every position: an index for this
/// would double the size of the library.
pub(super) fn remove_orphans(connection: &Connection) -> Outcome {
    const GAMES: &str = "SELECT id FROM games EXCEPT SELECT game FROM records";
    const BOOKS: &str = "SELECT id FROM books EXCEPT SELECT book FROM files";
    if connection.prepare(GAMES)?.exists([])? {
        connection.execute_batch(&format!(
            "DELETE FROM visits WHERE game IN ({GAMES});
             DELETE FROM games WHERE id IN ({GAMES});"
        ))?;
    }
    if connection.prepare(BOOKS)?.exists([])? {
        connection.execute_batch(&format!(
            "DELETE FROM book_positions WHERE book IN ({BOOKS});
             DELETE FROM book_labels WHERE book IN ({BOOKS});
             DELETE FROM books WHERE id IN ({BOOKS});"
        ))?;
    }
    Ok(())
}
