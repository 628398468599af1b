//! The ways to get a record onto the board.

use egui::{RichText, Ui};

use crate::{
    app::{FileCommand, NavigationCommand, Screen, Seating},
    screens::{
        View,
        view::Intents,
        widgets::{self, Focus, button, note},
    },
    text::{file, file_name, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    if widgets::primary(ui, tr!(text, "open-file")).by_default().clicked() {
        intents.push(FileCommand::Browse);
    }
    ui.columns_const(|[left, right]| {
        if button(left, tr!(text, "paste-game")).clicked() {
            intents.push(FileCommand::Paste);
        }
        if button(right, tr!(text, "set-up")).clicked() {
            intents.push(NavigationCommand::Go(Screen::Editor));
        }
    });
    if view.session.study().is_some() && button(ui, tr!(text, "back-to-record")).clicked() {
        intents.push(NavigationCommand::Go(Screen::Study));
    }
    note(ui, tr!(text, "records.about"));
    let recent = &view.session.settings().recent;
    if !recent.is_empty() {
        ui.label(tr!(text, "recent"));
    }
    ui.spacing_mut().item_spacing.y = 0.0;
    for path in recent {
        let folder: String = path.parent().map(file_name).unwrap_or_default().chars().take(20).collect();
        let row = widgets::row(ui, false, file_name(path), RichText::new(folder).weak());
        if row.on_hover_text(file(path)).clicked() {
            intents.push(FileCommand::Open(path.clone(), Seating::default()));
        }
    }
}
