//! The explorer's moves and the books' labels, on the board.

use super::next_moves::label_of;
use crate::{
    library::{NextMove, Worth},
    rules::Point,
    screens::{View, board::Marks, theme::ink},
    text::{Text, short_count},
};

/// `previewed` is the move that is pointed at in the panel.
pub(in crate::screens::study) fn mark(marks: &Marks, view: &View, previewed: Option<Point>) {
    let Some(found) = view.session.exploration() else { return };
    for (point, label) in &found.labels {
        if !found.next.iter().any(|next| next.point == *point || next.twins.contains(point)) {
            marks.plate(*point, label);
        }
    }
    for (index, next) in found.next.iter().enumerate() {
        mark_move(marks, view.text, next, label_of(found, next), index == 0);
        if previewed == Some(next.point) {
            for &point in next.twins.iter().chain([&next.point]) {
                marks.ring(point, ink::ADVICE);
            }
        }
    }
}

/// A point has room for one fact: a proof, or else a label, the number of games or a value.
fn mark_move(marks: &Marks, text: &Text, next: &NextMove, label: Option<&str>, is_first: bool) {
    let point = next.point;
    let games = next.results.games;
    match (next.worth, label) {
        (Some(win @ Worth::Wins(_)), _) => marks.label(point, &text.short_worth(win), ink::RIGHT),
        (Some(loss @ Worth::Loses(_)), _) => marks.label(point, &text.short_worth(loss), ink::MARK),
        (_, Some(label)) => marks.plate(point, label),
        _ if games > 0 => marks.label(point, &short_count(games), if is_first { ink::ADVICE } else { ink::GLOW }),
        (Some(worth), None) => marks.label(point, &text.short_worth(worth), ink::GLOW),
        (None, None) => marks.label(point, "•", ink::GLOW),
    }
}
