//! What games can be found by, and what is listed of each.

use super::Position;
use crate::rules::{Colour, RenjuOpening, Rule};

/// A game must match every field that is filled in. Text matches any part, whatever its case.
#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Search {
    pub player: String,
    /// The colour that `player` had.
    pub colour: Option<Colour>,
    pub result: Option<WantedResult>,
    pub rule: Option<Rule>,
    /// With a `position`, games whose file names no rule match `rule` too, as they do in the explorer.
    pub with_unstated_rule: bool,
    pub opening: Option<RenjuOpening>,
    pub event: String,
    /// Both ends count.
    pub from: Option<RoughDate>,
    pub until: Option<RoughDate>,
    pub position: Option<Position>,
    pub only_own: bool,
    pub order: Order,
    pub is_descending: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::EnumIter)]
pub(crate) enum WantedResult {
    BlackWon,
    WhiteWon,
    Drawn,
    /// These two are about the search's player. With none they mean any game that had a winner.
    PlayerWon,
    PlayerLost,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, strum::EnumIter)]
pub(crate) enum Order {
    #[default]
    Date,
    Black,
    White,
    Event,
    Opening,
    Result,
    Length,
}

/// A year, a month or a day, as `2019`, `2019-08` or `2019-08-03`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct RoughDate(pub(super) String);

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("`{0}` is not a date: write it as 2019, 2019-08 or 2019-08-03")]
pub(crate) struct NotADate(pub String);

impl std::str::FromStr for RoughDate {
    type Err = NotADate;

    fn from_str(text: &str) -> Result<Self, NotADate> {
        let wrong = || NotADate(text.to_owned());
        let parts = text.trim().split(['-', '/', '.', '年', '月', '日']).filter(|part| !part.is_empty());
        let numbers: Vec<u16> = parts.map(|part| part.parse::<u16>().map_err(|_| wrong())).collect::<Result<_, _>>()?;
        Ok(Self(match numbers[..] {
            [year @ 1000..=9999] => format!("{year}"),
            [year @ 1000..=9999, month @ 1..=12] => format!("{year}-{month:02}"),
            [year @ 1000..=9999, month @ 1..=12, day @ 1..=31] => format!("{year}-{month:02}-{day:02}"),
            _ => return Err(wrong()),
        }))
    }
}

impl std::fmt::Display for RoughDate {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Found {
    /// How many games match in all.
    pub count: usize,
    /// Those of the range that was asked for.
    pub games: Vec<GameSummary>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub(super) i64);

/// Text that is not known is empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct GameSummary {
    pub id: GameId,
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
    /// The inner `None` is a draw.
    pub winner: Option<Option<Colour>>,
    pub rule: Rule,
    pub size: u8,
    pub opening: Option<RenjuOpening>,
    pub moves: usize,
    /// It is among the player's own games.
    pub is_own: bool,
}

impl std::fmt::Display for GameId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}
