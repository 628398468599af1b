//! The keys that work on every screen.

use egui::{Key, Modifiers, Ui};

use super::{View, keys::pressed, view::Intents};
use crate::app::{Dialog, FileCommand, NavigationCommand, Switch};

const SWITCH_KEYS: [(Key, Switch); 4] =
    [(Key::M, Switch::Muted), (Key::N, Switch::MoveNumbers), (Key::C, Switch::Coordinates), (Key::T, Switch::Threats)];

pub(super) fn common_keys(ui: &Ui, view: &View) -> Intents {
    let mut intents = Intents::default();
    let settings = view.session.settings();
    let pressed_anywhere = |key| ui.input(|input| input.key_pressed(key));
    let shows_keys = matches!(view.session.dialogs().last(), Some(Dialog::Keys));
    if (pressed_anywhere(Key::F1) && !shows_keys) || pressed(ui, Modifiers::SHIFT, Key::Questionmark) {
        intents.push(Dialog::Keys);
    }
    if pressed_anywhere(Key::F11) {
        intents.push(settings.toggled(Switch::FullScreen));
    }
    if pressed(ui, Modifiers::COMMAND, Key::N) {
        intents.push(NavigationCommand::NewGame);
    }
    if pressed(ui, Modifiers::COMMAND, Key::O) {
        intents.push(FileCommand::Browse);
    }
    if pressed(ui, Modifiers::COMMAND, Key::B) {
        intents.push(NavigationCommand::BlankBoard(view.session.blank_board()));
    }
    if pressed(ui, Modifiers::COMMAND, Key::L) {
        intents.push(Dialog::Library);
    }
    if pressed(ui, Modifiers::COMMAND, Key::V) {
        intents.push(FileCommand::Paste);
    }
    for (key, switch) in SWITCH_KEYS {
        if pressed(ui, Modifiers::NONE, key) {
            intents.push(settings.toggled(switch));
        }
    }
    intents
}
