//! Why a file is refused, and what is irregular in one that opens.

use std::fmt;

use super::Limit;
use crate::rules::Point;

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReadError {
    #[error("{0}")]
    Io(#[from] std::io::Error),
    /// The limit, in MiB.
    #[error("the file is larger than {0} MiB")]
    TooLarge(u64),
    #[error("the file has {0}")]
    OverLimit(Limit),
    #[error("the file is empty")]
    Empty,
    #[error("board size {0} is not supported: boards are square and 5 to 25 wide")]
    Size(String),
    /// Text that is meant as a game, of which nothing can be read with certainty.
    #[error("{0}: {1}")]
    Unclear(Place, Flaw),
    #[error("this is not a game record: it is in no known format, and is not a list of moves such as h8 i9")]
    NotARecord,
}

/// A place in text. Both count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

/// Something irregular, and where it is.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Warning {
    /// Counted from 1.
    pub game: usize,
    /// The number of the move that was due.
    pub at_move: usize,
    /// Known for typed text.
    pub place: Option<Place>,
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
    #[error("the move is numbered {0}, so one may be missing or repeated")]
    Misnumbered(usize),
    #[error("`{0}` does not agree with the rest of the game, and is left out")]
    Contradiction(String),
    #[error("one colour moves twice in a row")]
    OutOfTurn,
    #[error("this line is read as more of the game above; a blank line or a result between them makes two games")]
    JoinedLines,
    #[error(
        "{0} needs a larger board and no move is in column i; if the source skips that letter, the game is misread"
    )]
    MaySkipI(Point),
    #[error("`{0}` could be a stone on the board or a move; put `Moves:` before moves")]
    StoneOrMove(String),
    #[error("B1 and W2 could be points or the numbers of moves; write 1. h8 2. h9")]
    NumberOrPoint,
    #[error("`{0}` looks like a hex code, and sites count those from different corners; copy the moves as h8 i9")]
    HexCode(String),
    #[error(
        "`{0}` is only numbers, which programs count from different corners; write the moves as h8 i9, or name a Gomocup record .rec"
    )]
    OnlyNumbers(String),
    #[error("the link has no moves in it, and Tengen does not go online")]
    EmptyLink,
    #[error("the link is from an unknown site, so its rule and board size are assumed")]
    UnknownSite,
    #[error("the diagram is neither a whole square board nor labelled with its rows and columns")]
    Diagram,
    #[error("further warnings are not shown")]
    More,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "line {}, column {}", self.line, self.column)
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "game {}, move {}", self.game, self.at_move)?;
        if let Some(place) = self.place {
            write!(f, " ({place})")?;
        }
        write!(f, ": {}", self.flaw)
    }
}

/// The start of some text, fit to be quoted in a message.
pub(super) fn excerpt(text: &str) -> String {
    let first_line = text.trim().chars().take_while(|&c| c != '\n');
    first_line.take(24).map(|c| if c.is_control() { '?' } else { c }).collect()
}
