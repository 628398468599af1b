//! The study's keys, and the wheel.

use egui::{Event, Id, Key, Modifiers, MouseWheelUnit, Ui};

use super::saving::{copy, save, save_as};
use crate::{
    app::{EditCommand, FileCommand, NavigationCommand, Study, StudyCommand, Tab, Toolbox},
    screens::{
        View,
        keys::{board_has_keys, pressed, pressed_even_if_typing, rewind_pressed},
        view::Intents,
    },
};

const STRIDES: [(Key, isize); 6] = [
    (Key::ArrowLeft, -1),
    (Key::ArrowRight, 1),
    (Key::PageUp, -10),
    (Key::PageDown, 10),
    (Key::Home, isize::MIN),
    (Key::End, isize::MAX),
];

/// These work in the comment too, so they are taken before it is drawn.
pub(super) fn document_keys(ui: &Ui, view: &View, study: &Study, intents: &mut Intents) {
    let is_typing = ui.ctx().text_edit_focused();
    if let Some(rewind) = rewind_pressed(ui)
        // In a comment, undo stops at what was typed there.
        && (!is_typing || study.would_rewind_comment(rewind))
    {
        intents.push(StudyCommand::Rewind(rewind));
    }
    if pressed_even_if_typing(ui, Modifiers::COMMAND, Key::S) {
        save(view.text, study, intents);
    } else if pressed_even_if_typing(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::S) {
        save_as(view.text, study, intents);
    }
}

pub(super) fn board_keys(ui: &Ui, view: &View, study: &Study, intents: &mut Intents) {
    let plain = |key| pressed(ui, Modifiers::NONE, key);
    let on_board = |key| board_has_keys(ui) && plain(key);
    let by_keys = STRIDES.into_iter().find(|&(key, _)| on_board(key)).map(|(_, stride)| stride);
    let stride = by_keys.unwrap_or_else(|| wheel_steps(ui));
    if stride != 0 {
        intents.push(StudyCommand::Seek(study.line().index().saturating_add_signed(stride)));
    } else if on_board(Key::ArrowUp) {
        intents.push(StudyCommand::PreviousVariation);
    } else if on_board(Key::ArrowDown) {
        intents.push(StudyCommand::NextVariation);
    } else if on_board(Key::Space) {
        intents.push(StudyCommand::ToggleAutoplay);
    } else if plain(Key::Delete) {
        intents.push(StudyCommand::Delete);
    } else if plain(Key::A) {
        intents.push(StudyCommand::ShowTab(if study.tab() == Tab::Analysis { Tab::Moves } else { Tab::Analysis }));
    } else if plain(Key::E) {
        intents.push(StudyCommand::ShowTab(if study.tab() == Tab::Explorer { Tab::Moves } else { Tab::Explorer }));
    } else if plain(Key::R) {
        intents.push(StudyCommand::ShowTab(Tab::Review));
    } else if plain(Key::P) && study.line().view().five.is_none() {
        intents.push(NavigationCommand::PlayOn);
    } else if pressed(ui, Modifiers::COMMAND, Key::C) {
        copy(view.text, study, intents);
    }
}

pub(super) fn editing_keys(ui: &Ui, view: &View, study: &Study, intents: &mut Intents) {
    let with_command = |key| pressed(ui, Modifiers::COMMAND, key);
    let is_elsewhere = study.tab() != Tab::Moves;
    if with_command(Key::T) {
        intents.push(StudyCommand::ShowTab(Tab::Moves));
        intents.push(EditCommand::ShowTree(is_elsewhere || !view.session.shows_tree()));
    } else if with_command(Key::E) {
        let is_open = is_elsewhere || !study.toolbox().is_open;
        intents.push(StudyCommand::ShowTab(Tab::Moves));
        intents.push(EditCommand::Toolbox(Toolbox { is_open, ..study.toolbox().clone() }));
    } else if with_command(Key::ArrowUp) {
        intents.push(EditCommand::Reorder(-1));
    } else if with_command(Key::ArrowDown) {
        intents.push(EditCommand::Reorder(1));
    } else if pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::V) {
        intents.push(FileCommand::MergeClipboard);
    }
}

/// The whole steps that the wheel has made over the board. A touchpad's fractions add up.
fn wheel_steps(ui: &Ui) -> isize {
    if !ui.rect_contains_pointer(ui.available_rect_before_wrap()) {
        return 0;
    }
    let notches = |event: &Event| match event {
        Event::MouseWheel { unit: MouseWheelUnit::Point, delta, .. } => delta.y / 40.0,
        Event::MouseWheel { delta, .. } => delta.y,
        _ => 0.0,
    };
    let id = Id::new("wheel");
    let carried: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let turned = carried - ui.input(|input| input.events.iter().map(notches).sum::<f32>());
    ui.data_mut(|data| data.insert_temp(id, turned.fract()));
    turned.trunc() as isize
}
