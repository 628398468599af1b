//! The marks of a question about a repertoire, which a drill and the deck share.

use super::{board::Marks, theme::DARK};
use crate::{app::Recall, engine::Problem, rules::KeyedPosition};

/// The offers to choose from, and the moves that have been found already, with their twins.
pub(super) fn mark(marks: &Marks, question: &Recall, problem: &Problem) {
    marks.offers(&question.offers);
    let position = KeyedPosition::of(&problem.board, problem.to_move);
    for point in question.found.iter().flat_map(|&found| position.twins(found)) {
        if question.offers.is_empty() {
            marks.ghost(point, problem.to_move, 0.4);
        }
        marks.badge(point, "✔", DARK.good);
    }
}
