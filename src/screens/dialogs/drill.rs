//! The choices for drilling a record.

use egui::Ui;

use crate::{
    app::{Dialog, DrillForm, NavigationCommand, OpeningsCommand},
    rules::Colour,
    screens::{
        View,
        view::Intents,
        widgets::{Focus, field, note, primary, segments},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, form: DrillForm, intents: &mut Intents) {
    let text = view.text;
    let mut changed = form;
    note(ui, tr!(text, "drill-setup.about"));
    let colours = Colour::BOTH.map(|colour| (colour, text.colour(colour)));
    if let Some(colour) = field(ui, &tr!(text, "drill-setup.colour"), |ui| segments(ui, form.colour, colours)) {
        changed.colour = colour;
    }
    let starts = [(false, tr!(text, "drill-setup.start")), (true, tr!(text, "drill-setup.here"))];
    if let Some(from_here) = field(ui, &tr!(text, "drill-setup.from"), |ui| segments(ui, form.from_here, starts)) {
        changed.from_here = from_here;
    }
    if changed != form {
        intents.push(NavigationCommand::Update(Dialog::Drill(changed)));
    }
    if primary(ui, tr!(text, "drill-setup.go")).by_default().clicked() {
        intents.push(OpeningsCommand::DrillRecord(form));
    }
}
