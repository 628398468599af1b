//! The buttons at the foot of the game's panel, and the game's keys.

use egui::{Key, Modifiers, Response, Ui};
use strum::IntoEnumIterator;

use super::friend;
use crate::{
    app::{
        Clipping, Dialog, DistantCommand, Event, FileCommand, Intent, MatchCommand, Offer, Phrase, Rewind, SlotPurpose,
    },
    screens::{
        View,
        keys::{pressed, rewind_pressed},
        view::Intents,
        widgets::{self, button_if, note},
    },
    text::tr,
};

pub(super) fn rows(view: &View) -> u8 {
    if may_coach(view) { 2 } else { 1 }
}

fn may_coach(view: &View) -> bool {
    view.game.save().has_person() && !view.game.is_over() && view.game.allows_help()
}

/// A distant friend has to be asked.
pub(super) fn undo(view: &View) -> Intent {
    if view.game.distant().is_some() {
        DistantCommand::Do(Event::Offer(Offer::TakeBack)).into()
    } else {
        Rewind::Undo.into()
    }
}

/// Where a distant friend has not agreed to hints yet, it asks for that.
fn hint(view: &View) -> Intent {
    if view.game.allows_help() {
        MatchCommand::Hint.into()
    } else {
        DistantCommand::Do(Event::Offer(Offer::Help)).into()
    }
}

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    if may_coach(view) {
        coach(ui, view, intents);
    }
    ui.spacing_mut().button_padding.x = 4.0;
    if game.distant().is_some() {
        return with_friend(ui, view, intents);
    }
    let is_rated = game.save().lone_person().is_some() && !game.save().helped && !game.is_over();
    let as_help = |button: Response| if is_rated { button.on_hover_text(tr!(text, "help-unrates")) } else { button };
    ui.columns_const(|[left, middle, right]| {
        if as_help(button_if(left, game.can_rewind(Rewind::Undo), tr!(text, "undo"))).clicked() {
            intents.push(Rewind::Undo);
        }
        if button_if(middle, game.can_rewind(Rewind::Redo), tr!(text, "redo")).clicked() {
            intents.push(Rewind::Redo);
        }
        if as_help(button_if(right, game.may_hint(), tr!(text, "hint"))).clicked() {
            intents.push(MatchCommand::Hint);
        }
    });
}

fn with_friend(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    ui.columns_const(|[left, middle, right]| {
        let take_back = button_if(left, game.may_offer(Offer::TakeBack), tr!(text, "undo"));
        if take_back.on_hover_text(tr!(text, "ask-friend.take-back")).clicked() {
            intents.push(undo(view));
        }
        widgets::menu(&button_if(middle, game.is_connected(), tr!(text, "phrase")), |ui| {
            for phrase in Phrase::iter() {
                if widgets::item(ui, true, text.phrase(phrase)) {
                    intents.push(DistantCommand::Say(phrase));
                }
            }
        });
        let button = if game.allows_help() {
            button_if(right, game.may_hint(), tr!(text, "hint"))
        } else {
            button_if(right, game.may_offer(Offer::Help), tr!(text, "ask-friend.hints"))
                .on_hover_text(tr!(text, "ask-friend.help"))
        };
        if button.clicked() {
            intents.push(hint(view));
        }
    });
}

/// Its switch, and what it is doing.
fn coach(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    let is_on = game.save().coached;
    let state = match game.advice().offer {
        Some(_) => tr!(text, "coach-state.waiting"),
        None if is_on => tr!(text, "coach-state.watching"),
        None => tr!(text, "coach-state.off"),
    };
    ui.horizontal(|ui| {
        if widgets::check_box(ui, is_on, tr!(text, "coach-state")).on_hover_text(tr!(text, "coach-state.how")).clicked()
        {
            intents.push(MatchCommand::Coach(!is_on));
        }
        widgets::right_to_left(ui, |ui| note(ui, state));
    });
}

pub(super) fn keys(ui: &Ui, view: &View, intents: &mut Intents) {
    if let Some(rewind) = rewind_pressed(ui) {
        intents.push(if rewind == Rewind::Undo { undo(view) } else { rewind.into() });
    } else if pressed(ui, Modifiers::COMMAND, Key::S) {
        intents.push(Dialog::Slots(SlotPurpose::Save));
    } else if pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
        intents.push(FileCommand::SaveCopy(view.game_record()));
    } else if pressed(ui, Modifiers::COMMAND, Key::C) {
        match friend::open_invitation(view).filter(|_| view.game.awaits_friend()) {
            Some(invitation) => intents.push(friend::copy(&invitation)),
            None => intents.push(FileCommand::Copy(Clipping::Sgf(view.game_record()))),
        }
    } else if pressed(ui, Modifiers::NONE, Key::H) {
        intents.push(hint(view));
    }
}
