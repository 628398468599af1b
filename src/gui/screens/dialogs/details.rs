//! Editing a record's names, event, date and result.

use bevy_egui::egui::Ui;

use crate::{
    gui::{
        shell::Shell,
        study::Study,
        widgets::{self, Focus, field},
        words,
    },
    records::Score,
    rules::Colour,
    text::tr,
};

pub(super) fn show(ui: &mut Ui, study: &mut Study, shell: &mut Shell) {
    let (text, mut details) = (shell.text(), study.record().details.clone());
    for (label, value) in [
        (text.colour(Colour::Black), &mut details.black),
        (text.colour(Colour::White), &mut details.white),
        (tr!(text, "event"), &mut details.event),
        (tr!(text, "date"), &mut details.date),
    ] {
        field(ui, label, |ui| widgets::text_field(ui, value, String::new()).by_default());
    }
    let mut winner = details.result.as_ref().map(|score| score.winner);
    let results = [None, Some(Some(Colour::Black)), Some(Some(Colour::White)), Some(None)];
    let name =
        |result: Option<_>| result.map_or_else(|| tr!(text, "result-unknown"), |winner| words::result(text, winner));
    if field(ui, tr!(text, "result"), |ui| widgets::drop_down(ui, &mut winner, results, name)) {
        details.result = winner.map(Score::from);
    }
    if details != study.record().details {
        study.record_mut().details = details;
    }
    if widgets::primary(ui, tr!(text, "done")).clicked() {
        shell.close();
    }
}
