//! Why the library could not be read or written.

use std::io;

use rusqlite::ErrorCode;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum LibraryError {
    /// Something else is writing to it.
    Busy,
    /// The player has stopped an import.
    Cancelled,
    /// With the version of its schema.
    Newer(u32),
    Damaged(String),
    Io(io::ErrorKind, String),
}

impl From<rusqlite::Error> for LibraryError {
    fn from(error: rusqlite::Error) -> Self {
        let words = error.to_string();
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            Some(ErrorCode::DiskFull) => Self::Io(io::ErrorKind::StorageFull, words),
            Some(ErrorCode::ReadOnly | ErrorCode::PermissionDenied) => Self::Io(io::ErrorKind::PermissionDenied, words),
            Some(ErrorCode::CannotOpen | ErrorCode::SystemIoFailure | ErrorCode::OutOfMemory | ErrorCode::TooBig) => {
                Self::Io(io::ErrorKind::Other, words)
            }
            _ => Self::Damaged(words),
        }
    }
}

pub(super) type Outcome<T = ()> = Result<T, LibraryError>;
