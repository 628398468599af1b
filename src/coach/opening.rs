//! A step of an opening rule, with its grade and what it is judged by.

use super::Grade;
use crate::rules::{Action, Board, Colour, Decision, State};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum OpeningReason {
    /// A stone that later ones can still make up for.
    EarlyStone,
    /// A stone after which the other player picks a colour.
    Balance,
    /// A stone within a zone, with no swap to follow.
    ZonedStone,
    /// A swap that only decides who places the next stone.
    MoreSwaps,
    /// The choice of a colour for good, or of adding two stones.
    ColourChoice,
    TenOrNot,
    DeclaredNumber,
    /// The fifth moves that were offered, as a whole.
    Offers,
    /// The choice among them.
    Pick,
}

impl OpeningReason {
    pub fn of(state: &State) -> Self {
        match state.decision() {
            Decision::Place(_) if !state.swap_ahead() => Self::ZonedStone,
            Decision::Place(_) if state.is_last_stone_before_choice() => Self::Balance,
            Decision::Place(_) => Self::EarlyStone,
            Decision::Swap if state.swap_ahead() => Self::MoreSwaps,
            Decision::Swap | Decision::SwapOrAddTwo => Self::ColourChoice,
            Decision::SwapOrOfferTen => Self::TenOrNot,
            Decision::Declare => Self::DeclaredNumber,
            Decision::Offer => Self::Offers,
            Decision::Pick => Self::Pick,
        }
    }

    /// Whether every choice is as good as any other.
    pub fn is_free_choice(self) -> bool {
        matches!(self, Self::EarlyStone | Self::MoreSwaps)
    }
}

/// What the searches find out about one step. The chances are those of the player who takes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct OpeningEvidence {
    /// For a set of offers, this is the weakest of them.
    pub played: Action,
    pub best: Action,
    pub best_chance: f32,
    pub chance: f32,
    /// Black's chance in the position that the step leaves, or leads to.
    pub black_chance: f32,
}

impl OpeningEvidence {
    /// Whether it could be of a step on this board. What has been read from a file may be anything.
    pub(super) fn fits(&self, board: &Board) -> bool {
        let is_playable = |action: Action| action.point().is_none_or(|point| board.is_vacant(point));
        is_playable(self.played)
            && is_playable(self.best)
            && [self.best_chance, self.chance, self.black_chance].iter().all(|chance| (0.0..=1.0).contains(chance))
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct OpeningJudgement {
    pub reason: OpeningReason,
    pub grade: Grade,
    /// The colour that the player held when taking the step.
    pub held: Colour,
    pub evidence: OpeningEvidence,
}

impl OpeningJudgement {
    pub(super) fn new(reason: OpeningReason, held: Colour, evidence: OpeningEvidence) -> Self {
        let grade =
            if reason.is_free_choice() { Grade::Good } else { Grade::of_loss(evidence.best_chance - evidence.chance) };
        Self { reason, grade, held, evidence }
    }

    /// Whether it leaves the player clearly worse off than in an even game.
    pub fn is_lopsided(&self) -> bool {
        self.evidence.chance < 0.5 - Grade::GOOD_LOSS
    }
}
