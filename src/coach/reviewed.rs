//! One step of a review, with its verdict.

use super::{Evidence, Grade, Judgement, OpeningEvidence, OpeningJudgement, OpeningReason};
use crate::{
    records::NodeId,
    rules::{Colour, Point},
};

/// What the searches have found about one step of a line.
#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Finding {
    Move(Evidence),
    Opening(OpeningEvidence),
    AfterFive,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Verdict {
    Move(Box<Judgement>),
    Opening(OpeningJudgement),
    /// This colour has won already.
    AfterFive(Colour),
}

/// A judged step of a record.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Reviewed {
    pub node: NodeId,
    /// The number of the stone; for a choice in an opening, of the stone that comes next.
    pub number: usize,
    /// `None` for a choice in an opening.
    pub stone: Option<Point>,
    /// Whose step it was, by the colour that they held after the last swap.
    pub player: Colour,
    pub verdict: Verdict,
}

impl Reviewed {
    pub fn judgement(&self) -> Option<&Judgement> {
        if let Verdict::Move(judgement) = &self.verdict { Some(judgement) } else { None }
    }

    pub fn grade(&self) -> Grade {
        match &self.verdict {
            Verdict::Move(judgement) => judgement.grade,
            Verdict::Opening(judgement) => judgement.grade,
            Verdict::AfterFive(_) => Grade::Good,
        }
    }

    /// Whether it is White's choice among the offers. Its node is the last offer, and the kept stone comes next.
    pub fn is_pick(&self) -> bool {
        matches!(&self.verdict, Verdict::Opening(judgement) if judgement.reason == OpeningReason::Pick)
    }

    /// Whether there was anything to get right or wrong.
    pub fn is_graded(&self) -> bool {
        match &self.verdict {
            Verdict::Move(judgement) => judgement.grade != Grade::AlreadyLost,
            Verdict::Opening(judgement) => !judgement.reason.is_free_choice(),
            Verdict::AfterFive(_) => false,
        }
    }

    /// Whether the opponent had a proved win, whatever was played.
    pub(super) fn was_lost(&self) -> bool {
        self.judgement().is_some_and(|judgement| judgement.evidence.was_lost)
    }

    /// The player's chance after the step.
    pub fn chance(&self) -> f32 {
        match &self.verdict {
            Verdict::Move(judgement) => judgement.evidence.chance,
            Verdict::Opening(judgement) => judgement.evidence.chance,
            Verdict::AfterFive(winner) if *winner == self.player => 1.0,
            Verdict::AfterFive(_) => 0.0,
        }
    }

    /// How much more chance the best step would have left.
    pub fn loss(&self) -> f32 {
        match &self.verdict {
            Verdict::Move(judgement) => judgement.evidence.best_chance - self.chance(),
            Verdict::Opening(judgement) => judgement.evidence.best_chance - self.chance(),
            Verdict::AfterFive(_) => 0.0,
        }
    }

    pub fn black_chance(&self) -> f32 {
        match &self.verdict {
            Verdict::Opening(judgement) => judgement.evidence.black_chance,
            _ if self.player == Colour::Black => self.chance(),
            _ => 1.0 - self.chance(),
        }
    }

    /// The best point, where the step is about a point.
    pub fn best(&self) -> Option<Point> {
        match &self.verdict {
            Verdict::Move(judgement) => Some(judgement.best()),
            Verdict::Opening(judgement) => judgement.evidence.best.point(),
            Verdict::AfterFive(_) => self.stone,
        }
    }

    pub fn finding(&self) -> Finding {
        match &self.verdict {
            Verdict::Move(judgement) => Finding::Move(judgement.evidence.clone()),
            Verdict::Opening(judgement) => Finding::Opening(judgement.evidence),
            Verdict::AfterFive(_) => Finding::AfterFive,
        }
    }
}
