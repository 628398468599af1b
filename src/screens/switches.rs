//! Controls for settings, which several screens offer.

use egui::Ui;

use super::{View, view::Intents, widgets};
use crate::{
    app::{GuestName, Setting, Switch},
    text::tr,
};

pub(super) fn switch(ui: &mut Ui, view: &View, switch: Switch, label: String, intents: &mut Intents) {
    let settings = view.session.settings();
    if widgets::check_box(ui, settings.is_on(switch), label).clicked() {
        intents.push(settings.toggled(switch));
    }
}

pub(super) fn board_switches(ui: &mut Ui, view: &View, intents: &mut Intents) {
    switch(ui, view, Switch::MoveNumbers, tr!(view.text, "show-numbers"), intents);
    switch(ui, view, Switch::Coordinates, tr!(view.text, "show-coordinates"), intents);
    switch(ui, view, Switch::Threats, tr!(view.text, "show-threats"), intents);
}

pub(super) fn choose_analyst(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let settings = view.session.settings();
    let label = tr!(view.text, "guest-analyst");
    let present = settings.analysing_guest().map(|guest| guest.name);
    let analysts = [None].into_iter().chain(settings.guests.iter().map(|guest| Some(guest.name)));
    let name = |analyst: Option<GuestName>| analyst.map_or_else(|| "Tengen".into(), |name| name.to_string());
    if let Some(analyst) = widgets::field(ui, &label, |ui| widgets::drop_down(ui, &label, present, analysts, name)) {
        intents.push(Setting::Analyst(analyst));
    }
}
