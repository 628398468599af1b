//! The winning rules: which rows count as a five.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{Board, Colour, DIRECTIONS, Point};

/// What wins a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Rule {
    /// Five or more in a row.
    #[default]
    Freestyle,
    /// Exactly five.
    Standard,
    /// Exactly five for Black, who has forbidden moves; five or more for White.
    Renju,
    /// Exactly five, unless enemy stones touch both ends.
    Caro,
    /// Caro in which six or more wins too: Gomocup's rule 8.
    CaroOverline,
}

impl Rule {
    /// The rules that a player is offered.
    pub(crate) const OFFERED: [Self; 4] = [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro];

    pub(crate) fn overline_wins(self, colour: Colour) -> bool {
        match self {
            Self::Freestyle | Self::CaroOverline => true,
            Self::Renju => colour == Colour::White,
            Self::Standard | Self::Caro => false,
        }
    }

    pub(crate) fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }

    /// Whether `colour` has forbidden moves.
    pub(crate) fn restricts(self, colour: Colour) -> bool {
        self == Self::Renju && colour == Colour::Black
    }

    /// Whether a row of `length` stones wins. `shut` says that enemy stones touch both of its ends.
    pub(crate) fn row_wins(self, colour: Colour, length: usize, shut: bool) -> bool {
        (length == 5 && !(shut && self.is_caro())) || (length > 5 && self.overline_wins(colour))
    }

    /// The row that wins, from end to end, if `colour` has or puts a stone on `point`.
    pub fn five(self, board: &Board, point: Point, colour: Colour) -> Option<Vec<Point>> {
        DIRECTIONS.into_iter().find_map(|direction| {
            let run = board.run(point, direction, colour);
            let shut = run.ends.iter().all(|end| end.and_then(|end| board.get(end)) == Some(!colour));
            self.row_wins(colour, run.length, shut)
                .then(|| (0..run.length as i32).filter_map(|i| run.first.step(direction, i)).collect())
        })
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["freestyle", "standard", "renju", "caro", "caro-overline"][*self as usize])
    }
}

impl FromStr for Rule {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::find("rule", text, &[Self::CaroOverline])
            .or_else(|_| UnknownName::find("rule", text, &Self::OFFERED))
    }
}

/// A word that is none of the choices.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("there is no {kind} `{name}`: choose from {choices}")]
pub struct UnknownName {
    kind: &'static str,
    name: String,
    choices: String,
}

impl UnknownName {
    /// The choice that is written as `name`, in any letter case.
    pub(crate) fn find<T: fmt::Display + Copy>(kind: &'static str, name: &str, choices: &[T]) -> Result<T, Self> {
        let names: Vec<String> = choices.iter().map(T::to_string).collect();
        match names.iter().position(|choice| choice.eq_ignore_ascii_case(name.trim())) {
            Some(index) => Ok(choices[index]),
            None => Err(Self { kind, name: name.to_owned(), choices: names.join(", ") }),
        }
    }
}
