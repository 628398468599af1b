//! Opening the library's file, and the version of its schema.

use std::{path::Path, time::Duration};

use rusqlite::{Connection, Transaction, TransactionBehavior};

use super::{LibraryError, error::Outcome};

/// A new version adds its step here. The length of the list is the present version.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// "Teng", which tells our file from any other of SQLite's.
const APPLICATION_ID: i32 = 0x5465_6e67;
/// How long a reader waits for another program that is making or mending the file.
const PATIENCE: Duration = Duration::from_secs(10);
/// A writer does not wait for an import, only for another small change.
const WRITERS_PATIENCE: Duration = Duration::from_millis(100);

/// One connection. Any number may read while one writes.
#[derive(Debug)]
pub(crate) struct Database {
    pub(super) connection: Connection,
}

impl Database {
    /// Makes the file if there is none. One that is not ours, or is newer, is left as it is.
    pub fn open(path: &Path) -> Outcome<Self> {
        let database = Self { connection: Connection::open(path)? };
        database.connection.busy_timeout(PATIENCE)?;
        database.connection.set_prepared_statement_cache_capacity(32);
        if database.version()? < MIGRATIONS.len() {
            database.migrate()?;
        }
        // With a write-ahead log, this much care survives a kill and a power cut.
        database.connection.execute_batch("PRAGMA synchronous = NORMAL; PRAGMA journal_size_limit = 8000000")?;
        Ok(database)
    }

    fn version(&self) -> Outcome<usize> {
        let (owner, version, tables): (i32, u32, u32) = self.connection.query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
             FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )?;
        if tables == 0 {
            Ok(0)
        } else if owner != APPLICATION_ID {
            Err(LibraryError::Damaged("it is another program's database".into()))
        } else if version as usize > MIGRATIONS.len() {
            Err(LibraryError::Newer(version))
        } else {
            Ok(version as usize)
        }
    }

    fn migrate(&self) -> Outcome {
        self.connection.execute_batch("PRAGMA auto_vacuum = INCREMENTAL; PRAGMA journal_mode = WAL")?;
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate)?;
        // Another copy of the program may have done it meanwhile.
        for step in &MIGRATIONS[self.version()?..] {
            transaction.execute_batch(step)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as u32)?;
        Ok(transaction.commit()?)
    }

    /// While this lasts, all that is read is of one moment.
    pub(super) fn snapshot(&self) -> Outcome<Transaction<'_>> {
        Ok(self.connection.unchecked_transaction()?)
    }

    /// Fails with [`LibraryError::Busy`] during an import. Dropping it undoes the changes.
    pub(super) fn begin_writing(&self) -> Outcome<Transaction<'_>> {
        self.connection.busy_timeout(WRITERS_PATIENCE)?;
        let transaction = Transaction::new_unchecked(&self.connection, TransactionBehavior::Immediate);
        self.connection.busy_timeout(PATIENCE)?;
        Ok(transaction?)
    }
}
