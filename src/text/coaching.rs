//! The coach's findings as sentences.

use super::{Text, percent, tr};
use crate::{
    coach::{Grade, Hint, Judgement, Remark, Reviewed, Theme, annotate, moves_to_win},
    records::Record,
    rules::{Action, Colour, Decision},
};

impl Text {
    pub fn grade(&self, grade: Grade) -> String {
        tr!(self, &format!("grade-{}", grade.name()))
    }

    /// The record with the review as comments and variations.
    pub fn annotated(&self, record: &Record, review: &[Reviewed]) -> Record {
        let mut annotated = record.clone();
        annotate(&mut annotated, review, |judgement| self.judgement(judgement));
        annotated
    }

    pub fn judgement(&self, judgement: &Judgement) -> String {
        let Judgement { before, grade, chances, .. } = judgement;
        let played = judgement.played.to_string();
        let best = judgement.best[0].to_string();
        let is_engines_move = judgement.best[0] == judgement.played;
        match &judgement.remark {
            Some(Remark::MissedWin(proof)) if before.makes_five(proof.line[0]) => {
                tr!(self, "review-missed-five", played, best)
            }
            Some(Remark::MissedWin(proof)) => {
                // So good a move may yet win, by a way too long to prove.
                let key = if chances[1] > 0.9 { "review-missed-proof" } else { "review-missed-win" };
                tr!(self, key, played, best, how = means(proof.by_fours), moves = proof.moves)
            }
            Some(Remark::Allows(proof)) if before.after(judgement.played).makes_five(proof.line[0]) => {
                tr!(self, "review-allows-five", played, best)
            }
            Some(Remark::Allows(proof)) => {
                let rest = if chances[0] > 0.25 { "held" } else { "harder" };
                tr!(self, "review-allows", played, best, rest, how = means(proof.by_fours), moves = proof.moves)
            }
            Some(Remark::Forbidden) => tr!(self, "review-forbidden", played),
            None if *grade == Grade::Best && before.makes_five(judgement.played) => tr!(self, "review-five", played),
            None if *grade == Grade::Best => tr!(self, "review-best", played),
            None if *chances == [1.0; 2] && !is_engines_move => {
                tr!(self, "review-still-wins", played, best, moves = moves_to_win(&judgement.best))
            }
            None if *grade == Grade::Good && is_engines_move => tr!(self, "review-ungraded", played),
            None if *grade == Grade::Good => tr!(self, "review-good", played, best),
            None => tr!(self, "review-worse", played, best, could = percent(chances[0]), did = percent(chances[1])),
        }
    }

    /// What the position is about. It gives the move away only at a step of an opening that has no point to show.
    pub fn hint(&self, hint: &Hint, mover: Colour) -> String {
        let enemy = self.colour(!mover);
        match hint.theme {
            Theme::Five => tr!(self, "hint-five"),
            Theme::Win { by_fours, moves } => tr!(self, "hint-win", how = means(by_fours), moves),
            Theme::FacesFour => tr!(self, "hint-faces-four", enemy),
            Theme::FacesThree => tr!(self, "hint-faces-three", enemy),
            Theme::FacesFourThree => tr!(self, "hint-faces-four-three", enemy),
            Theme::FacesDoubleThree => tr!(self, "hint-faces-double-three", enemy),
            Theme::FacesFours => tr!(self, "hint-faces-fours", enemy),
            Theme::Lost => tr!(self, "hint-lost", enemy),
            Theme::Quiet(chance) => tr!(self, "hint-quiet", chance = percent(chance)),
            Theme::Opening(decision, chance) => self.opening_hint(hint.action, decision, percent(chance)),
        }
    }

    fn opening_hint(&self, action: Action, decision: Decision, chance: u8) -> String {
        match (action, decision) {
            (Action::Swap, Decision::SwapOrOfferTen) => tr!(self, "hint-not-ten"),
            (Action::Swap, _) => tr!(self, "hint-swap", chance),
            (Action::Keep, _) => tr!(self, "hint-keep", chance),
            (Action::AddTwo, _) => tr!(self, "hint-add-two"),
            (Action::OfferTen, _) => tr!(self, "hint-offer-ten", chance),
            (Action::Declare(count), _) => tr!(self, "hint-declare", count, chance),
            (Action::Offer(_), _) => tr!(self, "hint-offer"),
            (_, Decision::Pick) => tr!(self, "hint-pick", chance),
            _ => tr!(self, "hint-even"),
        }
    }
}

fn means(by_fours: bool) -> &'static str {
    if by_fours { "fours" } else { "force" }
}
