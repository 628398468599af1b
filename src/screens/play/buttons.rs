//! The buttons at the foot of the game's panel, and the game's keys.

use egui::{Key, Modifiers, Ui};

use crate::{
    app::{Confirmation, Dialog, FileCommand, MatchCommand, NavigationCommand, Rewind, SlotPurpose, Tab},
    records::Record,
    rules::{Action, Rule},
    screens::{
        View,
        keys::{pressed, rewind_pressed},
        switches::board_switches,
        view::Intents,
        widgets::{self, button, button_if, item},
    },
    text::tr,
};

pub(super) fn record(view: &View) -> Box<Record> {
    Box::new(view.text.record_of(view.game.save()))
}

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    ui.columns_const(|[left, right]| {
        if button_if(left, game.can_rewind(Rewind::Undo), tr!(text, "undo")).clicked() {
            intents.push(Rewind::Undo);
        }
        if button_if(right, game.can_rewind(Rewind::Redo), tr!(text, "redo")).clicked() {
            intents.push(Rewind::Redo);
        }
    });
    ui.spacing_mut().button_padding.x = 4.0;
    ui.columns_const(|[left, middle, right]| {
        if button_if(left, game.may_hint(), tr!(text, "hint")).clicked() {
            intents.push(MatchCommand::Hint);
        }
        widgets::menu(&button(middle, tr!(text, "more")), |ui| more(ui, view, intents));
        if button(right, tr!(text, "menu")).clicked() {
            intents.push(Dialog::Menu);
        }
    });
}

fn more(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    if item(ui, true, tr!(text, "analyse")) {
        intents.push(NavigationCommand::Study(record(view), Tab::Analysis));
    }
    if item(ui, true, tr!(text, "save-as")) {
        intents.push(FileCommand::SaveCopy(record(view)));
    }
    if item(ui, true, tr!(text, "copy-game")) {
        intents.push(FileCommand::Copy(record(view)));
    }
    ui.separator();
    board_switches(ui, view, intents);
    let mut coached = game.save().coached;
    if ui.checkbox(&mut coached, tr!(text, "coached")).changed() {
        intents.push(MatchCommand::Coach(coached));
    }
    ui.separator();
    let may_pass = game.is_persons_turn() && game.state().check(Action::Pass).is_ok();
    if game.state().rule() == Rule::Renju && item(ui, may_pass, tr!(text, "pass")) {
        intents.push(game.request_by(game.local_seat(), Action::Pass));
    }
    let may_end = !game.is_over() && game.save().has_person();
    if item(ui, may_end, tr!(text, "offer-draw")) {
        intents.push(MatchCommand::OfferDraw);
    }
    if item(ui, may_end, tr!(text, "resign")) {
        intents.push(Dialog::Confirm(Confirmation::Resign(game.local_seat())));
    }
}

pub(super) fn keys(ui: &Ui, view: &View, intents: &mut Intents) {
    if let Some(rewind) = rewind_pressed(ui) {
        intents.push(rewind);
    } else if pressed(ui, Modifiers::COMMAND, Key::S) {
        intents.push(Dialog::Slots(SlotPurpose::Save));
    } else if pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
        intents.push(FileCommand::SaveCopy(record(view)));
    } else if pressed(ui, Modifiers::COMMAND, Key::C) {
        intents.push(FileCommand::Copy(record(view)));
    } else if pressed(ui, Modifiers::NONE, Key::H) {
        intents.push(MatchCommand::Hint);
    }
}
