//! What the map of fifth moves comes to, and the values that it and the book write into a record.

use super::{Text, tr, unproved_percent};
use crate::{
    app::{NotedMove, record_of_opening},
    engine::{
        MappedMove, OpeningMap,
        score::{Score, win_chance},
    },
    records::Record,
    rules::{Colour, RenjuOpening},
};

fn black_chance(black_score: Score) -> u8 {
    unproved_percent(win_chance(black_score))
}

impl Text {
    /// The book's lines with their values, named after the opening.
    pub fn book_lines(&self, opening: RenjuOpening) -> Record {
        let note = |rank: usize, score| tr!(self, "value-note.book", chance = black_chance(score), rank);
        let mut record = record_of_opening(opening, &note);
        record.details.event = tr!(self, "drill-title.book", name = self.opening_name(opening));
        record
    }

    /// Every move of the map, the best first.
    pub fn noted_moves(&self, map: &OpeningMap) -> Vec<NotedMove> {
        let picked = map.picked();
        let noted = |(index, mapped): (usize, &MappedMove)| {
            let chance = black_chance(mapped.black_score);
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
        Some(match black_chance(map.tenth_best()?.black_score) {
            ..48 => tr!(self, "fifths-verdict.loses"),
            48..=52 => tr!(self, "fifths-verdict.even"),
            _ => tr!(self, "fifths-verdict.pays"),
        })
    }

    /// The moves that are marked on the map, with their values.
    pub fn map_summary(&self, map: &OpeningMap) -> Option<String> {
        let most_even = map.most_even()?;
        let even = self.point(most_even.point);
        let even_chance = black_chance(most_even.black_score);
        if map.mover == Colour::White {
            return Some(tr!(self, "fourths.about", even, chance = even_chance));
        }
        let tenth = map.tenth_best()?;
        Some(tr!(
            self,
            "fifths.about",
            tenth = self.point(tenth.point),
            tenthChance = black_chance(tenth.black_score),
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
