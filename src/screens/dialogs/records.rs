//! The club player's hub: the ways to get a record onto the board, and the files that were there last.

use egui::{RichText, Ui};

use crate::{
    app::{Dialog, FileCommand, Intent, NavigationCommand, Screen, Seating},
    rules::Opening,
    screens::{
        View,
        theme::{self, Palette, icon},
        view::Intents,
        widgets::{self, Button, Focus, button, note},
    },
    text::{file, file_name, tr},
};

const TILES_IN_A_ROW: usize = 2;

struct Tile {
    icon: &'static str,
    name: String,
    /// A few words, which must fit one line.
    about: String,
    intent: Intent,
}

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    if Button::new(tr!(text, "open-file")).icon(icon::FOLDER_OPEN).primary().show(ui).by_default().clicked() {
        intents.push(FileCommand::Browse);
    }
    let mut tiles = tiles(view).into_iter().peekable();
    while tiles.peek().is_some() {
        ui.columns(TILES_IN_A_ROW, |columns| {
            for (ui, tile) in columns.iter_mut().zip(&mut tiles) {
                show_tile(ui, tile, intents);
            }
        });
    }
    if view.session.study().is_some() && button(ui, tr!(text, "back-to-record")).clicked() {
        intents.push(NavigationCommand::Go(Screen::Study));
    }
    note(ui, tr!(text, "records.about"));
    if view.session.desktop().takes_drops {
        note(ui, tr!(text, "records.drop"));
    }
    recent_files(ui, view, intents);
}

/// Row by row.
fn tiles(view: &View) -> Vec<Tile> {
    let text = view.text;
    let blank = view.session.blank_board();
    vec![
        Tile {
            icon: icon::GRID_NINE,
            name: tr!(text, "blank-board"),
            about: text.conditions(blank.rule, blank.size, Opening::Free),
            intent: NavigationCommand::BlankBoard(blank).into(),
        },
        Tile {
            icon: icon::PENCIL_SIMPLE,
            name: tr!(text, "set-up"),
            about: tr!(text, "hub-set-up"),
            intent: NavigationCommand::Go(Screen::Editor).into(),
        },
        Tile {
            icon: icon::CLIPBOARD_TEXT,
            name: tr!(text, "paste-game"),
            about: tr!(text, "hub-paste"),
            intent: FileCommand::Paste.into(),
        },
        Tile {
            icon: icon::CLOCK_COUNTER_CLOCKWISE,
            name: tr!(text, "my-games"),
            about: tr!(text, "hub-my-games"),
            intent: FileCommand::MyGames.into(),
        },
        Tile {
            icon: icon::BOOKS,
            name: tr!(text, "library"),
            about: tr!(text, "library.about"),
            intent: Dialog::Library.into(),
        },
        Tile {
            icon: icon::BOOK_OPEN,
            name: tr!(text, "openings"),
            about: tr!(text, "openings.about"),
            intent: Dialog::Openings(Default::default()).into(),
        },
    ]
}

fn show_tile(ui: &mut Ui, tile: Tile, intents: &mut Intents) {
    let card = widgets::clickable_card(ui, &tile.name, false, |ui| {
        ui.horizontal(|ui| {
            let (sign, _) = ui.allocate_exact_size(egui::Vec2::splat(theme::TARGET), egui::Sense::hover());
            let font = theme::outlined(theme::HEADING);
            ui.painter().text(sign.center(), egui::Align2::CENTER_CENTER, tile.icon, font, Palette::of(ui).accent);
            widgets::title_and_remark(ui, &tile.name, &tile.about, ui.available_width());
        });
    });
    if card.response.clicked() {
        intents.push(tile.intent);
    }
}

fn recent_files(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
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
