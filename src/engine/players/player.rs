//! The computer players, and the name that each goes by.

use std::fmt;

use super::levels::{Level, Method};
use crate::rules::UnknownName;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Player {
    Level(Level),
    Shapes,
    Balance,
    Lines,
    Instinct,
}

impl Player {
    pub const ONE_MOVE: [Self; 4] = [Self::Shapes, Self::Balance, Self::Lines, Self::Instinct];

    /// Reads a name such as `level3`.
    pub fn built_in(name: &str) -> Result<Self, UnknownName> {
        let computers: Vec<Self> = Self::all().collect();
        UnknownName::find("computer player", name, &computers)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        Level::all().map(Self::Level).chain(Self::ONE_MOVE)
    }

    /// In Elo points, as measured against the levels. `docs/engine.md` has the matches.
    pub fn rating(self) -> u32 {
        match self {
            Self::Level(level) => level.rating(),
            Self::Shapes => 670,
            Self::Balance => 760,
            Self::Lines => 670,
            Self::Instinct => 1120,
        }
    }

    /// Whether it opens from the book. The weaker players are meant to go wrong in the opening too.
    pub(super) fn knows_the_book(self) -> bool {
        matches!(self, Self::Level(level) if level.number() >= 8)
    }

    /// The nodes spent on a step of an opening rule. Even a weak player takes the better side of a lopsided one.
    pub(super) fn opening_nodes(self) -> u64 {
        const LEAST: u64 = 150_000;
        match self {
            Self::Level(level) if let Method::Search { nodes, .. } = level.method() => {
                (4 * nodes).clamp(LEAST, 3_000_000)
            }
            _ => LEAST,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Level(level) => return f.pad(&format!("level{}", level.number())),
            Self::Shapes => "shapes",
            Self::Balance => "balance",
            Self::Lines => "lines",
            Self::Instinct => "instinct",
        })
    }
}
