//! What the game keeps on disk: slots, the autosave, settings, statistics, study progress and finished games.

mod document;
mod home;
mod progress;
mod save;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;

use std::{io::Write, path::Path};

pub(crate) use document::{Document, Kept, StoreError};
pub(crate) use home::{Home, Slot};
pub(crate) use progress::{Card, Progress};
pub(crate) use save::Save;
pub(crate) use settings::{GameChoices, Settings};
pub(crate) use statistics::Statistics;

use crate::records::{self, Library, ReadError};

/// Replaces a file whole or not at all, even if the power fails.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> std::io::Result<()> {
    let mut file = atomic_write_file::AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// What a file that a player names turns out to be.
pub(crate) enum Opened {
    Save(Box<Save>),
    Records(Library),
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum OpenError {
    #[error(transparent)]
    Save(#[from] StoreError),
    #[error(transparent)]
    Record(#[from] ReadError),
}

/// Reads a save or any record.
pub(crate) fn open(path: &Path) -> Result<Opened, OpenError> {
    let bytes = records::read_bytes(path)?;
    let is_named_ron = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("ron"));
    let start: Vec<u8> = bytes.iter().copied().filter(u8::is_ascii_graphic).take(9).collect();
    if start == b"(version:" {
        return Ok(Opened::Save(Box::new(Save::parse(&bytes)?)));
    }
    match records::read(&bytes, Some(path)) {
        Err(ReadError::NotARecord) if is_named_ron => Ok(Opened::Save(Box::new(Save::parse(&bytes)?))),
        library => Ok(Opened::Records(library?)),
    }
}

impl Opened {
    pub fn into_library(self) -> Library {
        match self {
            Self::Save(save) => {
                Library { games: vec![save.record(|seat| save.plain_name(seat))], ..Default::default() }
            }
            Self::Records(library) => library,
        }
    }
}
