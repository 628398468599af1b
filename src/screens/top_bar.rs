//! The top of every side panel: the way back, the sound and the menu.

use egui::Ui;

use super::{
    View,
    theme::{GAP, icon},
    view::Intents,
    widgets::Button,
};
use crate::{
    app::{Dialog, DrillCommand, Intent, NavigationCommand, PracticeCommand, Retreat, Screen, Switch},
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let settings = view.session.settings();
    let (label, back) = way_back(view);
    let whole =
        egui::Rect::from_min_size(ui.cursor().min, egui::vec2(ui.available_width(), ui.spacing().interact_size.y));
    // The buttons have no fill, so it is their signs that line up with the cards below.
    let bar = &mut ui.new_child(
        egui::UiBuilder::new()
            .id_salt("top bar")
            .max_rect(whole.expand2(egui::vec2(GAP, 0.0)).translate(egui::vec2(0.0, -GAP)))
            .layout(egui::Layout::left_to_right(egui::Align::Center)),
    );
    ui.add_space(whole.height() - GAP / 2.0);
    bar.spacing_mut().item_spacing.x = 0.0;
    bar.spacing_mut().button_padding.x = GAP;
    if Button::new(label).icon(icon::ARROW_LEFT).quiet().compact().show(bar).clicked() {
        intents.push(back);
    }
    bar.add_space(bar.available_width() - 2.0 * whole.height());
    let sound = if settings.muted {
        Button::icon_only(icon::SPEAKER_SLASH, tr!(text, "sound-on"))
    } else {
        Button::icon_only(icon::SPEAKER_HIGH, tr!(text, "sound-off"))
    };
    if sound.show(bar).clicked() {
        intents.push(settings.toggled(Switch::Muted));
    }
    if Button::icon_only(icon::LIST, tr!(text, "menu")).show(bar).clicked() {
        intents.push(Dialog::Menu);
    }
}

fn way_back(view: &View) -> (String, Intent) {
    let text = view.text;
    if view.session.screen() == Screen::Practice {
        return (tr!(text, "leave"), PracticeCommand::Leave.into());
    }
    if view.session.screen() == Screen::Drill {
        return (tr!(text, "leave"), DrillCommand::Leave.into());
    }
    let label = match view.session.retreat() {
        Retreat::To(Screen::Title) => tr!(text, "title-screen"),
        Retreat::To(Screen::Play) => tr!(text, "back-to-game"),
        Retreat::To(Screen::Practice | Screen::Drill) => tr!(text, "back-to-exercise"),
        Retreat::Explorer => tr!(text, "back-to-explorer"),
        Retreat::Finder => tr!(text, "back-to-finder"),
        Retreat::MyGames => tr!(text, "my-games"),
        Retreat::To(Screen::Study | Screen::Editor) | Retreat::OtherList => tr!(text, "back"),
    };
    (label, NavigationCommand::Back.into())
}
