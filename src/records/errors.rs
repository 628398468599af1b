//! Why a file is refused, and what is irregular in one that opens.

use std::fmt;

use crate::rules::Point;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("{0}")]
    Io(#[from] std::io::Error),
    /// The limit, in MiB.
    #[error("the file is larger than {0} MiB")]
    TooLarge(u64),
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

/// The start of some text, fit to be quoted in a message.
pub(super) fn excerpt(text: &str) -> String {
    let first_line = text.trim().chars().take_while(|&c| c != '\n');
    first_line.take(24).map(|c| if c.is_control() { '?' } else { c }).collect()
}
