//! The two players, with their ratings, their wins and their clocks.

use std::time::Duration;

use egui::{RichText, Ui, vec2};

use crate::{
    app::{MatchCommand, Occupant, Tally},
    rules::{Clocks, Seat},
    screens::{
        View, opponents,
        theme::{self, Palette, icon},
        view::Intents,
        widgets::{self, item, note},
    },
    text::{clock_reading, tr},
};

const PORTRAIT: f32 = 40.0;
const CLOCK_WIDTH: f32 = 70.0;
const SIGN_WIDTH: f32 = 20.0;

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let save = view.game.save();
    let tally = view.session.statistics().tally(&save.participants());
    // The opponent sits across the table.
    let upper = save.own_seat().map_or(Seat::First, |own| !own);
    for seat in [upper, !upper] {
        card(ui, view, seat, &tally, intents);
    }
    if let Some(series) = view.names().series(save).filter(|_| !view.game.is_over()) {
        note(ui, series);
    }
}

fn card(ui: &mut Ui, view: &View, seat: Seat, tally: &Tally, intents: &mut Intents) {
    let game = view.game;
    let accent = Palette::of(ui).accent;
    let occupant = game.save().occupants[seat];
    let is_waiting = game.distant().is_some() && !game.is_connected();
    let is_acting = !game.is_over() && !is_waiting && game.state().actor() == seat;
    widgets::card(ui, is_acting.then_some(accent), |ui| {
        ui.horizontal(|ui| {
            portrait(ui, view, seat);
            let width = ui.available_width() - if game.save().clocks.is_some() { CLOCK_WIDTH } else { SIGN_WIDTH };
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                ui.spacing_mut().interact_size.y = 22.0;
                name(ui, view, seat, width, intents);
                widgets::fullest_note(ui, &standing(view, seat, tally), width);
            });
            widgets::right_to_left(ui, |ui| {
                if let Some(clocks) = game.save().clocks {
                    clock(ui, clocks.left(seat), is_acting);
                } else if is_acting {
                    ui.label(RichText::new(icon::CARET_LEFT).font(theme::filled(theme::BODY)).color(accent));
                }
            });
        });
        if !occupant.is_person() && game.save().has_person() && !game.is_over() {
            note(ui, view.text.about_occupant(occupant));
        }
        if let Some(phrase) = view.session.link().friends_phrase().filter(|_| seat != game.local_seat()) {
            ui.label(RichText::new(view.text.phrase(phrase)).color(accent));
        }
    });
}

/// A person is shown by their stone, and a program by its emblem with the stone on its shoulder.
fn portrait(ui: &mut Ui, view: &View, seat: Seat) {
    let occupant = view.game.save().occupants[seat];
    let colour = view.game.state().colour(seat);
    let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(PORTRAIT), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, view.text.colour(colour)));
    let paint_stone = |centre, width| view.pictures.paint_rimmed_stone(ui.painter(), centre, width, colour);
    if occupant.is_person() {
        paint_stone(rect.center(), PORTRAIT - 4.0);
    } else {
        opponents::paint_emblem(ui.painter(), rect.center(), PORTRAIT, occupant);
        paint_stone(rect.right_bottom() - vec2(6.0, 6.0), 17.0);
    }
}

/// The colour, the rating, and the wins against the other player; and then the same with less and less.
fn standing(view: &View, seat: Seat, tally: &Tally) -> Vec<String> {
    let text = view.text;
    let save = view.game.save();
    let own = save.challenger().map(|profile| &view.session.statistics().standing(profile).rating);
    let rating = match save.occupants[seat] {
        Occupant::Person => own.filter(|own| !own.is_empty()).map(|own| text.rating(own.now())),
        occupant => occupant.rating().map(|rating| rating.to_string()),
    };
    let mut parts = vec![text.colour(save.state().colour(seat))];
    if save.helped && save.lone_person() == Some(seat) && !view.game.is_over() {
        parts.push(tr!(text, "seat-rating.helped"));
    } else {
        parts.extend(rating.map(|rating| tr!(text, "seat-rating", rating)));
        // A series has a score of its own, which all the wins would seem to contradict.
        if tally.wins[seat] > 0 && save.series_score().is_none() {
            parts.push(tr!(text, "tally-wins", count = tally.wins[seat]));
        }
    }
    (1..=parts.len()).rev().map(|count| parts[..count].join(" · ")).collect()
}

/// It opens the list of those who can take the seat, unless the game is with a distant friend.
fn name(ui: &mut Ui, view: &View, seat: Seat, width: f32, intents: &mut Intents) {
    let text = view.text;
    let save = view.game.save();
    let name = view.names().seat(save, seat);
    if save.distant.is_some() {
        widgets::one_line(ui, theme::strong(&name), width);
        return;
    }
    let shown = widgets::one_line_galley(ui, theme::strong(&name), width - SIGN_WIDTH);
    let caret = RichText::new(icon::CARET_DOWN).font(theme::outlined(theme::SMALL)).weak();
    ui.spacing_mut().button_padding = vec2(0.0, 0.0);
    let button = ui.add(egui::Button::new((shown, caret)).frame(false)).on_hover_text(tr!(text, "change-player"));
    button.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, &name));
    widgets::menu(&button, |ui| {
        for occupant in view.session.settings().occupants_on_offer() {
            if item(ui, occupant != save.occupants[seat], text.occupant_in_list(occupant)) {
                intents.push(MatchCommand::Seat(seat, occupant));
            }
        }
    });
}

fn clock(ui: &mut Ui, left: Duration, is_running: bool) {
    let palette = Palette::of(ui);
    let reading = clock_reading(left);
    let label = if left < Clocks::LOW {
        RichText::new(format!("! {reading}")).color(palette.danger)
    } else {
        RichText::new(reading).color(if is_running { palette.text } else { palette.faint })
    };
    ui.label(label.size(theme::LARGE));
}
