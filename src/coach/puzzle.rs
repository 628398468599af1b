//! The puzzles that ship with the game.
//!
//! The file has one a line: its id in hexadecimal, kind, length, rule, board size and the moves that lead to it.
//! A hard one has its solution after those.

use std::{fmt, sync::LazyLock};

use super::Goal;
use crate::{
    engine::Problem,
    records::read_opening,
    rules::{Board, Colour, Point, Rule},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Default, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum PuzzleKind {
    /// A win by continuous fours.
    #[default]
    Fours,
    /// A win that needs threes.
    Threes,
    /// A win that starts with neither a three nor a four.
    Quiet,
    /// Every move but one loses.
    Defence,
    /// White wins by a four that Black is forbidden to block.
    Trap,
}

impl PuzzleKind {
    pub const ALL: [Self; 5] = [Self::Fours, Self::Threes, Self::Quiet, Self::Defence, Self::Trap];

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn goal(self) -> Goal {
        if self == Self::Defence { Goal::Defend } else { Goal::Win }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// A hash of the position, so that progress outlives changes to the file.
    pub id: u32,
    pub kind: PuzzleKind,
    /// The moves in the win; for a defence, in the win that is threatened.
    pub length: usize,
    pub rule: Rule,
    pub size: u8,
    pub moves: Vec<Point>,
    /// A proved line, where finding one again could take too long. Otherwise it is empty.
    pub solution: Vec<Point>,
}

impl Puzzle {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            include_str!("../../assets/puzzles/puzzles.txt").lines().filter_map(Puzzle::parse).collect()
        });
        &ALL
    }

    /// Whether it has a stored solution.
    pub fn is_hard(&self) -> bool {
        self.kind == PuzzleKind::Quiet || (self.kind == PuzzleKind::Threes && self.length >= 10)
    }

    /// An estimate of how hard it is, on the scale of the levels' ratings. It grows with the length and the crowd.
    pub fn rating(&self) -> usize {
        let (base, for_each_move) = match self.kind {
            PuzzleKind::Fours => (120, 120),
            PuzzleKind::Threes => (300, 110),
            PuzzleKind::Quiet => (950, 80),
            PuzzleKind::Defence => (200, 220),
            PuzzleKind::Trap => (520, 140),
        };
        let rating = base + for_each_move * self.length + 9 * self.moves.len();
        rating / 10 * 10
    }

    pub fn parse(line: &str) -> Option<Self> {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let (&[id, kind, length, rule, size, moves], solution) = fields.split_first_chunk()?;
        let size = Board::check_size(size.parse().ok()?).ok()?;
        let moves = read_opening(moves, size)?;
        let solution = solution.first().map_or(Some(Vec::new()), |solution| read_opening(solution, size))?;
        Some(Self {
            id: u32::from_str_radix(id, 16).ok()?,
            kind: PuzzleKind::ALL.into_iter().find(|known| known.name() == kind)?,
            length: length.parse().ok()?,
            rule: rule.parse().ok()?,
            size,
            moves,
            solution,
        })
    }

    pub fn problem(&self) -> Problem {
        let board = Board::new(self.size).expect("a puzzle's size was checked when it was made");
        Problem::new(board, self.rule, Colour::Black).after_all(&self.moves)
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x} {} {} {} {} ", self.id, self.kind.name(), self.length, self.rule, self.size)?;
        for point in &self.moves {
            write!(f, "{point}")?;
        }
        if !self.solution.is_empty() {
            write!(f, " ")?;
        }
        for point in &self.solution {
            write!(f, "{point}")?;
        }
        Ok(())
    }
}
