//! The page for two people at one screen: their names, their tally and the length of their series.

use egui::{RichText, Ui};

use crate::{
    app::{BestOf, Name, NewGameForm},
    rules::{Colour, Seat},
    screens::{
        View,
        theme::{self, GAP, ROW, icon},
        widgets::{self, Button, field, note},
    },
    text::tr,
};

/// So many known names are offered under each field.
const MOST_SUGGESTIONS: usize = 3;
const STONE_WIDTH: f32 = 44.0;

pub(super) fn show(ui: &mut Ui, view: &View, form: &mut NewGameForm) {
    let text = view.text;
    let seats = form.seats();
    ui.columns(2, |columns| {
        for (ui, colour) in columns.iter_mut().zip(Colour::BOTH) {
            widgets::card(ui, None, |ui| player(ui, view, colour, seats[colour], form));
        }
    });
    match form.name_error() {
        Some(error) => widgets::complain(ui, text.name_error(error)),
        None => {
            note(ui, tally(view, form).unwrap_or_else(|| tr!(text, "pair-tally.none")));
        }
    }
    ui.add_space(GAP);
    field(ui, &tr!(text, "colours"), |ui| ui.horizontal(|ui| colours(ui, view, form)));
    if !form.plays_on() {
        let series = BestOf::LENGTHS.map(|games| (Some(games), tr!(text, "series", games)));
        let lengths = std::iter::once((None, tr!(text, "series.single"))).chain(series);
        if let Some(length) = field(ui, &tr!(text, "series.length"), |ui| widgets::segments(ui, form.best_of, lengths))
        {
            form.best_of = length;
        }
    }
    if field(ui, "", |ui| widgets::check_box(ui, form.is_coached(), tr!(text, "coached.both"))).clicked() {
        form.set_coached(!form.is_coached());
    }
}

fn player(ui: &mut Ui, view: &View, colour: Colour, seat: Seat, form: &mut NewGameForm) {
    let text = view.text;
    ui.horizontal(|ui| {
        widgets::stone(ui, view.pictures, colour, STONE_WIDTH);
        ui.add_space(GAP / 2.0);
        ui.label(theme::strong(text.colour(colour)).size(theme::LARGE));
    });
    let label = tr!(text, "player-of", colour = text.colour_word(colour));
    widgets::text_field(ui, &label, &mut form.names[seat], &tr!(text, "player-name-hint"));
    let is_typed =
        |known: &&Name| form.names.0.iter().any(|typed| Name::new(typed).is_ok_and(|own| own.is_like(known)));
    let known = view.session.known_names();
    let unused: Vec<&Name> = known.iter().filter(|known| !is_typed(known)).take(MOST_SUGGESTIONS).collect();
    if known.is_empty() {
        return;
    }
    ui.columns(MOST_SUGGESTIONS, |columns| {
        columns[0].set_min_height(ROW);
        for (ui, name) in columns.iter_mut().zip(unused) {
            ui.spacing_mut().button_padding.x = 4.0;
            if Button::new(RichText::new(name.as_str()).size(theme::SMALL)).height(ROW).show(ui).clicked() {
                name.as_str().clone_into(&mut form.names[seat]);
            }
        }
    });
}

fn colours(ui: &mut Ui, view: &View, form: &mut NewGameForm) {
    let text = view.text;
    let is_random = form.choices.random_colours;
    let swap = Button::new(tr!(text, "swap-sides")).icon(icon::ARROWS_LEFT_RIGHT).compact().enabled(!is_random);
    if swap.show(ui).clicked() {
        form.swap_sides();
    }
    ui.add_space(GAP);
    if !form.plays_on() {
        widgets::toggle(ui, &mut form.choices.random_colours, tr!(text, "colours.random"));
    }
}

fn tally(view: &View, form: &NewGameForm) -> Option<String> {
    let players = view.session.players_in(form);
    view.names().tally(&players, view.session.statistics().tally(&players))
}
