//! The part of the game's panel that says what is happening, and offers what can be done about it.

use egui::{Key, Modifiers, RichText, Ui};

use super::buttons::record;
use crate::{
    app::{HintStep, MatchCommand, NavigationCommand, Occupant, Rewind, Tab},
    coach::{Continuation, Judgement, Reason},
    rules::{Action, Decision, Opening, Outcome, Rule},
    screens::{
        View, coaching,
        keys::pressed,
        theme::Palette,
        view::Intents,
        widgets::{self, Focus, button, headline, note, primary, say},
    },
    text::tr,
};

pub(super) fn show(ui: &mut Ui, view: &View, intents: &mut Intents) {
    let advice = view.game.advice();
    if let Some(outcome) = view.game.state().outcome() {
        result(ui, view, outcome, intents);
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
    if state.in_opening() {
        widgets::card(ui, None, |ui| {
            say(ui, text.decision(state));
            if game.is_persons_turn() {
                opening_choices(ui, view, intents);
            }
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
    let name = text.seat(game.save(), state.actor());
    match game.save().occupants.0 {
        _ if !game.is_persons_turn() && game.is_held() => tr!(text, "turn-held"),
        _ if !game.is_persons_turn() => tr!(text, "turn-thinking", name),
        [Occupant::Person, Occupant::Person] if state.in_opening() => tr!(text, "turn-of", name),
        [Occupant::Person, Occupant::Person] => tr!(text, "turn-of", name = text.colour(state.to_move())),
        _ => tr!(text, "turn-yours"),
    }
}

/// Outside renju it is shown only for the first moves.
fn opening_name(view: &View) -> Option<String> {
    let state = view.game.state();
    let setup = view.game.save().game.setup();
    let is_renju = state.rule() == Rule::Renju || matches!(setup.opening, Opening::Soosyrv8 | Opening::Taraguchi10);
    let is_shown = setup.is_blank() && (is_renju || state.moves().len() < 10);
    view.text.renju_opening(state.moves(), setup.size).filter(|_| is_shown)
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
    offer(ui, Action::Keep, tr!(text, "choose-keep", colour = text.colour(own)));
    offer(ui, Action::Swap, tr!(text, "choose-swap", colour = text.colour(!own)));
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
            intents.push(Rewind::Undo);
        }
        if button(right, tr!(text, "keep-move")).clicked() {
            intents.push(MatchCommand::KeepMove);
        }
    });
}

fn result(ui: &mut Ui, view: &View, outcome: &Outcome, intents: &mut Intents) {
    let text = view.text;
    let save = view.game.save();
    let occupants = save.occupants;
    let verdict = match outcome.winner.map(|colour| save.state().seat(colour)) {
        Some(seat) if occupants[seat] == occupants[!seat] => text.result(outcome.winner),
        Some(seat) if occupants[seat].is_person() => tr!(text, "result-you-win"),
        Some(seat) => tr!(text, "result-wins", name = text.occupant(occupants[seat])),
        None => text.result(None),
    };
    widgets::announce(&ui.heading(RichText::new(verdict).color(Palette::of(ui).accent)));
    note(ui, format!("{}  ·  {}", text.ending(outcome), tr!(text, "move-count", count = save.state().moves().len())));
    if primary(ui, tr!(text, "rematch")).clicked() {
        intents.push(MatchCommand::Rematch);
    }
    let played = occupants.0.iter().find_map(|occupant| occupant.level()).filter(|_| save.has_person());
    if let (Some(played), Some(suggested)) = (played, view.session.statistics().suggested_level())
        && played != suggested
        && button(ui, tr!(text, "try-level", level = suggested.number())).clicked()
    {
        intents.push(MatchCommand::RematchAt(suggested));
    }
    if button(ui, tr!(text, "review-game")).clicked() || pressed(ui, Modifiers::NONE, Key::R) {
        intents.push(NavigationCommand::Study(record(view), Tab::Review));
    }
    if button(ui, tr!(text, "new-game")).clicked() {
        intents.push(NavigationCommand::NewGame);
    }
}
