//! Check boxes for settings, which several screens offer.

use egui::Ui;

use super::{View, view::Intents, widgets};
use crate::{app::Switch, text::tr};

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
