//! The page for a friend at another computer: making an invitation, or taking one up.

use egui::{RichText, Ui};

use crate::{
    app::{Dialog, DistantCommand, DistantForm, NearbyGame, NewGameForm, Route, SettingsPage},
    rules::Colour,
    screens::{
        View,
        theme::{self, GAP, Palette, icon},
        view::Intents,
        widgets::{self, Button, complain, field, note, segments},
    },
    text::{one_line, tr},
};

pub(super) fn show(ui: &mut Ui, view: &View, form: &mut DistantForm, intents: &mut Intents) {
    let text = view.text;
    let parts = [(false, tr!(text, "distant-part.invite")), (true, tr!(text, "distant-part.join"))];
    if let Some(joins) = field(ui, &tr!(text, "distant-part"), |ui| segments(ui, form.joins, parts)) {
        form.joins = joins;
    }
    let label = tr!(text, "distant-name");
    field(ui, &label, |ui| {
        widgets::text_field(ui, &label, &mut form.name, &tr!(text, "distant-name.hint"));
        if let Some(error) = form.name_error() {
            complain(ui, text.name_error(error));
        }
    });
    if form.joins {
        invitation(ui, view, form);
        ui.add_space(GAP);
        field(ui, &tr!(text, "nearby"), |ui| nearby(ui, view, form, intents));
    } else {
        field(ui, &tr!(text, "colours"), |ui| colours(ui, view, form));
        field(ui, &tr!(text, "route"), |ui| route(ui, view, form, intents));
    }
}

/// Whether the main button has what it needs.
pub(super) fn is_ready(view: &View, form: &NewGameForm) -> bool {
    if form.joins() {
        form.distant.invitation().is_ok()
    } else {
        form.distant.route(&view.session.settings().relay).is_some()
    }
}

fn colours(ui: &mut Ui, view: &View, form: &mut DistantForm) {
    let choices = [Some(Colour::Black), Some(Colour::White), None].map(|colour| (colour, view.text.own_colour(colour)));
    if let Some(colour) = segments(ui, form.colour, choices) {
        form.colour = colour;
    }
}

fn route(ui: &mut Ui, view: &View, form: &mut DistantForm, intents: &mut Intents) {
    let text = view.text;
    let routes = [(false, tr!(text, "route.nearby")), (true, tr!(text, "route.internet"))];
    if let Some(is_over_internet) = segments(ui, form.is_over_internet, routes) {
        form.is_over_internet = is_over_internet;
    }
    let route = form.route(&view.session.settings().relay);
    match &route {
        Some(route) => widgets::announce(&note(ui, text.route(route))),
        None => complain(ui, tr!(text, "relay.bad-setting")),
    }
    if route != Some(Route::SameNetwork) && Button::new(tr!(text, "relay.choose")).compact().show(ui).clicked() {
        intents.push(Dialog::Settings(SettingsPage::Network));
    }
}

fn invitation(ui: &mut Ui, view: &View, form: &mut DistantForm) {
    let text = view.text;
    let label = tr!(text, "invitation");
    field(ui, &label, |ui| {
        widgets::text_field(ui, &label, &mut form.pasted, &tr!(text, "invitation.hint"));
        match form.invitation() {
            Ok(invitation) => widgets::announce(&note(ui, text.route(&invitation.host.route()))),
            Err(_) if form.pasted.trim().is_empty() => {
                note(ui, tr!(text, "invitation.how"));
            }
            Err(error) => complain(ui, text.invitation_error(error)),
        }
    });
}

fn nearby(ui: &mut Ui, view: &View, form: &mut DistantForm, intents: &mut Intents) {
    let text = view.text;
    match view.session.link().nearby() {
        None => {
            if Button::new(tr!(text, "nearby.look")).icon(icon::WIFI_HIGH).show(ui).clicked() {
                form.is_looking = true;
            }
            // An invitation has its own such note.
            if form.pasted.is_empty() {
                note(ui, tr!(text, "route.same-network"));
            }
        }
        Some(Err(cause)) => complain(ui, tr!(text, "nearby.failed", cause = one_line(cause))),
        Some(Ok(games)) if games.is_empty() => {
            widgets::card(ui, None, |ui| widgets::announce(&note(ui, tr!(text, "nearby.none"))));
        }
        Some(Ok(games)) => {
            for game in games {
                if ui.push_id(game.host.key.0, |ui| open_game(ui, view, game)).inner && form.name_error().is_none() {
                    intents.push(DistantCommand::Knock { host: game.host.clone(), name: form.name.clone() });
                }
            }
        }
    }
}

/// It says whether the player asks to join it.
fn open_game(ui: &mut Ui, view: &View, game: &NearbyGame) -> bool {
    let text = view.text;
    let name = text.friend(game.listing.name.as_ref());
    let card = widgets::clickable_card(ui, &tr!(text, "nearby.ask-named", name), false, |ui| {
        egui::Sides::new().shrink_left().truncate().show(
            ui,
            |ui| {
                ui.label(theme::strong(&name));
                ui.label(RichText::new(text.terms(&game.listing.terms)).small().weak());
            },
            |ui| ui.label(RichText::new(tr!(text, "nearby.ask")).color(Palette::of(ui).accent)),
        );
    });
    card.response.clicked()
}
