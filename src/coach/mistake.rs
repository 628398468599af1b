//! The kinds of mistake, which are counted as a player's weak spots.

use super::PuzzleTheme;

/// Their names are stored, and are in the command line's JSON.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString, strum::EnumIter)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum MistakeKind {
    MissedFive,
    IgnoredFour,
    MissedOpenFour,
    IgnoredThree,
    Forbidden,
    AllowsDoubleFour,
    MissedDoubleFour,
    AllowsDoubleThree,
    MissedDoubleThree,
    AllowsFourThree,
    MissedFourThree,
    WrongSide,
    WastedFour,
    AllowsTrap,
    MissedTrap,
    AllowsFours,
    MissedFours,
    AllowsAttack,
    MissedAttack,
    /// The best move would have stopped what the opponent was building.
    AllowsTwos,
    /// The best move would have built more.
    MissedTwos,
    SlowMove,
}

impl MistakeKind {
    /// The name of the chapter of the course that teaches it.
    pub fn chapter(self) -> &'static str {
        match self {
            Self::MissedFive => "five",
            Self::IgnoredFour => "four",
            Self::MissedOpenFour | Self::AllowsDoubleFour | Self::MissedDoubleFour => "open-four",
            Self::IgnoredThree => "open-three",
            Self::Forbidden => "forbidden",
            Self::AllowsDoubleThree | Self::MissedDoubleThree => "double-three",
            Self::AllowsFourThree | Self::MissedFourThree => "four-three",
            Self::WrongSide => "which-side",
            Self::WastedFour | Self::SlowMove => "initiative",
            Self::AllowsTrap | Self::MissedTrap => "traps",
            Self::AllowsFours | Self::MissedFours => "fours",
            Self::AllowsAttack | Self::MissedAttack => "threes",
            Self::AllowsTwos | Self::MissedTwos => "twos",
        }
    }

    /// The puzzles that practise it.
    pub fn puzzles(self) -> PuzzleTheme {
        match self {
            Self::MissedFive | Self::MissedOpenFour | Self::MissedDoubleFour => PuzzleTheme::Finish,
            Self::IgnoredFour | Self::IgnoredThree | Self::WrongSide | Self::AllowsDoubleFour => PuzzleTheme::Block,
            Self::AllowsDoubleThree | Self::AllowsFourThree | Self::AllowsFours => PuzzleTheme::Defence,
            Self::AllowsAttack | Self::AllowsTwos => PuzzleTheme::Defence,
            Self::MissedDoubleThree | Self::MissedTwos => PuzzleTheme::DoubleThree,
            Self::MissedFourThree => PuzzleTheme::FourThree,
            Self::WastedFour | Self::MissedFours => PuzzleTheme::Fours,
            Self::MissedAttack | Self::SlowMove => PuzzleTheme::Threes,
            Self::Forbidden | Self::AllowsTrap | Self::MissedTrap => PuzzleTheme::Trap,
        }
    }
}
