//! How a game starts.

use serde::{Deserialize, Serialize};

use super::{Board, Colour, Opening, Point, Rule};

/// How a game starts. [`Game::new`](super::Game::new) checks it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Setup {
    /// The board's width.
    pub size: u8,
    /// What wins.
    pub rule: Rule,
    /// How the first moves are made.
    pub opening: Opening,
    /// Black stones that stand before the first move.
    pub black: Vec<Point>,
    /// White stones that stand before the first move.
    pub white: Vec<Point>,
    /// The colour of the first move.
    pub to_move: Colour,
}

impl Setup {
    /// An empty board, with Black to move anywhere.
    pub fn new(size: u8, rule: Rule) -> Self {
        Self { size, rule, opening: Opening::Free, black: Vec::new(), white: Vec::new(), to_move: Colour::Black }
    }

    pub(crate) fn from_position(board: &Board, rule: Rule, to_move: Colour) -> Self {
        let black = board.stones_of(Colour::Black);
        let white = board.stones_of(Colour::White);
        Self { black, white, to_move, ..Self::new(board.size(), rule) }
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.black.is_empty() && self.white.is_empty() && self.to_move == Colour::Black
    }
}

impl Default for Setup {
    fn default() -> Self {
        Self::new(15, Rule::default())
    }
}
