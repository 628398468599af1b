//! What the record's author has written on the board.

use crate::{
    app::Study,
    records::{Merit, NodeId},
    screens::{
        board::Marks,
        theme::{DARK, ink},
    },
};

/// As many as the largest board has points.
pub(super) const MOST_MARKS: usize = 625;

/// Draw them before a tab's own marks, which then cover those that are in their way.
pub(super) fn mark_points(marks: &Marks, study: &Study) {
    let notes = study.record().notes(study.line().node());
    for &(point, symbol) in notes.symbols.iter().take(MOST_MARKS) {
        marks.bare_stone(point);
        marks.symbol(point, symbol);
    }
    for (point, label) in notes.labels.iter().take(MOST_MARKS) {
        marks.bare_stone(*point);
        marks.label(*point, label, ink::GLOW);
    }
}

pub(super) fn mark_merit(marks: &Marks, study: &Study, node: NodeId) {
    let record = study.record();
    if let Some((point, merit)) = record.point(node).zip(record.notes(node).merit()) {
        marks.badge(point, merit.sign(), if merit == Merit::Good { DARK.good } else { DARK.danger });
    }
}
