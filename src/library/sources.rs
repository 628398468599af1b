//! Listing what has been added, and taking it out again.

use std::{collections::BTreeMap, path::PathBuf};

use rusqlite::Connection;

use super::{Contents, Database, SourceId, SourceSummary, error::Outcome, finder::OWN_GAMES};

impl Database {
    pub fn contents(&self) -> Outcome<Contents> {
        let _moment = self.snapshot()?;
        let count = |sql: &str| -> Outcome<usize> {
            Ok(self.connection.query_row(sql, [], |row| row.get::<_, u32>(0))? as usize)
        };
        let mut select = self.connection.prepare(
            "SELECT FALSE, id, path, (SELECT count(*) FROM members WHERE collection = id), turn FROM collections WHERE stamp IS NULL
             UNION ALL SELECT TRUE, id, path, positions, turn FROM books
             ORDER BY turn DESC",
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
        Ok(Contents {
            games: count("SELECT count(*) FROM games")?,
            own_games: count(&format!("SELECT count(DISTINCT game) FROM ({OWN_GAMES})"))?,
            values: count("SELECT count(*) FROM remembered")?,
            sources: sources.collect::<Result<_, _>>()?,
        })
    }

    /// A game that another collection has too stays.
    pub fn remove(&mut self, source: SourceId) -> Outcome {
        let transaction = self.begin_writing()?;
        match source {
            SourceId::Collection(id) => {
                remove_collection(&transaction, id)?;
                remove_orphans(&transaction)?;
            }
            SourceId::Book(id) => remove_book(&transaction, id)?,
        }
        Ok(transaction.commit()?)
    }

    /// The name of each file of the player's own games, with its stamp when it was read.
    pub fn own_files(&self) -> Outcome<BTreeMap<String, String>> {
        let mut select = self.connection.prepare("SELECT path, stamp FROM collections WHERE stamp IS NOT NULL")?;
        Ok(select.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }
}

/// Its games stay until [`remove_orphans`].
pub(super) fn remove_collection(connection: &Connection, id: i64) -> Outcome {
    connection.execute("DELETE FROM members WHERE collection = ?", [id])?;
    connection.execute("DELETE FROM collections WHERE id = ?", [id])?;
    Ok(())
}

/// Removes the games that no collection has. If there are any, it reads every position: an index by game would double the file.
pub(super) fn remove_orphans(connection: &Connection) -> Outcome {
    const ORPHANS: &str = "SELECT id FROM games EXCEPT SELECT game FROM members";
    if connection.prepare(ORPHANS)?.exists([])? {
        connection.execute_batch(&format!(
            "DELETE FROM visits WHERE game IN ({ORPHANS});
             DELETE FROM records WHERE game IN ({ORPHANS});
             DELETE FROM games WHERE id IN ({ORPHANS});"
        ))?;
    }
    Ok(())
}

pub(super) fn remove_book(connection: &Connection, id: i64) -> Outcome {
    connection.execute("DELETE FROM book_positions WHERE book = ?", [id])?;
    connection.execute("DELETE FROM book_labels WHERE book = ?", [id])?;
    connection.execute("DELETE FROM books WHERE id = ?", [id])?;
    Ok(())
}
