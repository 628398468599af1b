//! The version, the licence, and the work of others that the game carries.

use egui::Ui;

use crate::{
    app::NavigationCommand,
    rules::Colour,
    screens::{
        View,
        theme::{self, GAP, Palette},
        view::Intents,
        widgets::{self, Focus, button, note, paragraph},
    },
    text::{file, tr},
};

const STONE_WIDTH: f32 = 44.0;

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    ui.add_space(GAP / 2.0);
    name_and_version(ui, view);
    ui.add_space(GAP / 2.0);
    paragraph(ui, tr!(text, "about.licence"));
    paragraph(ui, tr!(text, "about.privacy"));
    widgets::card(ui, None, |ui| {
        ui.spacing_mut().item_spacing.y = GAP / 2.0;
        ui.label(theme::strong(tr!(text, "about.thanks")).color(Palette::of(ui).accent));
        note(ui, tr!(text, "about.libraries"));
        note(ui, tr!(text, "about.fonts"));
        note(ui, tr!(text, "about.licences", file = "THIRD-PARTY-LICENSES.html"));
    });
    note(ui, tr!(text, "about.log", log = file(&view.session.places().log_file)));
    if button(ui, tr!(text, "done")).by_default().clicked() {
        intents.push(NavigationCommand::Close);
    }
}

fn name_and_version(ui: &mut Ui, view: &View) {
    ui.horizontal(|ui| {
        widgets::stone(ui, view.pictures, Colour::Black, STONE_WIDTH);
        widgets::stone(ui, view.pictures, Colour::White, STONE_WIDTH);
        ui.add_space(GAP / 2.0);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(theme::strong(concat!("Tengen ", env!("CARGO_PKG_VERSION"))).size(theme::LARGE));
            note(ui, tr!(view.text, "tagline"));
        });
    });
}
