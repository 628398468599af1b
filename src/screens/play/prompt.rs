//! The part of the game's panel that says what is happening, and offers what can be done about it.

use egui::Ui;

use super::{buttons::undo, friend};
use crate::{
    app::{HintStep, MatchCommand, Occupant, Participant, Person},
    coach::{Continuation, Judgement, Reason},
    rules::{Action, Decision, Rule},
    screens::{
        View, coaching,
        theme::Palette,
        view::Intents,
        widgets::{self, Focus, button, headline, note, primary, say},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let advice = view.game.advice();
    if friend::has_card(view) {
        if view.game.is_connected() {
            turn(ui, view, intents);
        }
    } else if let Some(offer) = &advice.offer {
        widgets::in_view(ui, |ui| take_back(ui, view, offer, intents));
    } else {
        turn(ui, view, intents);
        if let Some(step) = advice.hint_step {
            widgets::in_view(ui, |ui| widgets::card(ui, None, |ui| hint(ui, view, step, intents)));
        }
    }
}

fn turn(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    let state = game.state();
    headline(ui, whose_turn(view), Palette::of(ui).text);
    if let Some(point) = state.moves().last() {
        widgets::announce(&note(ui, tr!(text, "last-move", number = state.moves().len(), point = text.point(*point))));
    } else if game.is_persons_turn() {
        widgets::announce(&note(ui, tr!(text, "first-move")));
    }
    if let Some(name) = opening_name(view) {
        note(ui, name);
    }
    if game.save().clocks.is_some() && game.distant().is_some_and(|distant| !distant.referee().have_clocks_started()) {
        note(ui, tr!(text, "clocks-wait"));
    }
    // What a step asks for is worded for whoever must take it.
    if state.in_opening() && game.is_persons_turn() {
        widgets::card(ui, None, |ui| {
            say(ui, text.decision(state));
            opening_choices(ui, view, intents);
        });
    }
    let is_stuck = game.is_held() && !game.is_persons_turn();
    if is_stuck || !game.save().has_person() {
        let label = if game.is_held() { tr!(text, "resume") } else { tr!(text, "pause") };
        if button(ui, label).clicked() {
            intents.push(MatchCommand::Hold(!game.is_held()));
        }
    }
}

fn whose_turn(view: &View) -> String {
    let View { text, game, .. } = *view;
    let state = game.state();
    let name = view.names().seat(game.save(), state.actor());
    let has_no_name = matches!(game.save().participants()[state.actor()], Participant::Person(Person::Numbered(_)));
    match game.save().occupants.0 {
        _ if !game.is_persons_turn() && game.is_held() => tr!(text, "turn-held"),
        _ if !game.is_persons_turn() => tr!(text, "turn-thinking", name),
        _ if game.distant().is_some() => tr!(text, "turn-yours"),
        // In an opening one player may place both colours.
        [Occupant::Person, Occupant::Person] if has_no_name && !state.in_opening() => {
            tr!(text, "turn-of.colour", colour = text.colour_word(state.to_move()))
        }
        [Occupant::Person, Occupant::Person] => tr!(text, "turn-of", name),
        _ => tr!(text, "turn-yours"),
    }
}

/// Outside renju it is shown only for the first moves.
fn opening_name(view: &View) -> Option<String> {
    let state = view.game.state();
    let setup = view.game.save().game.setup();
    let is_renju = state.rule() == Rule::Renju || setup.opening.is_for_renju();
    view.text.renju_opening(state.moves(), setup.size).filter(|_| is_renju && setup.is_blank())
}

/// The buttons for a step of an opening that is not a point.
fn opening_choices(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let View { text, game, .. } = *view;
    let state = game.state();
    let own = state.colour(state.actor());
    let mut offer = |ui: &mut Ui, action, label| {
        if state.check(action).is_ok() && button(ui, label).by_default().clicked() {
            intents.push(game.request_by(state.actor(), action));
        }
    };
    if state.decision() == Decision::Declare {
        for first in [1, 5] {
            ui.columns(4, |columns| {
                for (ui, count) in columns.iter_mut().zip(first..) {
                    offer(ui, Action::Declare(count), count.to_string());
                }
            });
        }
    }
    offer(ui, Action::Keep, tr!(text, "choose-keep", colour = text.colour_word(own)));
    offer(ui, Action::Swap, tr!(text, "choose-swap", colour = text.colour_word(!own)));
    offer(ui, Action::AddTwo, tr!(text, "choose-add-two"));
    offer(ui, Action::OfferTen, tr!(text, "choose-offer-ten"));
}

fn hint(ui: &mut Ui, view: &View, step: HintStep, intents: &mut Intents) {
    let text = view.text;
    let Some(hint) = &view.game.advice().hint else {
        say(ui, tr!(text, "coach-thinking"));
        return;
    };
    say(ui, text.hint(hint, view.game.state().board()));
    let Some(told) = text.hint_step(hint, step) else { return };
    match step {
        HintStep::Theme => widgets::announce(&note(ui, told)),
        HintStep::Area => say(ui, told),
        HintStep::Move => {
            say(ui, told);
            note(ui, tr!(text, "hint-step-more"));
        }
        HintStep::Line => {
            say(ui, told);
            let line = Continuation { start: view.game.state().into(), moves: hint.line.clone() };
            coaching::line_controls(ui, view, line, tr!(text, "show-line"), intents);
        }
    }
}

fn take_back(ui: &mut Ui, view: &View, offer: &Judgement, intents: &mut Intents) {
    let text = view.text;
    let is_missed_win = matches!(offer.reason, Reason::Missed(_));
    let heading = if is_missed_win { tr!(text, "coach-missed") } else { tr!(text, "coach-wait") };
    headline(ui, heading, Palette::of(ui).accent);
    widgets::card(ui, None, |ui| coaching::explain(ui, view, offer, intents));
    ui.spacing_mut().button_padding.x = 2.0;
    ui.columns_const(|[left, right]| {
        if primary(left, tr!(text, "take-back")).by_default().clicked() {
            intents.push(undo(view));
        }
        if button(right, tr!(text, "keep-move")).clicked() {
            intents.push(MatchCommand::KeepMove);
        }
    });
}
