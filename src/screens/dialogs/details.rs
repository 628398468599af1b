//! Editing a record's names, event, date and result.

use egui::Ui;

use crate::{
    app::{NavigationCommand, StudyCommand},
    records::Score,
    rules::Colour,
    screens::{
        View,
        view::Intents,
        widgets::{self, Focus, field},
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
    if widgets::primary(ui, tr!(text, "done")).clicked() {
        intents.push(NavigationCommand::Close);
    }
}
