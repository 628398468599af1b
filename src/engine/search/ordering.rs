//! What decides the order of moves: the policy's surprise, and the history of cuts.

use super::params::{Depth, PLY};
use crate::{
    engine::{
        grid::{Cell, Grid},
        score::Score,
    },
    rules::{ByColour, Colour},
};

#[derive(Clone, Copy)]
#[repr(align(4))]
pub(super) struct Choice {
    pub cell: Cell,
    /// Minus the logarithm of the move's probability, in the units of a score.
    pub surprise: i16,
}

impl Choice {
    pub const NONE: Self = Self { cell: Cell::NONE, surprise: 0 };
}

/// A move that waits for its turn.
#[derive(Clone, Copy)]
pub(super) struct Queued {
    pub choice: Choice,
    pub order: Score,
}

/// How often each move has cut lately, from -1024 to 1024.
pub(super) struct History(ByColour<Grid<i16>>);

impl Default for History {
    fn default() -> Self {
        Self(ByColour([Grid::filled(0), Grid::filled(0)]))
    }
}

impl History {
    const MOST: i32 = 1024;

    pub fn update(&mut self, colour: Colour, cell: Cell, depth: Depth, cut: bool) {
        let step = (40 + 30 * depth / PLY).min(Self::MOST / 2);
        let old = i32::from(self.0[colour][cell]);
        let reward = if cut { step } else { -step / 2 };
        let decay = old * step / Self::MOST;
        self.0[colour][cell] = (old + reward - decay) as i16;
    }

    #[inline]
    pub fn bonus(&self, colour: Colour, cell: Cell, most: Score) -> Score {
        i32::from(self.0[colour][cell]) * most / Self::MOST
    }
}
