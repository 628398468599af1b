//! Why a file could not be read or written.

use std::{io, path::PathBuf};

use crate::{
    library::LibraryError,
    records::{Flaw, Limit, Place, ReadError, WrongSize},
};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", path.display())]
pub(crate) struct FileError {
    pub path: PathBuf,
    pub cause: Cause,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    /// With the system's own words.
    #[error("{1}")]
    Io(io::ErrorKind, String),
    #[error("the file is damaged: {0}")]
    Damaged(String),
    #[error("the file comes from a newer version of Tengen: its format is version {0}")]
    Newer(u32),
    /// The limit, in MiB.
    #[error("{}", ReadError::TooLarge(*.0))]
    TooLarge(u64),
    #[error("{}", ReadError::OverLimit(*.0))]
    OverLimit(Limit),
    #[error("{0}: {1}")]
    Unclear(Place, Flaw),
    #[error("{WrongSize}")]
    WrongSizeForLibrary,
    #[error("{}", ReadError::Empty)]
    Empty,
    #[error("{}", ReadError::Size(.0.clone()))]
    BoardSize(String),
    #[error("{}", ReadError::NotARecord)]
    NotARecord,
    #[error("in this format the game could not be opened again; SGF holds any game")]
    WouldNotOpen,
    #[error("the file has changed, or has parts that could not be written back")]
    CannotRewrite,
    #[error("it is not an ordinary file")]
    NotAFile,
    #[error("there was an internal error")]
    Crashed,
}

impl Cause {
    pub fn at(self, path: impl Into<PathBuf>) -> FileError {
        FileError { path: path.into(), cause: self }
    }

    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Io(io::ErrorKind::NotFound | io::ErrorKind::NotADirectory, _))
    }
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        Self::Io(error.kind(), error.to_string())
    }
}

impl From<LibraryError> for Cause {
    fn from(error: LibraryError) -> Self {
        match error {
            LibraryError::Busy => Self::Io(io::ErrorKind::ResourceBusy, "the library is busy with an import".into()),
            LibraryError::Cancelled => io::Error::from(io::ErrorKind::Interrupted).into(),
            LibraryError::Newer(version) => Self::Newer(version),
            LibraryError::Damaged(detail) => Self::Damaged(detail),
            LibraryError::Io(kind, detail) => Self::Io(kind, detail),
        }
    }
}

impl From<WrongSize> for Cause {
    fn from(_: WrongSize) -> Self {
        Self::WrongSizeForLibrary
    }
}

impl From<ReadError> for Cause {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Io(error) => error.into(),
            ReadError::TooLarge(limit) => Self::TooLarge(limit),
            ReadError::OverLimit(limit) => Self::OverLimit(limit),
            ReadError::Unclear(place, flaw) => Self::Unclear(place, flaw),
            ReadError::Empty => Self::Empty,
            ReadError::Size(size) => Self::BoardSize(size),
            ReadError::NotARecord => Self::NotARecord,
        }
    }
}
