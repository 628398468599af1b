//! The two players, with their tally and their clocks.

use std::time::Duration;

use egui::{RichText, Ui};

use crate::{
    app::MatchCommand,
    rules::{Clocks, Seat},
    screens::{
        View,
        theme::{self, Palette},
        view::Intents,
        widgets::{self, item, note},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let text = view.text;
    let save = view.game.save();
    let setup = save.game.setup();
    let tally = view.session.statistics().tally(save.occupants);
    note(ui, text.conditions(setup.rule, setup.size, setup.opening));
    for seat in Seat::BOTH {
        card(ui, view, seat, tally.wins[seat], intents);
    }
    if save.coached && save.has_person() {
        let is_on = ui.checkbox(&mut true, RichText::new(tr!(text, "coach-is-on")).small());
        if is_on.on_hover_text(tr!(text, "coach-is-on.how")).changed() {
            intents.push(MatchCommand::Coach(false));
        }
    }
    let mut remarks = Vec::new();
    if tally.draws > 0 {
        remarks.push(tr!(text, "tally-draws", count = tally.draws));
    }
    if tally.helped > 0 {
        remarks.push(tr!(text, "tally-helped", count = tally.helped));
    }
    if !remarks.is_empty() {
        note(ui, remarks.join("  ·  "));
    }
}

fn card(ui: &mut Ui, view: &View, seat: Seat, wins: u32, intents: &mut Intents) {
    let text = view.text;
    let accent = Palette::of(ui).accent;
    let colour = view.game.state().colour(seat);
    let is_acting = !view.game.is_over() && view.game.state().actor() == seat;
    widgets::card(ui, is_acting.then_some(accent), |ui| {
        ui.horizontal(|ui| {
            widgets::stone(ui, view.pictures, colour, 34.0);
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 22.0;
                ui.spacing_mut().button_padding = egui::vec2(4.0, 0.0);
                name(ui, view, seat, intents);
                note(ui, format!(" {}  ·  {}", text.colour(colour), tr!(text, "tally-wins", count = wins)));
            });
            ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| {
                if let Some(clocks) = view.game.save().clocks {
                    clock(ui, clocks.left(seat), is_acting);
                } else if is_acting {
                    ui.label(RichText::new("⏴").color(accent));
                }
            });
        });
    });
}

/// It opens the list of those who can take the seat.
fn name(ui: &mut Ui, view: &View, seat: Seat, intents: &mut Intents) {
    let text = view.text;
    let save = view.game.save();
    let name = RichText::new(format!("{} ⏷", text.seat(save, seat))).size(theme::BODY + 1.0);
    let button = ui.add(egui::Button::new(name).frame_when_inactive(false)).on_hover_text(tr!(text, "change-player"));
    widgets::menu(&button, |ui| {
        for occupant in view.session.settings().occupants_on_offer() {
            if item(ui, occupant != save.occupants[seat], text.occupant(occupant)) {
                intents.push(MatchCommand::Seat(seat, occupant));
            }
        }
    });
}

fn clock(ui: &mut Ui, left: Duration, is_running: bool) {
    let palette = Palette::of(ui);
    let seconds = left.as_millis().div_ceil(1000);
    let reading = format!("{}:{:02}", seconds / 60, seconds % 60);
    let label = if left < Clocks::LOW {
        RichText::new(format!("! {reading}")).color(palette.danger)
    } else {
        RichText::new(reading).color(if is_running { palette.text } else { palette.faint })
    };
    ui.label(label.size(theme::LARGE + 2.0));
}
