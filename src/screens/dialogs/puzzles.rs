//! Choosing a puzzle, or the mistakes that are due.

use egui::{RichText, Ui};

use crate::{
    app::{Course, Dialog, NavigationCommand, PracticeCommand, Progress},
    coach::{Puzzle, PuzzleKind},
    screens::{
        View,
        theme::{Palette, ROW, SMALL},
        view::Intents,
        widgets::{self, Focus, note},
    },
    text::{Text, tr},
};

const GRID_HEIGHT: f32 = 196.0;

fn is_solved(progress: &Progress, index: usize) -> bool {
    progress.solved.contains(&Puzzle::all()[index].id)
}

pub(super) fn show(ui: &mut Ui, view: &View, kind: PuzzleKind, intents: &mut Intents) {
    let text = view.text;
    let progress = view.session.progress();
    widgets::card(ui, None, |ui| deck(ui, view, intents));
    let kinds = PuzzleKind::ALL.map(|kind| (kind, tr!(text, &format!("puzzle-{}", kind.name()))));
    if let Some(kind) = widgets::segments(ui, kind, kinds) {
        intents.push(NavigationCommand::Update(Dialog::Puzzles(kind)));
    }
    let indices = Puzzle::range_of(kind);
    let done = indices.clone().filter(|&index| is_solved(progress, index)).count();
    let about = tr!(text, &format!("puzzle-{}.about", kind.name()));
    note(ui, format!("{about}  {}", tr!(text, "puzzles-solved", done, all = indices.len())));
    if let Some(index) = indices.clone().find(|&index| !is_solved(progress, index))
        && widgets::primary(ui, tr!(text, "puzzle-next", number = index - indices.start + 1)).by_default().clicked()
    {
        intents.push(PracticeCommand::Start(Course::Puzzles, index));
    }
    let area = egui::ScrollArea::vertical().id_salt(kind.name()).auto_shrink(false);
    area.max_height(GRID_HEIGHT)
        .min_scrolled_height(GRID_HEIGHT)
        .show(ui, |ui| grid(ui, text, progress, kind, intents));
}

/// A button for each puzzle, in groups by length.
fn grid(ui: &mut Ui, text: &Text, progress: &Progress, kind: PuzzleKind, intents: &mut Intents) {
    let across = (ui.available_width() / 44.0).floor();
    let size = egui::vec2(((ui.available_width() - 6.0) / across - 4.0).floor(), ROW);
    ui.spacing_mut().item_spacing = egui::vec2(4.0, 4.0);
    ui.spacing_mut().button_padding = egui::Vec2::ZERO;
    ui.spacing_mut().interact_size = size;
    let indices: Vec<usize> = Puzzle::range_of(kind).collect();
    let length = |index: usize| Puzzle::all()[index].length;
    for group in indices.chunk_by(|&a, &b| length(a) == length(b)) {
        note(ui, tr!(text, "puzzle-length", moves = length(group[0])));
        ui.horizontal_wrapped(|ui| {
            for &index in group {
                let label = if is_solved(progress, index) {
                    RichText::new("✔").color(Palette::of(ui).good)
                } else {
                    RichText::new((index - indices[0] + 1).to_string())
                };
                let response = ui.add(egui::Button::new(label.size(SMALL)).min_size(size));
                if response.gained_focus() {
                    response.scroll_to_me(None);
                }
                if response.clicked() {
                    intents.push(PracticeCommand::Start(Course::Puzzles, index));
                }
            }
        });
    }
}

fn deck(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let progress = view.session.progress();
    let cards: Vec<_> = progress.due(view.session.moment().today).cloned().collect();
    if progress.deck.is_empty() {
        note(ui, tr!(text, "deck-empty"));
    } else if cards.is_empty() {
        note(ui, tr!(text, "deck-resting", count = progress.deck.len()));
    } else if widgets::button(ui, tr!(text, "deck-due", count = cards.len())).clicked() {
        intents.push(PracticeCommand::Start(Course::Mistakes { cards, from_review: false }, 0));
    }
}
