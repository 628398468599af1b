//! The shapes of file that would take memory out of all proportion. Each limit is far above real use.

use std::fmt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Limit {
    Games,
    Moves,
    /// Comments, labels, set-up stones and other properties.
    Notes,
    /// The steps of one line of play, the depth of its variations, and the words on one line of text.
    Line,
    /// The values in one node of SGF.
    Node,
    /// The characters of a name, an event or a date.
    Name,
}

impl Limit {
    pub const fn most(self) -> usize {
        match self {
            Self::Games => 1_000_000,
            Self::Moves => 40_000_000,
            Self::Notes => 4_000_000,
            Self::Line => 20_000,
            Self::Node => 10_000,
            Self::Name => 2_000,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.most();
        match self {
            Self::Games => write!(f, "more than {most} games"),
            Self::Moves => write!(f, "more than {most} moves"),
            Self::Notes => write!(f, "more than {most} comments, labels and other notes"),
            Self::Line => write!(f, "a line of more than {most} moves or words"),
            Self::Node => write!(f, "more than {most} values at one move"),
            Self::Name => write!(f, "a name, event or date of more than {most} characters"),
        }
    }
}
