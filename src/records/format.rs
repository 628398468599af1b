//! The formats that can be written, and their extensions.

use std::path::Path;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Sgf,
    Piskvork,
    MoveList,
    RenLib,
}

/// Capitals make no difference.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension))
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
