//! The panel beside the map of every defence: the moves that hold, and how fast the others lose.

use egui::Ui;

use super::lines;
use crate::{
    app::Study,
    engine::{
        Analysis, Line,
        score::{is_loss, is_win, moves_left},
    },
    rules::{KeyedPosition, Point},
    screens::{
        view::Intents,
        widgets::{self, note},
    },
    text::{Text, tr},
};

/// The map has the rest.
const MOST_HOLDING_ROWS: usize = 12;
const LOSING_ROWS: usize = 3;

/// It gives the first move of the line that is pointed at.
pub(super) fn show(
    ui: &mut Ui,
    text: &Text,
    study: &Study,
    analysis: &Analysis,
    intents: &mut Intents,
) -> Option<Point> {
    let position = study.line().view();
    let keyed = KeyedPosition::of(&position.board, position.to_move);
    let points = |lines: &[Line]| lines.iter().map(|line| keyed.twins(line.moves[0]).len()).sum::<usize>();
    let (holding, losing) = analysis.lines.split_at(analysis.lines.partition_point(|line| !is_loss(line.score)));
    let (winning, unproved) = holding.split_at(holding.partition_point(|line| is_win(line.score)));
    let (hopeful, doubtful) = unproved.split_at(unproved.partition_point(|line| !lines::looks_lost(line.score)));

    let mut sentences = Vec::new();
    if !winning.is_empty() {
        sentences.push(tr!(text, "defences-win", count = points(winning)));
    }
    if !hopeful.is_empty() {
        sentences.push(tr!(text, "defences-hold", count = points(hopeful)));
    }
    if !doubtful.is_empty() {
        sentences.push(tr!(text, "defences-doubtful", count = points(doubtful)));
    }
    if let Some(moves) = losing.first().and_then(|slowest| moves_left(slowest.score)) {
        let is_all = holding.is_empty() && study.analysis().filter(&study.problem()).is_empty();
        sentences.push(if is_all {
            tr!(text, "defences-all-lose", moves)
        } else {
            tr!(text, "defences-lose", count = points(losing))
        });
    }
    widgets::paragraph(ui, sentences.join("\n"));
    note(ui, tr!(text, "defences-key"));
    let shown = if holding.len() > MOST_HOLDING_ROWS { MOST_HOLDING_ROWS } else { holding.len() + LOSING_ROWS };
    lines::rows(ui, text, study, &analysis.lines[..shown.min(analysis.lines.len())], intents)
}
