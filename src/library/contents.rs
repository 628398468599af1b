//! What has been added to the library.

use std::path::PathBuf;

use crate::rules::Rule;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Contents {
    /// The player's own included.
    pub games: usize,
    pub own_games: usize,
    /// The board that most games have.
    pub usual_size: Option<u8>,
    /// The rule that most games on that board have, of those whose file names one.
    pub usual_rule: Option<Rule>,
    /// Positions whose value is remembered.
    pub values: usize,
    /// The last to be added first.
    pub sources: Vec<SourceSummary>,
}

/// Something that can be taken out of the library again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SourceId {
    /// The games of a file or a folder, known by any one of its files.
    Collection(i64),
    Book(i64),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SourceSummary {
    pub id: SourceId,
    /// Where it was added from. The library does not need the file any more.
    pub path: PathBuf,
    /// A collection's games, or a book's positions.
    pub count: usize,
}
