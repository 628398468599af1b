//! What the library knows of a next move: its games, its value and its books.

use super::{Text, numbers::unproved_percent, one_line, percent, tr};
use crate::{
    library::{NextMove, Results, Worth, WorthSource},
    rules::Colour,
};

/// A move's details name so many books, and count the rest.
const MOST_BOOKS_NAMED: usize = 5;

impl Text {
    fn results(&self, Results { black, white, draws, .. }: Results) -> String {
        tr!(self, "explorer-results", black, draws, white)
    }

    fn worth(&self, worth: Worth) -> String {
        match worth {
            Worth::Wins(Some(moves)) => tr!(self, "worth.wins-in", moves),
            Worth::Wins(None) => tr!(self, "worth.wins"),
            Worth::Loses(Some(moves)) => tr!(self, "worth.loses-in", moves),
            Worth::Loses(None) => tr!(self, "worth.loses"),
            Worth::Draws => tr!(self, "worth.draws"),
            Worth::Chance(chance) => tr!(self, "worth.chance", percent = unproved_percent(chance)),
        }
    }

    fn worth_with_source(&self, worth: Worth, source: &WorthSource) -> String {
        let worth = self.worth(worth);
        match source {
            WorthSource::Book(book) => tr!(self, "worth-source.book", worth, book = one_line(book)),
            WorthSource::Proof => tr!(self, "worth-source.proof", worth),
            WorthSource::Search { depth } => tr!(self, "worth-source.search", worth, depth = *depth),
        }
    }

    pub fn in_book(&self, book: &str) -> String {
        tr!(self, "explorer-in-book", book = one_line(book))
    }

    /// Short enough for a point of the board.
    pub fn short_worth(&self, worth: Worth) -> String {
        match worth {
            Worth::Wins(Some(moves)) => format!("+{moves}"),
            Worth::Wins(None) => tr!(self, "worth-short.wins"),
            Worth::Loses(Some(moves)) => format!("−{moves}"),
            Worth::Loses(None) => tr!(self, "worth-short.loses"),
            Worth::Draws => tr!(self, "worth-short.draws"),
            Worth::Chance(chance) => format!("{}%", unproved_percent(chance)),
        }
    }

    /// All that the explorer's row shows, and its twins, one fact a line.
    pub fn next_move(&self, next: &NextMove, mover: Colour, label: Option<&str>) -> Vec<String> {
        let mut facts = vec![self.point(next.point)];
        if next.results.games > 0 {
            facts.push(tr!(self, "games-all", all = next.results.games));
        }
        if let Some(score) = next.results.score(mover) {
            facts.push(self.results(next.results));
            facts.push(tr!(self, "explorer-scores", colour = self.colour_word(mover), percent = percent(score)));
        }
        if let (Some(worth), Some(source)) = (next.worth, &next.worth_source) {
            facts.push(self.worth_with_source(worth, source));
        }
        facts.extend(label.map(|label| tr!(self, "explorer-label", label = one_line(label))));
        facts.extend(next.books.iter().take(MOST_BOOKS_NAMED).map(|book| self.in_book(book)));
        if next.books.len() > MOST_BOOKS_NAMED {
            facts.push(tr!(self, "explorer-in-book.more", count = next.books.len() - MOST_BOOKS_NAMED));
        }
        if !next.twins.is_empty() {
            facts.push(tr!(self, "explorer-twins", points = self.points(&next.twins)));
        }
        facts
    }
}
