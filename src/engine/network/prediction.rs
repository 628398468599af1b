//! What a network predicts. The playing network and the prover have one shape, and differ in this.

use crate::rules::{ByColour, Colour, Rule};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Prediction {
    /// For the playing network: how the game will end, and which move is best.
    Outcome,
    /// For the prover network: whether this attacker can force a win, and by which move, or against which defence.
    ForcedWin(Colour),
}

impl Prediction {
    /// From 0 to 2, for keeping their scores apart.
    #[inline]
    pub fn number(self) -> u64 {
        match self {
            Self::Outcome => 0,
            Self::ForcedWin(attacker) => 1 + attacker as u64,
        }
    }

    /// Which set of dense layers answers for each mover.
    pub fn variants(self, rule: Rule) -> ByColour<usize> {
        ByColour(Colour::BOTH.map(|mover| match self {
            Self::Outcome => playing_variant(rule, mover),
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
    const ATTACK: usize = 0;
    const DEFENCE: usize = 1;
    const ATTACK_IN_RENJU: ByColour<usize> = ByColour([2, 3]);
    const RESTRICTED_DEFENCE: usize = 4;
    match rule {
        Rule::Renju if mover == attacker => ATTACK_IN_RENJU[mover],
        _ if mover == attacker => ATTACK,
        _ if rule.restricts(mover) => RESTRICTED_DEFENCE,
        _ => DEFENCE,
    }
}
