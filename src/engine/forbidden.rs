//! Renju's forbidden moves, from the tables. They settle all but double threes, which need the recursion.

use super::{
    grid::Cell,
    patterns::{Class, EMPTY, Patterns, WINDOW, stone_bits},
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
        let mut scratch = Scratch { patterns: self.patterns, lines: self.lines.clone() };
        scratch.has_two_real_threes(cell, self.classes(cell, Black))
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
        let real_threes = threes.filter(|&direction| self.is_real_three(cell, direction));
        let has_two = real_threes.take(2).count() == 2;
        self.lines.toggle(cell, stone_bits(Black));
        has_two
    }

    fn is_real_three(&mut self, stone: Cell, direction: usize) -> bool {
        self.extends(stone, direction, -1) || self.extends(stone, direction, 1)
    }

    /// Whether the first point past the row through `stone` is an allowed way to a straight four.
    fn extends(&mut self, stone: Cell, direction: usize, way: i32) -> bool {
        let bits = |cell: Cell| self.lines.window(cell, direction, 0) & 3;
        let mut onward = (1..5).map(|distance| stone.step(direction, way * distance));
        let Some(end) = onward.find(|&cell| bits(cell) != stone_bits(Black)) else { return false };
        if bits(end) != EMPTY {
            return false;
        }
        let classes = [0, 1, 2, 3].map(|line| self.patterns.classes(self.lines.window(end, line, WINDOW))[Black]);
        classes[direction] == Class::OpenFour
            && classes.iter().filter(|&&class| class >= Class::Four).count() == 1
            && !self.has_two_real_threes(end, classes)
    }
}
