//! Taking a key for a shortcut.

use egui::{Event, Id, Key, Modifiers, Ui};

use crate::app::Rewind;

/// Takes a key, unless a dialog covers `ui` or the player is typing.
pub(super) fn pressed(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    !ui.ctx().text_edit_focused() && pressed_even_if_typing(ui, modifiers, key)
}

pub(super) fn pressed_even_if_typing(ui: &Ui, modifiers: Modifiers, key: Key) -> bool {
    if !ui.memory(|memory| memory.allows_interaction(ui.layer_id())) {
        return false;
    }
    let is_it = |event: &Event| match *event {
        Event::Key { key: struck, pressed: true, modifiers: held, .. } => {
            struck == key && held.matches_exact(modifiers)
        }
        _ => false,
    };
    ui.input_mut(|input| input.events.iter().position(is_it).map(|index| input.events.remove(index)).is_some())
}

/// Takes the keys for undo or redo. A text field that is drawn afterwards does not see them.
pub(super) fn rewind_pressed(ui: &Ui) -> Option<Rewind> {
    let chords = [
        (Modifiers::COMMAND, Key::Z, Rewind::Undo),
        (Modifiers::COMMAND, Key::Y, Rewind::Redo),
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, Rewind::Redo),
    ];
    chords
        .into_iter()
        .find(|&(modifiers, key, _)| pressed_even_if_typing(ui, modifiers, key))
        .map(|(.., rewind)| rewind)
}

pub(super) fn board_id() -> Id {
    Id::new("board")
}

/// Whether the arrows and Enter are the board's, and not a focused control's.
pub(super) fn board_has_keys(ui: &Ui) -> bool {
    ui.memory(|memory| memory.focused().is_none_or(|id| id == board_id()))
}
