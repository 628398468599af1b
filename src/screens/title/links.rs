//! The row at the foot of the title screen, which leads to all that has no card.

use egui::Ui;

use crate::{
    app::{Dialog, FileCommand, Intent, NavigationCommand},
    screens::{
        View,
        theme::icon,
        view::Intents,
        widgets::{self, Button},
    },
    text::tr,
};

/// With less room than this, the links take two rows.
const ONE_ROW_WIDTH: f32 = 820.0;

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let links: [(&str, String, Intent); 8] = [
        (icon::GRADUATION_CAP, tr!(text, "course"), Dialog::Course.into()),
        (icon::PUZZLE_PIECE, tr!(text, "puzzles"), Dialog::Puzzles(Default::default()).into()),
        (icon::CLOCK_COUNTER_CLOCKWISE, tr!(text, "my-games"), FileCommand::MyGames.into()),
        (icon::FOLDER_OPEN, tr!(text, "records"), Dialog::Records.into()),
        (icon::QUESTION, tr!(text, "how-to-play"), Dialog::HowToPlay.into()),
        (icon::GEAR_SIX, tr!(text, "settings"), Dialog::Settings(Default::default()).into()),
        (icon::INFO, tr!(text, "about"), Dialog::About.into()),
        (icon::SIGN_OUT, tr!(text, "quit"), NavigationCommand::Quit.into()),
    ];
    let across = if ui.available_width() < ONE_ROW_WIDTH { links.len().div_ceil(2) } else { links.len() };
    ui.spacing_mut().item_spacing.x = 2.0;
    let mut pressed = None;
    for (row, links) in links.chunks(across).enumerate() {
        let buttons = links.iter().map(|(icon, label, _)| Button::new(label).quiet().icon(icon));
        pressed = pressed.or(widgets::button_row(ui, buttons.collect()).map(|column| row * across + column));
    }
    if let Some((.., intent)) = pressed.and_then(|index| links.into_iter().nth(index)) {
        intents.push(intent);
    }
}
