//! What an exercise asks for.

use super::ShapeKind;
use crate::rules::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Play on to the five, against the longest defence.
    Win,
    /// Make a shape of this kind.
    Make(ShapeKind),
    /// Stop the threat on the board, whatever may come of it later.
    Block,
    /// Find a move that does not lose by force.
    Defend,
    /// Find a better move than this mistake.
    Improve(Point),
    /// Point out where Black may not play.
    FindForbidden,
}
