//! The chapters of the course, and how far the player has come.

use egui::{RichText, Ui};

use crate::{
    app::{PracticeCommand, Series},
    coach::{COURSE, Chapter, Part},
    screens::{
        View,
        theme::{Palette, ROW},
        view::Intents,
        weak_spots,
        widgets::{self, Focus, note, primary},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    go_on(ui, view, intents);
    for part in [Part::Basics, Part::Tournament] {
        widgets::subheading(ui, tr!(view.text, &format!("course.{part}")));
        let chapters: Vec<_> = COURSE.iter().filter(|chapter| chapter.part == part).collect();
        ui.columns_const(|columns: &mut [Ui; 3]| {
            for (ui, chapters) in columns.iter_mut().zip(chapters.chunks(chapters.len().div_ceil(3))) {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.spacing_mut().interact_size.y = ROW;
                ui.spacing_mut().button_padding.x = 6.0;
                for chapter in chapters {
                    chapter_row(ui, view, chapter, intents);
                }
            }
        });
    }
    if view.session.progress().weak_spots().is_empty() {
        note(ui, tr!(view.text, "weak-spots.none"));
    }
    weak_spots::show(ui, view, intents);
}

/// The button for the first chapter that is not finished.
pub(super) fn go_on(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let progress = view.session.progress();
    let Some(chapter) = progress.next_chapter() else {
        note(ui, tr!(text, "course.finished"));
        return;
    };
    let label = if progress.learnt.is_empty() {
        tr!(text, "course.start")
    } else {
        tr!(text, "course.continue", title = text.chapter(chapter))
    };
    if primary(ui, label).by_default().clicked() {
        intents.push(PracticeCommand::Start(Series::Course(chapter), 0));
    }
}

fn chapter_row(ui: &mut Ui, view: &View, chapter: &'static Chapter, intents: &mut Intents) {
    let progress = view.session.progress();
    let state = match progress.done_in(chapter) {
        _ if progress.has_finished(chapter) => RichText::new("✔").color(Palette::of(ui).good),
        0 => RichText::new(""),
        done => RichText::new(format!("{done}/{}", chapter.exercises().count())).weak(),
    };
    if widgets::row(ui, false, format!("{}. {}", chapter.number(), view.text.chapter(chapter)), state).clicked() {
        intents.push(PracticeCommand::Start(Series::Course(chapter), 0));
    }
}
