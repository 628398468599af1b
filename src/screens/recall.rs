//! The marks of a question about a repertoire, which a drill and the deck share.

use super::{board::Marks, theme::DARK};
use crate::{app::Recall, rules::Colour};

/// The offers to choose from, and the moves that have been found already.
pub(super) fn mark(marks: &Marks, question: &Recall, to_move: Colour) {
    marks.offers(&question.offers);
    for &point in &question.found {
        if question.offers.is_empty() {
            marks.ghost(point, to_move, 0.4);
        }
        marks.badge(point, "✔", DARK.good);
    }
}
