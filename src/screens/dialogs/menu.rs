//! The menu behind Escape.

use egui::Ui;

use crate::{
    app::{Dialog, NavigationCommand, Screen, SlotPurpose},
    screens::{
        View,
        study::buttons::save_as,
        theme::GAP,
        view::Intents,
        widgets::{Focus, button, primary},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let screen = view.session.screen();
    if primary(ui, tr!(text, "resume")).by_default().clicked() {
        intents.push(NavigationCommand::Close);
    }
    if screen == Screen::Play {
        if button(ui, tr!(text, "save")).clicked() {
            intents.push(Dialog::Slots(SlotPurpose::Save));
        }
    } else if view.game.is_started() && button(ui, tr!(text, "back-to-game")).clicked() {
        intents.push(NavigationCommand::Go(Screen::Play));
    }
    if let Some(study) = view.session.study().filter(|_| screen == Screen::Study)
        && button(ui, tr!(text, "save-as")).clicked()
    {
        save_as(text, study, intents);
    }
    if button(ui, tr!(text, "load")).clicked() {
        intents.push(Dialog::Slots(SlotPurpose::Load));
    }
    if button(ui, tr!(text, "new-game")).clicked() {
        intents.push(NavigationCommand::NewGame);
    }
    if button(ui, tr!(text, "records")).clicked() {
        intents.push(Dialog::Records);
    }
    if button(ui, tr!(text, "settings")).clicked() {
        intents.push(Dialog::Settings(Default::default()));
    }
    ui.add_space(GAP);
    if button(ui, tr!(text, "title-screen")).clicked() {
        intents.push(NavigationCommand::Go(Screen::Title));
    }
    if button(ui, tr!(text, "quit")).clicked() {
        intents.push(NavigationCommand::Quit);
    }
}
