//! The names of colours and rules, what a step of a game asks for, and why a move is refused.

use super::{Text, Word, board_size, tr};
use crate::{
    app::{GameChoices, Refused},
    rules::{Colour, Decision, Opening, Refusal, Rule, State, TimeControl, Zone},
};

impl Text {
    pub fn colour(&self, colour: Colour) -> String {
        tr!(self, &colour.to_string())
    }

    /// For a sentence.
    pub fn colour_word(&self, colour: Colour) -> Word {
        Word { plain: self.colour(colour), id: colour.to_string() }
    }

    /// The player's choice of a colour. `None` leaves it to chance.
    pub fn own_colour(&self, colour: Option<Colour>) -> String {
        match colour {
            Some(Colour::Black) => tr!(self, "own-colour.black"),
            Some(Colour::White) => tr!(self, "own-colour.white"),
            None => tr!(self, "own-colour.random"),
        }
    }

    pub fn rule(&self, rule: Rule) -> String {
        tr!(self, &format!("rule-{rule}"))
    }

    pub fn opening(&self, opening: Opening) -> String {
        tr!(self, &format!("opening-{opening}"))
    }

    /// The rule, the board and any opening rule, on one line.
    pub fn conditions(&self, rule: Rule, size: u8, opening: Opening) -> String {
        let mut parts = vec![self.rule(rule), board_size(size)];
        if opening != Opening::Free {
            parts.push(self.opening(opening));
        }
        parts.join("  ·  ")
    }

    /// The same for a game that is about to start, with its clock if it has one.
    pub fn chosen_conditions(&self, choices: &GameChoices) -> String {
        let conditions = self.conditions(choices.rule, choices.size, choices.game().setup().opening);
        self.timed_conditions(conditions, choices.time_control)
    }

    pub(super) fn timed_conditions(&self, conditions: String, time_control: TimeControl) -> String {
        match time_control {
            TimeControl::None => conditions,
            timed => format!("{conditions}  ·  {}", self.time_control(timed)),
        }
    }

    pub fn time_control(&self, control: TimeControl) -> String {
        match control {
            TimeControl::None => tr!(self, "clock-summary"),
            TimeControl::PerMove { seconds } => tr!(self, "clock-summary.per-move", seconds),
            TimeControl::Total { seconds, increment } => {
                tr!(self, "clock-summary.total", minutes = seconds / 60, increment)
            }
        }
    }

    /// What a step of an opening rule asks for.
    pub fn decision(&self, state: &State) -> String {
        let colour = self.colour_word(state.to_move());
        let number = state.moves().len() + 1;
        match state.decision() {
            Decision::Place(zone) => {
                let place = match zone {
                    Zone::Anywhere => tr!(self, "step-anywhere", colour, number),
                    Zone::Within(1) => tr!(self, "step-centre"),
                    Zone::Within(width) => tr!(self, "step-within", colour, number, width),
                    Zone::Outside(width) => tr!(self, "step-outside", colour, number, width),
                };
                if state.swap_ahead() && zone != Zone::Within(1) { tr!(self, "step-keep-even", place) } else { place }
            }
            Decision::Swap if state.declared() > 0 => tr!(self, "step-swap-declared", count = state.declared()),
            Decision::Swap => tr!(self, "step-swap", colour),
            Decision::SwapOrAddTwo => tr!(self, "step-swap-or-add"),
            Decision::SwapOrOfferTen => tr!(self, "step-swap-or-ten"),
            Decision::Declare => tr!(self, "step-declare"),
            Decision::Offer => tr!(self, "step-offer", number = state.offers().len() + 1, count = state.declared()),
            Decision::Pick => tr!(self, "step-pick"),
        }
    }

    pub(super) fn refused(&self, refused: Refused) -> String {
        match refused {
            Refused::Stale | Refused::WrongSeat => tr!(self, "refused-turn"),
            Refused::CoachWaits => tr!(self, "refused-coach"),
            Refused::NotConnected => tr!(self, "refused-not-connected"),
            Refused::ByRule(refusal) => self.refusal(refusal),
        }
    }

    pub(super) fn refusal(&self, refusal: Refusal) -> String {
        match refusal {
            Refusal::GameOver => tr!(self, "refused-over"),
            Refusal::OffBoard => tr!(self, "refused-off-board"),
            Refusal::Occupied => tr!(self, "refused-occupied"),
            Refusal::Forbidden(reason) => tr!(self, &format!("forbidden-{reason}")),
            Refusal::OutsideZone(Zone::Within(1)) => tr!(self, "step-centre"),
            Refusal::OutsideZone(Zone::Outside(width)) => tr!(self, "refused-inside", width),
            Refusal::OutsideZone(Zone::Within(width)) => tr!(self, "refused-outside", width),
            Refusal::Symmetric(twin) => tr!(self, "refused-symmetric", twin = self.point(twin)),
            Refusal::NotOffered => tr!(self, "refused-not-offered"),
            Refusal::NotNow | Refusal::OutsideZone(Zone::Anywhere) => tr!(self, "refused-not-now"),
        }
    }
}
