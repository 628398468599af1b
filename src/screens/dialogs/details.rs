//! Editing a record's names, event, date and result.

use egui::Ui;

use super::encoding;
use crate::{
    app::{NavigationCommand, StudyCommand},
    records::{Limit, Score},
    rules::Colour,
    screens::{
        View,
        view::Intents,
        widgets::{self, Focus, field, note},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let Some(study) = view.session.study() else { return };
    let text = view.text;
    let mut details = study.record().details.clone();
    for (label, value) in [
        (text.colour(Colour::Black), &mut details.black),
        (text.colour(Colour::White), &mut details.white),
        (tr!(text, "event"), &mut details.event),
        (tr!(text, "date"), &mut details.date),
    ] {
        field(ui, &label, |ui| widgets::text_field(ui, &label, value, "").by_default());
        // A record with a longer one would not open again.
        *value = value.chars().take(Limit::Name.most()).collect();
    }
    let label = tr!(text, "result");
    let recorded = details.result.as_ref().map(|score| score.winner);
    let results = [None, Some(Some(Colour::Black)), Some(Some(Colour::White)), Some(None)];
    let name = |result: Option<_>| result.map_or_else(|| tr!(text, "result-unknown"), |winner| text.result(winner));
    let picked = field(ui, &label, |ui| widgets::drop_down(ui, &label, recorded, results, name));
    if let Some(result) = picked.filter(|&result| result != recorded) {
        details.result = result.map(Score::from);
    }
    if details != study.record().details {
        intents.push(StudyCommand::Details(details));
    }
    if let Some(source) = study.source().filter(|source| !source.path.starts_with(&view.session.places().my_games)) {
        // Saving the changes would write the garbled text over the file.
        ui.add_enabled_ui(!study.is_edited(), |ui| {
            field(ui, &tr!(text, "encoding"), |ui| encoding::choose(ui, text, source, intents));
        });
        note(ui, if study.is_edited() { tr!(text, "encoding.edited") } else { tr!(text, "encoding.about") });
    }
    if widgets::primary(ui, tr!(text, "done")).clicked() {
        intents.push(NavigationCommand::Close);
    }
}
