//! Game records: a tree of moves, and the file formats that hold one.
//!
//! Readers are tolerant, and nothing here recurses: real files are irregular, and trees can be very deep.

mod builder;
mod diagram;
mod encoding;
mod games;
mod move_list;
mod piskvork;
mod playok;
mod renlib;
mod sgf;
#[cfg(test)]
mod tests;
mod tree;
mod view;
mod writing;

use std::{fmt, fs::File, io::Read, path::Path};

pub(crate) use diagram::draw_diagram;
pub(crate) use encoding::decode;
pub(crate) use move_list::read_opening;
pub(crate) use tree::{NodeId, Record, Score, Step};
pub(crate) use view::View;
pub(crate) use writing::{Format, Loss, write};

use crate::rules::Point;

const LARGEST_FILE: u64 = 64 << 20;

/// Everything that a file holds.
#[derive(Debug, Clone, Default)]
pub(crate) struct Library {
    /// Never empty once read.
    pub games: Vec<Record>,
    pub warnings: Vec<Warning>,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("{0}")]
    Io(#[from] std::io::Error),
    #[error("the file is larger than 64 MiB")]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("board size {0} is not supported: boards are square and 5 to 25 wide")]
    Size(String),
    #[error("this is not a game record: it is not SGF, Piskvork, RenLib, PlayOK or a list of moves such as h8 i9")]
    NotARecord,
}

/// Something irregular, and where it is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Warning {
    /// Counted from 1.
    pub game: usize,
    /// The number of the move that was due.
    pub at_move: usize,
    pub flaw: Flaw,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Flaw {
    #[error("{0} has a stone already, so the line ends there")]
    Occupied(Point),
    #[error("`{0}` is not a move on this board, so the line ends there")]
    Malformed(String),
    #[error("the file stops short")]
    CutShort,
    #[error("`{0}` was not understood and is left out")]
    Stray(String),
    #[error("the game is left out, as its board size {0} is not supported")]
    Size(String),
    #[error("further warnings are not shown")]
    More,
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, move {}: {}", self.game, self.at_move, self.flaw)
    }
}

/// A file's bytes, unless it is too large to be a record.
pub(crate) fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    // A pipe or a device has no length, so the reading is bounded too.
    if file.metadata()?.len() > LARGEST_FILE
        || file.take(LARGEST_FILE + 1).read_to_end(&mut bytes)? as u64 > LARGEST_FILE
    {
        return Err(ReadError::TooLarge);
    }
    Ok(bytes)
}

/// Reads any format, which it tells by content. `path` serves only Gomocup's games, whose result is in their name.
pub(crate) fn read(bytes: &[u8], path: Option<&Path>) -> Result<Library, ReadError> {
    let mut library = Library::default();
    if renlib::recognises(bytes) {
        renlib::read(bytes, &mut library)?;
    } else {
        let text = encoding::decode(bytes);
        // A comment in SGF may quote any other format.
        let is_plainly_sgf = text.trim_start().starts_with('(') && sgf::recognises(&text);
        if text.trim().is_empty() {
            return Err(ReadError::Empty);
        } else if !is_plainly_sgf && piskvork::recognises(&text) {
            piskvork::read(&text, path, &mut library)?;
        } else if !is_plainly_sgf && playok::recognises(&text) {
            playok::read(&text, &mut library)?;
        } else if sgf::recognises(&text) {
            sgf::read(&text, &mut library)?;
        } else {
            move_list::read(&text, &mut library)?;
        }
    }
    if library.games.is_empty() { Err(ReadError::NotARecord) } else { Ok(library) }
}

impl Library {
    const MOST_WARNINGS: usize = 30;

    fn warn(&mut self, at_move: usize, flaw: Flaw) {
        if self.warnings.len() <= Self::MOST_WARNINGS {
            let flaw = if self.warnings.len() < Self::MOST_WARNINGS { flaw } else { Flaw::More };
            self.warnings.push(Warning { game: self.games.len() + 1, at_move, flaw });
        }
    }
}

/// The start of some text, fit to be quoted in a message.
fn excerpt(text: &str) -> String {
    text.trim().chars().take_while(|&c| c != '\n').take(24).map(|c| if c.is_control() { '?' } else { c }).collect()
}

/// The smallest common board that has a column or row with this index, for records that state no size.
fn size_to_hold(index: i32) -> u8 {
    [15, 19, 20].into_iter().find(|&size| index < size.into()).unwrap_or(25)
}
