//! The coach's findings as sentences.

use super::{Grade, Hint, Judgement, Remark, Theme};
use crate::{
    rules::{Action, Colour, Decision},
    text::{Text, percent, tr},
};

impl Judgement {
    pub fn sentence(&self, text: &Text) -> String {
        let (played, best) = (self.played.to_string(), self.best[0].to_string());
        let [could, did] = self.chances.map(percent);
        match &self.remark {
            Some(Remark::MissedWin(proof)) if self.before.makes_five(proof.line[0]) => {
                tr!(text, "review-missed-five", played, best)
            }
            Some(Remark::MissedWin(proof)) => {
                // So good a move may yet win, by a way too long to prove.
                let key = if self.chances[1] > 0.9 { "review-missed-proof" } else { "review-missed-win" };
                tr!(text, key, played, best, how = means(proof.by_fours), moves = proof.moves)
            }
            Some(Remark::Allows(proof)) if self.before.after(self.played).makes_five(proof.line[0]) => {
                tr!(text, "review-allows-five", played, best)
            }
            Some(Remark::Allows(proof)) => {
                let rest = if self.chances[0] > 0.25 { "held" } else { "harder" };
                tr!(text, "review-allows", played, best, rest, how = means(proof.by_fours), moves = proof.moves)
            }
            Some(Remark::Forbidden) => tr!(text, "review-forbidden", played),
            None if self.grade == Grade::Best && self.before.makes_five(self.played) => {
                tr!(text, "review-five", played)
            }
            None if self.grade == Grade::Best => tr!(text, "review-best", played),
            None if self.chances == [1.0; 2] && self.best[0] != self.played => {
                tr!(text, "review-still-wins", played, best, moves = self.best.len().div_ceil(2))
            }
            None if self.grade == Grade::Good && self.best[0] == self.played => tr!(text, "review-ungraded", played),
            None if self.grade == Grade::Good => tr!(text, "review-good", played, best),
            None => tr!(text, "review-worse", played, best, could, did),
        }
    }
}

impl Hint {
    /// What the position is about. It gives the move away only at a step of an opening that has no point to show.
    pub fn sentence(&self, mover: Colour, text: &Text) -> String {
        let enemy = text.colour(!mover);
        match self.theme {
            Theme::Five => tr!(text, "hint-five"),
            Theme::Win { by_fours, moves } => tr!(text, "hint-win", how = means(by_fours), moves),
            Theme::FacesFour => tr!(text, "hint-faces-four", enemy),
            Theme::FacesThree => tr!(text, "hint-faces-three", enemy),
            Theme::FacesFourThree => tr!(text, "hint-faces-four-three", enemy),
            Theme::FacesDoubleThree => tr!(text, "hint-faces-double-three", enemy),
            Theme::FacesFours => tr!(text, "hint-faces-fours", enemy),
            Theme::Lost => tr!(text, "hint-lost", enemy),
            Theme::Quiet(chance) => tr!(text, "hint-quiet", chance = percent(chance)),
            Theme::Opening(decision, chance) => {
                let chance = percent(chance);
                match (self.action, decision) {
                    (Action::Swap, Decision::SwapOrOfferTen) => tr!(text, "hint-not-ten"),
                    (Action::Swap, _) => tr!(text, "hint-swap", chance),
                    (Action::Keep, _) => tr!(text, "hint-keep", chance),
                    (Action::AddTwo, _) => tr!(text, "hint-add-two"),
                    (Action::OfferTen, _) => tr!(text, "hint-offer-ten", chance),
                    (Action::Declare(count), _) => tr!(text, "hint-declare", count, chance),
                    (Action::Offer(_), _) => tr!(text, "hint-offer"),
                    (_, Decision::Pick) => tr!(text, "hint-pick", chance),
                    _ => tr!(text, "hint-even"),
                }
            }
        }
    }
}

fn means(by_fours: bool) -> &'static str {
    if by_fours { "fours" } else { "force" }
}
