//! Who can sit at the board, and the name that each goes by.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::levels::{Level, Method};
use crate::rules::UnknownName;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Player {
    Human,
    Level(Level),
    Shapes,
    Balance,
    Lines,
    Instinct,
    /// The outside engine that the settings name. The caller runs it; here it only gets help with openings.
    Guest,
}

impl Player {
    pub const ONE_MOVE: [Self; 4] = [Self::Shapes, Self::Balance, Self::Lines, Self::Instinct];

    pub fn is_human(self) -> bool {
        self == Self::Human
    }

    /// Reads the name of a player that needs neither a person nor another program.
    pub fn built_in(name: &str) -> Result<Self, UnknownName> {
        let computers: Vec<Self> = Self::all_built_in().collect();
        UnknownName::find("computer player", name, &computers)
    }

    fn all_built_in() -> impl Iterator<Item = Self> {
        Level::all().map(Self::Level).chain(Self::ONE_MOVE)
    }

    /// The nodes spent on a step of an opening rule. Even a weak player takes the better side of a lopsided one.
    pub(super) fn opening_nodes(self) -> u64 {
        const LEAST: u64 = 150_000;
        match self {
            Self::Level(level) if let Method::Search { nodes, .. } = level.method() => {
                (4 * nodes).clamp(LEAST, 3_000_000)
            }
            Self::Guest => 1_000_000,
            _ => LEAST,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Level(level) => return f.pad(&format!("level{}", level.number())),
            Self::Human => "human",
            Self::Shapes => "shapes",
            Self::Balance => "balance",
            Self::Lines => "lines",
            Self::Instinct => "instinct",
            Self::Guest => "guest",
        })
    }
}

impl FromStr for Player {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        let mut all = vec![Self::Human];
        all.extend(Self::all_built_in());
        all.push(Self::Guest);
        UnknownName::find("player", name, &all)
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}

impl TryFrom<String> for Player {
    type Error = UnknownName;

    fn try_from(name: String) -> Result<Self, UnknownName> {
        name.parse()
    }
}
