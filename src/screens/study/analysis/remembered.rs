//! What an earlier analysis found here, above the live one.

use egui::{RichText, Ui};

use crate::{
    app::{Study, StudyCommand},
    screens::{View, view::Intents, widgets},
};

/// A click plays its move.
pub(super) fn show(ui: &mut Ui, view: &View, study: &Study, intents: &mut Intents) {
    let Some(value) = view.session.remembered() else { return };
    let sentence = view.text.remembered(value, study.line().view().to_move);
    let card = widgets::clickable_card(ui, &sentence, false, |ui| {
        widgets::paragraph(ui, RichText::new(&sentence).small());
    });
    if let Some(&best) = value.line.first().filter(|_| card.response.clicked()) {
        intents.push(StudyCommand::Play(best));
    }
}
