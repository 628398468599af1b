//! What a network is asked. Two networks of one shape answer different questions.

use crate::rules::{ByColour, Colour, Rule};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Question {
    /// For the playing network: how the game will end, and which move is best.
    Result,
    /// For the prover network: whether this attacker can force a win, and by which move, or against which defence.
    ForcedWin(Colour),
}

impl Question {
    /// Which set of dense layers answers for each mover.
    pub fn variants(self, rule: Rule) -> ByColour<usize> {
        ByColour(Colour::BOTH.map(|mover| match self {
            Self::Result => playing_variant(rule, mover),
            Self::ForcedWin(attacker) => proving_variant(rule, mover, attacker),
        }))
    }
}

fn playing_variant(rule: Rule, mover: Colour) -> usize {
    match rule {
        Rule::Freestyle => 0,
        Rule::Standard => 1,
        Rule::Renju => 2 + mover as usize,
        Rule::Caro | Rule::CaroOverline => 4,
    }
}

/// Here the mover's role matters more than the rule, except where there are forbidden points to avoid or to aim at.
fn proving_variant(rule: Rule, mover: Colour, attacker: Colour) -> usize {
    match rule {
        Rule::Renju if mover == attacker => 2 + mover as usize,
        _ if mover == attacker => 0,
        _ if rule.restricts(mover) => 4,
        _ => 1,
    }
}
