//! The winning rules: which rows count as a five.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Board, Colour, DIRECTIONS, Point, UnknownName};

/// What wins a game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "kebab-case")]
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

    fn overline_wins(self, colour: Colour) -> bool {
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
        match length {
            ..5 => false,
            5 => !(shut && self.is_caro()),
            _ => self.overline_wins(colour),
        }
    }

    /// The row that wins, from end to end, if `colour` has or puts a stone on `point`.
    pub fn five(self, board: &Board, point: Point, colour: Colour) -> Option<Vec<Point>> {
        DIRECTIONS.into_iter().find_map(|direction| self.five_along(board, point, colour, direction))
    }

    /// The same, on one line.
    pub(crate) fn five_along(
        self,
        board: &Board,
        point: Point,
        colour: Colour,
        direction: (i32, i32),
    ) -> Option<Vec<Point>> {
        let run = board.run(point, direction, colour);
        let shut = run.ends.iter().all(|end| end.and_then(|end| board.get(end)) == Some(!colour));
        let row = (0..run.length as i32).filter_map(|steps| run.first.step(direction, steps));
        self.row_wins(colour, run.length, shut).then(|| row.collect())
    }
}

impl FromStr for Rule {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        // Caro with overlines is accepted, but an error does not list it among the choices.
        UnknownName::find("rule", text, &[Self::CaroOverline])
            .or_else(|_| UnknownName::find("rule", text, &Self::OFFERED))
    }
}
