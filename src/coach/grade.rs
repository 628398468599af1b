//! How good a move was, in a word.

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Grade {
    Best,
    /// No move would have helped, so this one is neither praised nor blamed. Released JSON has no name for that.
    #[strum(serialize = "good")]
    AlreadyLost,
    Good,
    Inaccuracy,
    Mistake,
    Blunder,
    MissedWin,
}

impl Grade {
    /// Those that a summary counts.
    pub const ALL: [Self; 6] =
        [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder, Self::MissedWin];
    /// The most win chance that a good move loses.
    pub(super) const GOOD_LOSS: f32 = 0.08;

    /// The grade of a move that loses so much win chance.
    pub(super) fn of_loss(loss: f32) -> Self {
        match loss {
            ..=0.01 => Self::Best,
            ..=Self::GOOD_LOSS => Self::Good,
            ..=0.16 => Self::Inaccuracy,
            ..=0.30 => Self::Mistake,
            _ => Self::Blunder,
        }
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn is_error(self) -> bool {
        self >= Self::Mistake
    }

    /// What it counts towards accuracy, in percent.
    pub(super) fn marks(self) -> Option<usize> {
        Some(match self {
            Self::AlreadyLost => return None,
            Self::Best => 100,
            Self::Good => 90,
            Self::Inaccuracy => 55,
            Self::Mistake | Self::MissedWin => 20,
            Self::Blunder => 0,
        })
    }
}
