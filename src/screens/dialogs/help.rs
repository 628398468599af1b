//! How to play, and the list of keys.

use egui::{RichText, Ui};

use crate::{
    app::{Dialog, NavigationCommand},
    rules::Rule,
    screens::{
        View,
        theme::{self, GAP, Palette},
        view::Intents,
        widgets::{self, Focus, button, note},
    },
    text::{Text, tr},
};

pub(super) fn how_to_play(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    widgets::paragraph(ui, tr!(text, "how-to-play.aim"));
    ui.add_space(GAP / 2.0);
    super::course::go_on(ui, view, intents);
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (index, rule) in Rule::OFFERED.into_iter().enumerate() {
            if index > 0 {
                ui.add_space(GAP);
            }
            ui.label(theme::strong(text.rule(rule)).color(Palette::of(ui).accent));
            note(ui, tr!(text, &format!("rule-{rule}.about")));
        }
    });
    if button(ui, tr!(text, "keys.open")).clicked() {
        intents.push(Dialog::Keys);
    }
}

pub(super) fn keys(ui: &mut Ui, text: &Text, intents: &mut Intents) {
    ui.columns_const(|[left, right]| {
        key_table(left, &tr!(text, "keys.everywhere"));
        key_table(right, &tr!(text, "keys.game"));
        key_table(right, &tr!(text, "keys.study"));
    });
    if button(ui, tr!(text, "done")).by_default().clicked() {
        intents.push(NavigationCommand::Close);
    }
}

/// The message is a heading, then a line for each key: the key, a bar, and what it does.
fn key_table(ui: &mut Ui, message: &str) {
    let (heading, rows) = message.split_once('\n').unwrap_or_default();
    ui.spacing_mut().interact_size.y = 0.0;
    ui.vertical(|ui| ui.label(theme::strong(heading).color(Palette::of(ui).accent)));
    egui::Grid::new(heading).spacing([12.0, 4.0]).min_col_width(88.0).show(ui, |ui| {
        for (key, effect) in rows.lines().filter_map(|row| row.split_once(" | ")) {
            let key = if cfg!(target_os = "macos") { key.replace("Ctrl", "Cmd") } else { key.into() };
            ui.label(RichText::new(key).small());
            note(ui, effect);
            ui.end_row();
        }
    });
}
