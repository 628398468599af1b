//! Adding files to the library, each whole or not at all.

use std::sync::atomic::AtomicBool;

use rusqlite::{OptionalExtension, Transaction};

use super::{
    Added, Database, FileImport, LibraryError, Origin,
    error::Outcome,
    file_import::{MANY_VISITS, write_visits},
    games::Visit,
    sources,
};

/// One transaction. Dropping it before [`Import::commit`] undoes all of it.
pub(crate) struct Import<'a> {
    transaction: Transaction<'a>,
    stop: &'a AtomicBool,
    /// Those of the files that are done.
    visits: Vec<Visit>,
    may_have_orphans: bool,
}

impl Database {
    /// Fails with [`LibraryError::Busy`] during another import. Once `stop` is raised, the present file is given up.
    pub fn import<'a>(&'a mut self, stop: &'a AtomicBool) -> Outcome<Import<'a>> {
        Ok(Import { transaction: self.begin_writing()?, stop, visits: Vec::new(), may_have_orphans: false })
    }
}

impl Import<'_> {
    /// If `read` fails, nothing of the file is added.
    pub fn add_file<E: From<LibraryError>>(
        &mut self,
        origin: Origin,
        read: impl FnOnce(&mut FileImport) -> Result<(), E>,
    ) -> Result<Added, E> {
        let savepoint = self.transaction.savepoint().map_err(LibraryError::from)?;
        let mut file = FileImport::new(&savepoint, origin, self.stop)?;
        read(&mut file)?;
        let (added, visits) = file.finish()?;
        savepoint.commit().map_err(LibraryError::from)?;
        self.visits.extend(visits);
        self.may_have_orphans |= added.corrected_games > 0 || added.replaces_book;
        Ok(added)
    }

    /// For a file of the player's own games that is gone, or is about to be added again.
    pub fn forget_own_file(&mut self, name: &str) -> Outcome {
        let id =
            self.transaction
                .query_row("SELECT id FROM files WHERE path = ? AND collection IS NULL", [name], |row| row.get(0));
        if let Some(id) = id.optional()? {
            sources::remove_file(&self.transaction, id)?;
            self.may_have_orphans = true;
        }
        Ok(())
    }

    /// Whether enough is waiting to be worth a commit.
    pub fn is_full(&self) -> bool {
        self.visits.len() >= MANY_VISITS
    }

    pub fn commit(mut self) -> Outcome {
        write_visits(&self.transaction, &mut self.visits, &AtomicBool::new(false))?;
        if self.may_have_orphans {
            sources::remove_orphans(&self.transaction)?;
        }
        Ok(self.transaction.commit()?)
    }
}
