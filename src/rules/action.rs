//! What a player can do, why it may be refused, and how a game ends.

use serde::{Deserialize, Serialize};

use super::{Colour, Forbidden, Point, Zone};

/// One step of a game. Each can be undone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Action {
    /// Put a stone down, or keep an offered fifth move.
    Place(Point),
    /// Leave the move to the other player. Renju only.
    Pass,
    /// Exchange colours.
    Swap,
    /// Decline to exchange colours.
    Keep,
    /// In Swap2, add two stones and let the opener choose.
    AddTwo,
    /// In Taraguchi-10, choose to offer ten fifth moves.
    OfferTen,
    /// In Soosyrv-8 and Yamaguchi, set the number of fifth moves.
    Declare(u8),
    /// Offer a fifth move.
    Offer(Point),
    /// The player holding this colour gives up, on either's turn.
    Resign(Colour),
    /// Both players agree to a draw.
    AgreeDraw,
    /// The player whose turn it is has run out of time.
    Timeout,
}

impl Action {
    /// The point that it places a stone on, or offers.
    pub(crate) fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) | Self::Offer(point) => Some(point),
            _ => None,
        }
    }
}

/// Why an action is not allowed.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has ended.
    #[error("the game is over")]
    GameOver,
    /// The board has no such point.
    #[error("the point is off the board")]
    OffBoard,
    /// A stone is there.
    #[error("the point has a stone already")]
    Occupied,
    /// Renju forbids it to Black.
    #[error("the point is forbidden to Black: {0}")]
    Forbidden(Forbidden),
    /// The opening rule wants the stone in this zone.
    #[error("the opening rule does not allow a stone there")]
    OutsideZone(Zone),
    /// The fifth move mirrors this one, which is offered already.
    #[error("the move is the same as {0} by symmetry")]
    Symmetric(Point),
    /// Only an offered fifth move can be kept.
    #[error("the point is not one of the offered moves")]
    NotOffered,
    /// Another kind of decision is due.
    #[error("that is not a choice at this step")]
    NotNow,
}

/// The result of a finished game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// `None` in a draw.
    pub winner: Option<Colour>,
    /// What ended it.
    pub ending: Ending,
}

/// What ended a game.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// This row, from end to end.
    Five(Vec<Point>),
    /// A player gave up.
    Resignation,
    /// A player's clock ran out.
    Time,
    /// No point is left.
    FullBoard,
    /// Both players passed in a row.
    Passes,
    /// The players agreed to a draw.
    Agreement,
}
