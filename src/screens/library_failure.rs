//! What stands in the library's place while it cannot be read.

use egui::Ui;

use super::{
    View,
    theme::Palette,
    view::Intents,
    widgets::{self, button},
};
use crate::{app::LibraryCommand, text::tr};

/// It says whether there is a failure.
pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) -> bool {
    let Some(error) = view.session.library().failure() else { return false };
    widgets::card(ui, Some(Palette::of(ui).danger), |ui| {
        widgets::say(ui, view.text.library_failure(error));
        if button(ui, tr!(view.text, "library-failed.retry")).clicked() {
            intents.push(LibraryCommand::Retry);
        }
    });
    true
}
