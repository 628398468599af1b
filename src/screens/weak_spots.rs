//! The player's commonest mistake, with the chapter and the puzzles for it.

use egui::Ui;

use super::{
    View,
    view::Intents,
    widgets::{self, note, small_button},
};
use crate::{
    app::{PracticeCommand, Series},
    coach::{Chapter, MistakeKind, PuzzleChapter},
    text::tr,
};

/// From this width on, the two buttons stand side by side.
const WIDE: f32 = 420.0;

/// It shows nothing until some mistake has been made twice.
pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let spots = view.session.progress().weak_spots();
    let Some((&(worst, count), others)) = spots.split_first() else { return };
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        widgets::subheading(ui, tr!(text, "weak-spots"));
        widgets::paragraph(ui, tr!(text, "weak-spots.count", mistake = text.mistake(worst), count));
        if !others.is_empty() {
            let others: Vec<_> =
                others.iter().take(2).map(|&(kind, count)| format!("{} ×{count}", text.mistake(kind))).collect();
            note(ui, tr!(text, "weak-spots.also", others = others.join("  ·  ")));
        }
        if ui.available_width() < WIDE {
            chapter(ui, view, worst, intents);
            puzzles(ui, view, worst, intents);
        } else {
            ui.columns_const(|[left, right]| {
                chapter(left, view, worst, intents);
                puzzles(right, view, worst, intents);
            });
        }
    });
}

fn chapter(ui: &mut Ui, view: &View, kind: MistakeKind, intents: &mut Intents) {
    if let Some(chapter) = Chapter::named(kind.chapter())
        && small_button(ui, tr!(view.text, "weak-spots.chapter", title = view.text.chapter(chapter)))
    {
        intents.push(PracticeCommand::Start(Series::Course(chapter), 0));
    }
}

fn puzzles(ui: &mut Ui, view: &View, kind: MistakeKind, intents: &mut Intents) {
    let theme = kind.puzzles();
    let first = || Some((PuzzleChapter::of(theme).next()?, 0));
    if small_button(ui, tr!(view.text, "weak-spots.puzzles", theme = view.text.puzzle_theme(theme)))
        && let Some((chapter, index)) = view.session.progress().unsolved(theme).next().or_else(first)
    {
        intents.push(PracticeCommand::Start(Series::Puzzles(chapter), index));
    }
}
