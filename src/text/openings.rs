//! The names of the 26 openings, what the map of fifth moves comes to, and the values that go into a record.

use super::{Text, percent_of_score, tr};
use crate::{
    app::{NotedMove, record_of_opening},
    engine::{MappedMove, OpeningMap},
    records::Record,
    rules::{Colour, Point, RenjuOpening},
};

/// As the messages select it.
fn kind(opening: RenjuOpening) -> &'static str {
    if opening.direct { "direct" } else { "indirect" }
}

impl Text {
    /// As in `Kagetsu`.
    pub fn opening_name(&self, opening: RenjuOpening) -> String {
        let names = if opening.direct { tr!(self, "direct-openings") } else { tr!(self, "indirect-openings") };
        names.split_whitespace().nth(opening.number - 1).unwrap_or_default().to_owned()
    }

    /// As in `Kagetsu (direct opening 4)`.
    pub fn full_opening_name(&self, opening: RenjuOpening) -> String {
        tr!(self, "renju-opening", name = self.opening_name(opening), number = opening.number, kind = kind(opening))
    }

    /// The same for the opening that a game starts with.
    pub fn renju_opening(&self, moves: &[Point], size: u8) -> Option<String> {
        RenjuOpening::of(moves, size).map(|opening| self.full_opening_name(opening))
    }

    /// Short, for a list: `D4 Kagetsu`.
    pub fn listed_opening(&self, opening: RenjuOpening) -> String {
        let key = format!("finder-opening.{}", kind(opening));
        tr!(self, &key, number = opening.number, name = self.opening_name(opening))
    }

    /// Its number and Black's chance, for under its name.
    pub fn opening_value(&self, opening: RenjuOpening, chance: u8) -> String {
        tr!(self, "openings-tile.value", kind = kind(opening), number = opening.number, chance)
    }

    /// The book's lines with their values, named after the opening.
    pub fn book_lines(&self, opening: RenjuOpening) -> Record {
        let note = |rank: usize, score| tr!(self, "value-note.book", chance = percent_of_score(score), rank);
        let mut record = record_of_opening(opening, &note);
        record.details.event = tr!(self, "drill-title.book", name = self.opening_name(opening));
        record
    }

    /// Every move of the map, the best first.
    pub fn noted_moves(&self, map: &OpeningMap) -> Vec<NotedMove> {
        let picked = map.picked();
        let noted = |(index, mapped): (usize, &MappedMove)| {
            let chance = percent_of_score(mapped.black_score);
            let mut parts = vec![tr!(self, "value-note", chance, rank = index + 1, colour = map.mover.to_string())];
            parts.extend(self.distinctions(map, mapped));
            NotedMove {
                point: mapped.point,
                twins: mapped.twins.clone(),
                note: parts.join(&tr!(self, "value-note.separator")),
                is_to_add: picked.contains(&mapped),
            }
        };
        map.moves.iter().enumerate().map(noted).collect()
    }

    /// Whether a move is the tenth best, the most even, or both.
    pub fn distinctions(&self, map: &OpeningMap, mapped: &MappedMove) -> Vec<String> {
        let tenth = (map.tenth_best() == Some(mapped)).then(|| tr!(self, "fifths.tenth"));
        let even = (map.most_even() == Some(mapped)).then(|| tr!(self, "fifths.even"));
        tenth.into_iter().chain(even).collect()
    }

    /// Whether Black should offer ten.
    pub fn verdict_on_ten(&self, map: &OpeningMap) -> Option<String> {
        Some(match percent_of_score(map.tenth_best()?.black_score) {
            ..48 => tr!(self, "fifths-verdict.loses"),
            48..=52 => tr!(self, "fifths-verdict.even"),
            _ => tr!(self, "fifths-verdict.pays"),
        })
    }

    /// The moves that are marked on the map, with their values.
    pub fn map_summary(&self, map: &OpeningMap) -> Option<String> {
        let most_even = map.most_even()?;
        let even = self.point(most_even.point);
        let even_chance = percent_of_score(most_even.black_score);
        if map.mover == Colour::White {
            return Some(tr!(self, "fourths.about", even, chance = even_chance));
        }
        let tenth = map.tenth_best()?;
        Some(tr!(
            self,
            "fifths.about",
            tenth = self.point(tenth.point),
            tenthChance = percent_of_score(tenth.black_score),
            even,
            evenChance = even_chance,
        ))
    }

    pub fn map_progress(&self, map: &OpeningMap, is_running: bool) -> String {
        let round = map.progress.round;
        let done = map.progress.searched;
        let all = map.progress.to_search;
        if is_running {
            tr!(self, "fifths-progress", round, done, all)
        } else {
            tr!(self, "fifths-progress.stopped", round, done, all)
        }
    }
}
