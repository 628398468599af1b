//! The words of a row in a list of games, and searching by them.

use jiff::Timestamp;

use super::{Names, Text, one_line, tr};
use crate::{app::ListedGame, records::Record, rules::Colour};

impl Text {
    /// The rule if the record states it, the length, any variations and the event.
    pub fn record_facts(&self, record: &Record) -> String {
        let mut facts = Vec::new();
        if !record.rule_is_assumed {
            facts.push(self.rule(record.rule));
        }
        facts.push(tr!(self, "move-count", count = record.moves().len()));
        let count = record.walk().take(1000).filter(|&id| record.next_sibling(id).is_some()).count();
        if count > 0 {
            facts.push(tr!(self, "variations", count));
        }
        if !record.details.event.is_empty() {
            facts.push(one_line(&record.details.event));
        }
        facts.join(" · ")
    }

    /// The time of one of the player's games, or else the date as the record has it.
    pub fn when_played(&self, game: &ListedGame, now: Timestamp) -> String {
        game.started_at.map_or_else(|| one_line(&game.record.details.date), |then| self.when(then, now))
    }
}

impl Names<'_> {
    /// The places of the games that have every word: in the names, the result, the event or the date, or as `#number`.
    pub fn search(&self, games: &[ListedGame], query: &str) -> Vec<usize> {
        let query = query.to_lowercase();
        let is_found = |&index: &usize| {
            let record = &games[index].record;
            let details = &record.details;
            let shown = Colour::BOTH.map(|colour| self.in_record(record, colour)).join(" ");
            let result = self.record_result(record).unwrap_or_default();
            let written = format!("{} {} {} {}", details.black, details.white, details.event, details.date);
            let all = format!("{shown} {result} {written} #{}", index + 1).to_lowercase();
            query.split_whitespace().all(|word| all.contains(word))
        };
        (0..games.len()).filter(is_found).collect()
    }
}
