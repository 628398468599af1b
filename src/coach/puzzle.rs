//! The puzzles that ship with the game.
//!
//! The file has one a line: its id in hexadecimal, kind, length, rule, board size and the moves that lead to it.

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
    /// Every move but one loses.
    Defence,
    /// White wins by a four that Black is forbidden to block.
    Trap,
}

impl PuzzleKind {
    pub const ALL: [Self; 4] = [Self::Fours, Self::Threes, Self::Defence, Self::Trap];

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
}

impl Puzzle {
    /// By kind, and the shortest first.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            include_str!("../../assets/puzzles/puzzles.txt").lines().filter_map(Puzzle::parse).collect()
        });
        &ALL
    }

    /// Where those of one kind lie in [`Puzzle::all`].
    pub fn range_of(kind: PuzzleKind) -> std::ops::Range<usize> {
        let start = Self::all().partition_point(|puzzle| puzzle.kind < kind);
        let end = Self::all().partition_point(|puzzle| puzzle.kind <= kind);
        start..end
    }

    fn parse(line: &str) -> Option<Self> {
        let [id, kind, length, rule, size, moves] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return None;
        };
        let size = Board::check_size(size.parse().ok()?).ok()?;
        Some(Self {
            id: u32::from_str_radix(id, 16).ok()?,
            kind: PuzzleKind::ALL.into_iter().find(|known| known.name() == kind)?,
            length: length.parse().ok()?,
            rule: rule.parse().ok()?,
            size,
            moves: read_opening(moves, size)?,
        })
    }

    pub fn problem(&self) -> Problem {
        let board = Board::new(self.size).expect("a puzzle's size was checked when it was made");
        let mut problem = Problem::new(board, self.rule, Colour::Black);
        for &point in &self.moves {
            problem.play(point);
        }
        problem
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x} {} {} {} {} ", self.id, self.kind.name(), self.length, self.rule, self.size)?;
        for point in &self.moves {
            write!(f, "{point}")?;
        }
        Ok(())
    }
}
