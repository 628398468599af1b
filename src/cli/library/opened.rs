//! The data folder's library, as each of these commands needs it.

use crate::{
    app::{Cause, FileError},
    library::Database,
    storage::{self, Home},
};

/// Does some work on the library, with the player's own games up to date. A failure names the library's file.
pub(super) fn with_library<T>(work: impl FnOnce(&mut Database) -> Result<T, Cause>) -> Result<T, FileError> {
    let home = Home::locate();
    let mut database = storage::open_database(&home)?;
    let done = storage::sync_own_games(&mut database, &home).and_then(|()| work(&mut database));
    done.map_err(|cause| cause.at(home.library_path()))
}

pub(super) fn counted(count: usize, thing: &str) -> String {
    format!("{count} {thing}{}", if count == 1 { "" } else { "s" })
}
