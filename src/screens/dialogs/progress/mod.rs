//! The progress page: the two ratings over time, the record against each opponent, and what to work on.

mod chart;
mod opponents;

use egui::{RichText, Ui};

use crate::{
    app::{Dialog, RatingHistory},
    coach::{COURSE, Puzzle},
    screens::{
        View, theme,
        view::Intents,
        weak_spots,
        widgets::{self, note, subheading},
    },
    text::tr,
};

const RATING_HEIGHT: f32 = 46.0;

pub(super) fn title(view: &View) -> String {
    let profiles = view.session.profiles();
    match profiles.name(profiles.current()) {
        Some(name) => tr!(view.text, "progress.of", name),
        None => tr!(view.text, "progress"),
    }
}

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    ui.spacing_mut().item_spacing.x = 14.0;
    ui.columns_const(|[games, puzzles]| {
        rating(games, view, "progress-games", &view.session.standing().rating);
        rating(puzzles, view, "progress-puzzles", view.session.progress().puzzle_rating());
    });
    ui.add_space(theme::GAP / 2.0);
    ui.columns_const(|[left, right]| {
        subheading(left, tr!(view.text, "progress-opponents"));
        opponents::show(left, view);
        subheading(right, tr!(view.text, "progress-learning"));
        learning(right, view, intents);
    });
}

/// `key` names the rating's messages.
fn rating(ui: &mut Ui, view: &View, key: &str, history: &RatingHistory) {
    let text = view.text;
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        let remark = if history.is_empty() {
            tr!(text, "progress-unrated")
        } else if history.now().is_provisional {
            tr!(text, "progress-provisional")
        } else {
            let best = history.points().iter().filter(|point| !point.rating.is_provisional);
            let best = best.map(|point| point.rating.value).max().unwrap_or_default();
            tr!(text, "progress-best", rating = best.to_string())
        };
        ui.horizontal(|ui| {
            ui.set_min_height(RATING_HEIGHT);
            if !history.is_empty() {
                ui.label(theme::strong(text.rating(history.now())).size(theme::DISPLAY));
            }
            widgets::title_and_remark(ui, &tr!(text, key), &remark, ui.available_width());
        });
        chart::show(ui, view, key, history);
    });
}

fn learning(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let progress = view.session.progress();
    let chapters = COURSE.iter().filter(|chapter| progress.has_finished(chapter)).count();
    if share(ui, tr!(text, "course"), chapters, COURSE.len()) {
        intents.push(Dialog::Course);
    }
    let solved = Puzzle::all().iter().filter(|puzzle| progress.solved.contains(&puzzle.id)).count();
    if share(ui, tr!(text, "puzzles"), solved, Puzzle::all().len()) {
        intents.push(Dialog::Puzzles(Default::default()));
    }
    if progress.weak_spots().is_empty() {
        note(ui, tr!(text, "weak-spots.none"));
    }
    weak_spots::show(ui, view, intents);
}

/// How much of something is done. It says whether it was pressed.
fn share(ui: &mut Ui, label: String, done: usize, all: usize) -> bool {
    let shown = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = theme::ROW;
        ui.spacing_mut().button_padding = egui::vec2(2.0, 2.0);
        let row = widgets::row(ui, false, label, RichText::new(format!("{done}/{all}")).weak());
        widgets::progress(ui, done, all);
        row.clicked()
    });
    shown.inner
}
