//! The menu behind Escape.

use bevy_egui::egui::Ui;

use super::Dialog;
use crate::{
    gui::{
        files::{Browse, Errand},
        screens::slot_cards::Purpose,
        shell::{Screen, Shell},
        theme::GAP,
        widgets::{Focus, button, primary},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, screen: Screen, has_game: bool, shell: &mut Shell) {
    let text = shell.text();
    if primary(ui, tr!(text, "resume")).by_default().clicked() {
        shell.close();
    }
    if screen == Screen::Play {
        if button(ui, tr!(text, "save")).clicked() {
            shell.open(Dialog::Slots(Purpose::Save));
        }
    } else if has_game && button(ui, tr!(text, "back-to-game")).clicked() {
        shell.go(Screen::Play);
    }
    if screen == Screen::Study && button(ui, tr!(text, "save-as")).clicked() {
        shell.send(Browse(Errand::SaveAs));
        shell.close();
    }
    for (label, dialog) in [
        (tr!(text, "load"), Dialog::Slots(Purpose::Load)),
        (tr!(text, "new-game"), Dialog::new_game(&shell.settings, None)),
        (tr!(text, "records"), Dialog::Records),
        (tr!(text, "settings"), Dialog::Settings(Default::default())),
    ] {
        if button(ui, label).clicked() {
            shell.open(dialog);
        }
    }
    ui.add_space(GAP);
    if button(ui, tr!(text, "title-screen")).clicked() {
        shell.go(Screen::Title);
    }
    if button(ui, tr!(text, "quit")).clicked() {
        shell.quit();
    }
}
