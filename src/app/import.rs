//! How adding files to the library goes.

use std::path::PathBuf;

use super::FileError;
use crate::records::Warning;

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ImportProgress {
    /// The file that is being read.
    pub file: PathBuf,
    /// How much of the whole is done, from 0 to 1.
    pub share: f32,
    /// The games read so far, new or not.
    pub games: usize,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct ImportReport {
    pub new_games: usize,
    /// Games that the library had already.
    pub known_games: usize,
    /// Games whose file now has them with other names or details, which have taken the place of the old ones.
    pub corrected_games: usize,
    /// Books that are new or have changed, and their positions.
    pub new_books: usize,
    pub positions: usize,
    pub known_books: usize,
    /// Books whose file has changed since it was last added.
    pub replaced_books: usize,
    /// Files of which nothing was added.
    pub skipped: Vec<FileError>,
    /// Files that were added as far as they could be read, each with its first warning.
    pub irregular: Vec<(PathBuf, Warning)>,
    /// The files before the one that was being read are added, and nothing of that one.
    pub is_cancelled: bool,
}
