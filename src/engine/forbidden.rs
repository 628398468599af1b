//! Renju's forbidden moves, from the tables. They settle all but double threes, which need the recursion.

use super::{
    grid::Cell,
    patterns::{Class, Patterns, WINDOW, stone_bits},
    position::{Lines, Position},
    shape::Threat,
};
use crate::rules::Colour::{self, Black};

impl Position {
    /// Whether `colour` may not play the empty `cell`.
    #[inline]
    pub fn is_forbidden(&self, cell: Cell, colour: Colour) -> bool {
        let shape = self.shapes(cell)[colour];
        shape.threat() == Threat::Forbidden || (shape.is_suspect() && self.confirm_double_three(cell))
    }

    /// Whether the mover may play `cell`, which can be any cell at all.
    #[inline]
    pub fn is_legal(&self, cell: Cell) -> bool {
        self.is_vacant(cell) && !self.is_forbidden(cell, self.to_move())
    }

    #[cold]
    fn confirm_double_three(&self, cell: Cell) -> bool {
        Scratch { patterns: self.patterns, lines: self.lines.clone() }
            .has_two_real_threes(cell, self.classes(cell, Black))
    }
}

/// A copy of the lines on which trial stones cost four bit flips.
struct Scratch {
    patterns: &'static Patterns,
    lines: Lines,
}

impl Scratch {
    fn has_two_real_threes(&mut self, cell: Cell, classes: [Class; 4]) -> bool {
        let threes = (0..4).filter(|&direction| classes[direction].is_open_three());
        if threes.clone().count() < 2 {
            return false;
        }
        self.lines.toggle(cell, stone_bits(Black));
        let mut real = threes.filter(|&direction| [-1, 1].into_iter().any(|way| self.extends(cell, direction, way)));
        let two = real.nth(1).is_some();
        self.lines.toggle(cell, stone_bits(Black));
        two
    }

    /// Whether the first point past the row through `stone` is an allowed way to a straight four.
    fn extends(&mut self, stone: Cell, direction: usize, way: i32) -> bool {
        let bits = |cell: Cell| self.lines.window(cell, direction, 0) & 3;
        let end = (1..5).map(|i| stone.step(direction, way * i)).find(|&cell| bits(cell) != stone_bits(Black));
        let Some(end) = end.filter(|&end| bits(end) == 0) else { return false };
        let classes = [0, 1, 2, 3].map(|d| self.patterns.classes(self.lines.window(end, d, WINDOW))[Black]);
        classes[direction] == Class::OpenFour
            && classes.iter().filter(|&&class| class >= Class::Four).count() == 1
            && !self.has_two_real_threes(end, classes)
    }
}
