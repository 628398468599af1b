//! Choosing one of many games, with search.

use egui::{Key, Modifiers, RichText, Ui};

use crate::{
    app::{FileCommand, GameList, ListOrigin, ListedGame, Study},
    screens::{
        View,
        keys::pressed,
        theme::{GAP, Palette, ROW},
        view::Intents,
        widgets::{self, Focus, note},
    },
    text::{Text, file_name, tr},
};

pub(super) fn title(list: &GameList, text: &Text) -> String {
    match list.origin() {
        ListOrigin::File(path) => file_name(path),
        ListOrigin::MyGames => tr!(text, "my-games"),
        ListOrigin::Clipboard => tr!(text, "pasted"),
    }
}

pub(super) fn show(ui: &mut Ui, view: &View, list: &GameList, height: f32, intents: &mut Intents) {
    let text = view.text;
    let bottom = ui.cursor().top() + height;
    if !list.unreadable().is_empty() {
        unreadable_files(ui, text, list);
    }
    if list.games().is_empty() {
        ui.label(tr!(text, "no-games"));
        return;
    }
    let mut query = list.query().to_owned();
    let label = tr!(text, "search-hint");
    let search = widgets::text_field(ui, &label, &mut query, &label);
    let is_entered = search.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if search.by_default().changed() {
        intents.push(FileCommand::Search(query));
    }
    if let Some(&first) = list.found().first().filter(|_| is_entered) {
        intents.push(FileCommand::PickGame(first));
    }
    note(ui, tr!(text, "games-found", found = list.found().len(), all = list.games().len()));
    // The height is that of the whole list, so that the dialog does not jump while the player types.
    let rows = list.games().len().clamp(3, 12);
    let list_height = (bottom - ui.cursor().top()).clamp(ROW, rows as f32 * ROW);
    widgets::list(ui, list_height, list.found().len(), None, |ui, place| {
        game_row(ui, view, list, list.found()[place], intents);
    });
}

fn game_row(ui: &mut Ui, view: &View, list: &GameList, index: usize, intents: &mut Intents) {
    let text = view.text;
    let ListedGame { record, source } = &list.games()[index];
    let is_open = source.is_some() && view.session.study().and_then(Study::source) == source.as_ref();
    let can_delete = *list.origin() == ListOrigin::MyGames;
    let label = format!("{}    {}", index + 1, text.versus(record, ""));
    let summary = RichText::new(text.game_summary(record)).weak();
    let width = if can_delete { ui.available_width() - ROW - GAP } else { ui.available_width() };
    ui.horizontal(|ui| {
        let row = ui.allocate_ui(egui::vec2(width, ROW), |ui| widgets::row(ui, is_open, label, summary)).inner;
        if row.clicked() {
            intents.push(FileCommand::PickGame(index));
        }
        if can_delete {
            let cross = egui::Button::new(RichText::new("×").weak()).frame_when_inactive(false);
            let delete = ui.add_sized([ROW, ROW], cross).named(tr!(text, "delete-game", number = index + 1));
            if delete.clicked() || (row.has_focus() && pressed(ui, Modifiers::NONE, Key::Delete)) {
                intents.push(FileCommand::DeleteGame(index));
            }
        }
    });
}

fn unreadable_files(ui: &mut Ui, text: &Text, list: &GameList) {
    widgets::card(ui, Some(Palette::of(ui).danger), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        widgets::say(ui, tr!(text, "files-unreadable", count = list.unreadable().len()));
        widgets::scrolling(ui, 2.0 * ROW, |ui| {
            for error in list.unreadable() {
                note(
                    ui,
                    tr!(text, "files-unreadable.one", file = file_name(&error.path), cause = text.cause(&error.cause)),
                );
            }
        });
    });
}
