//! The library's games in a list, and the conditions that they are found by.

use super::{Text, board_size, one_line, tr};
use crate::{
    library::{GameSummary, Order, Search, WantedResult},
    rules::Colour,
};

impl Text {
    /// Who had a colour in a game of the library, or else the colour itself.
    pub fn player_of(&self, game: &GameSummary, colour: Colour) -> String {
        let name = if colour == Colour::Black { &game.black } else { &game.white };
        if name.is_empty() { self.colour(colour) } else { one_line(name) }
    }

    pub fn players_of(&self, game: &GameSummary) -> String {
        let [first, second] = Colour::BOTH.map(|colour| self.player_of(game, colour));
        tr!(self, "versus", first, second)
    }

    /// As a tournament table has it, with Black's points first.
    pub fn short_result(&self, game: &GameSummary) -> String {
        match game.winner {
            Some(Some(Colour::Black)) => tr!(self, "result-short.black"),
            Some(Some(Colour::White)) => tr!(self, "result-short.white"),
            Some(None) => tr!(self, "result-short.draw"),
            None => "–".into(),
        }
    }

    /// All that is known of a game, one fact a line.
    pub fn game_summary(&self, game: &GameSummary) -> Vec<String> {
        let mut facts = vec![self.players_of(game)];
        facts.extend(game.winner.map(|winner| self.result(winner)));
        facts.extend([one_line(&game.event), one_line(&game.date)]);
        facts.push(format!("{} · {}", self.rule(game.rule), board_size(game.size)));
        facts.extend(game.opening.map(|opening| self.full_opening_name(opening)));
        facts.push(tr!(self, "move-count", count = game.moves));
        facts.retain(|fact| !fact.is_empty());
        facts
    }

    /// Each condition of a search but its position, in few words.
    pub fn search(&self, search: &Search) -> String {
        let mut parts = Vec::new();
        if !search.player.is_empty() {
            parts.extend([one_line(&search.player), self.wanted_colour(search.colour)]);
        }
        parts.extend(search.result.map(|result| self.wanted_result(Some(result))));
        parts.push(one_line(&search.event));
        parts.extend(search.rule.map(|rule| self.rule(rule)));
        parts.extend(search.opening.map(|opening| self.listed_opening(opening)));
        parts.extend(search.from.as_ref().map(|date| tr!(self, "explorer-among.from", date = date.to_string())));
        parts.extend(search.until.as_ref().map(|date| tr!(self, "explorer-among.until", date = date.to_string())));
        parts.extend(search.only_own.then(|| tr!(self, "finder-own")));
        parts.retain(|part| !part.is_empty());
        parts.join(" · ")
    }

    pub fn wanted_colour(&self, colour: Option<Colour>) -> String {
        match colour {
            None => tr!(self, "finder-colour.any"),
            Some(Colour::Black) => tr!(self, "finder-colour.black"),
            Some(Colour::White) => tr!(self, "finder-colour.white"),
        }
    }

    pub fn wanted_result(&self, result: Option<WantedResult>) -> String {
        match result {
            None => tr!(self, "finder-result.any"),
            Some(WantedResult::BlackWon) => self.result(Some(Colour::Black)),
            Some(WantedResult::WhiteWon) => self.result(Some(Colour::White)),
            Some(WantedResult::Drawn) => self.result(None),
            Some(WantedResult::PlayerWon) => tr!(self, "finder-result.won"),
            Some(WantedResult::PlayerLost) => tr!(self, "finder-result.lost"),
        }
    }

    pub fn order(&self, order: Order) -> String {
        match order {
            Order::Date => tr!(self, "date"),
            Order::Black => self.colour(Colour::Black),
            Order::White => self.colour(Colour::White),
            Order::Event => tr!(self, "event"),
            Order::Opening => tr!(self, "finder-opening"),
            Order::Result => tr!(self, "result"),
            Order::Length => tr!(self, "finder-length"),
        }
    }
}
