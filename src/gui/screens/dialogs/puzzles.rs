//! Choosing a puzzle, or the mistakes that are due.

use bevy_egui::egui::{self, RichText, Ui};

use crate::{
    coach::{Puzzle, PuzzleKind},
    gui::{
        practice::{Course, Practise},
        shell::Shell,
        theme::{Palette, SMALL},
        widgets::{self, Focus, note},
    },
    storage::Progress,
    text::tr,
};

pub(super) fn show(ui: &mut Ui, kind: &mut PuzzleKind, progress: &Progress, shell: &mut Shell) {
    let (text, palette) = (shell.text(), Palette::of(ui));
    deck(ui, progress, shell);
    widgets::segments(ui, kind, PuzzleKind::ALL.map(|kind| (kind, tr!(text, &format!("puzzle-{}", kind.name())))));
    let (kin, is_solved) =
        (Puzzle::range_of(*kind), |index: &usize| progress.solved.contains(&Puzzle::all()[*index].id));
    let done = kin.clone().filter(is_solved).count();
    note(
        ui,
        format!(
            "{}  {}",
            tr!(text, &format!("puzzle-{}.about", kind.name())),
            tr!(text, "puzzles-solved", done, all = kin.len())
        ),
    );
    let mut chosen = None;
    if let Some(index) = kin.clone().find(|index| !is_solved(index)) {
        chosen = widgets::primary(ui, tr!(text, "puzzle-next", number = index - kin.start + 1))
            .by_default()
            .clicked()
            .then_some(index);
    }
    let area = egui::ScrollArea::vertical()
        .id_salt(kind.name())
        .max_height(196.0)
        .min_scrolled_height(196.0)
        .auto_shrink(false);
    area.show(ui, |ui| {
        let across = (ui.available_width() / 44.0).floor();
        (ui.spacing_mut().item_spacing, ui.spacing_mut().button_padding) = (egui::vec2(4.0, 4.0), egui::Vec2::ZERO);
        let size = egui::vec2(((ui.available_width() - 6.0) / across - 4.0).floor(), widgets::ROW);
        ui.spacing_mut().interact_size = size;
        for group in
            kin.clone().collect::<Vec<_>>().chunk_by(|&a, &b| Puzzle::all()[a].length == Puzzle::all()[b].length)
        {
            note(ui, tr!(text, "puzzle-length", moves = Puzzle::all()[group[0]].length));
            ui.horizontal_wrapped(|ui| {
                for index in group {
                    let label = if is_solved(index) {
                        RichText::new("✔").color(palette.good)
                    } else {
                        RichText::new((index - kin.start + 1).to_string())
                    };
                    let response = ui.add(egui::Button::new(label.size(SMALL)).min_size(size));
                    if response.gained_focus() {
                        response.scroll_to_me(None);
                    }
                    chosen = chosen.or(response.clicked().then_some(*index));
                }
            });
        }
    });
    chosen.into_iter().for_each(|index| shell.send(Practise(Course::Puzzles, index)));
}

fn deck(ui: &mut Ui, progress: &Progress, shell: &mut Shell) {
    let (text, cards) = (shell.text(), progress.due(Progress::today()).cloned().collect::<Vec<_>>());
    widgets::card(ui, None, |ui| {
        if progress.deck_size() == 0 {
            note(ui, tr!(text, "deck-empty"));
        } else if cards.is_empty() {
            note(ui, tr!(text, "deck-resting", count = progress.deck_size()));
        } else if widgets::button(ui, tr!(text, "deck-due", count = cards.len())).clicked() {
            shell.send(Practise(Course::Mistakes { cards, from_review: false }, 0));
        }
    });
}
