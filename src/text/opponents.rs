//! The computer's players, the ladder and the ratings.

use super::{Text, tr};
use crate::app::{GameResult, Ladder, Occupant, Rating, Rung, Unrated};

impl Text {
    pub fn occupant(&self, occupant: Occupant) -> String {
        match occupant {
            Occupant::Guest(name) if !name.is_empty() => name.to_string(),
            _ => tr!(self, &format!("player-{occupant}")),
        }
    }

    /// A program's line of character.
    pub fn about_occupant(&self, occupant: Occupant) -> String {
        match occupant {
            Occupant::Guest(_) => tr!(self, "player-guest.about"),
            _ => tr!(self, &format!("player-{occupant}.about")),
        }
    }

    /// A program's place on the ladder, if it has one, and its rating.
    pub fn strength(&self, occupant: Occupant) -> String {
        let Some(rating) = occupant.rating().map(|rating| rating.to_string()) else {
            return tr!(self, "strength.unknown");
        };
        match occupant.level() {
            Some(level) => tr!(self, "strength.level", level = level.number(), rating),
            None => tr!(self, "strength", rating),
        }
    }

    /// The name, and for a level its strength too, for a list that has no room for a card.
    pub fn occupant_in_list(&self, occupant: Occupant) -> String {
        match occupant.rating() {
            Some(rating) => format!("{}  ·  {rating}", self.occupant(occupant)),
            None => self.occupant(occupant),
        }
    }

    /// A provisional one is marked as an estimate.
    pub fn rating(&self, rating: Rating) -> String {
        if rating.is_provisional {
            tr!(self, "strength.provisional", rating = rating.value.to_string())
        } else {
            rating.value.to_string()
        }
    }

    pub fn unrated(&self, why: Unrated) -> String {
        tr!(self, &format!("unrated.{why}"), size = GameResult::SMALLEST_RATED_BOARD)
    }

    /// What it takes to go up the ladder.
    pub fn next_step(&self, ladder: &Ladder) -> String {
        let name = self.occupant(Occupant::of_level(ladder.next()));
        match ladder.rung(ladder.next()) {
            Rung::Unbeaten => tr!(self, "ladder.next", name),
            Rung::BeatenWithHelp => tr!(self, "ladder.again", name),
            Rung::Beaten => tr!(self, "ladder.complete", name),
        }
    }
}
