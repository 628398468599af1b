//! The formats that can be written.

use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    Piskvork,
    MoveList,
    RenLib,
}

impl Format {
    pub fn of(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "sgf" => Some(Self::Sgf),
            "psq" => Some(Self::Piskvork),
            "txt" => Some(Self::MoveList),
            "lib" => Some(Self::RenLib),
            _ => None,
        }
    }
}
