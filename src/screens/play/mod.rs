//! The game: the board, the two players and a few buttons.

mod buttons;
mod players;
mod prompt;

use egui::Ui;

use super::{
    View,
    board::{self, Marks, Picture, Steering},
    coaching, theme,
    view::Intents,
    widgets,
};
use crate::{
    engine::Problem,
    rules::{Decision, Ending},
};

pub(super) fn show(ui: &mut Ui, view: &View) -> Intents {
    let mut intents = Intents::default();
    widgets::side_panel(ui, |ui| {
        let room = widgets::footer(ui, 2, |ui| buttons::show(ui, view, &mut intents));
        widgets::scrolling(ui, room.height(), |ui| {
            players::show(ui, view, &mut intents);
            ui.add_space(theme::GAP / 2.0);
            prompt::show(ui, view, &mut intents);
        });
    });
    buttons::keys(ui, view, &mut intents);

    let game = view.game;
    let state = game.state();
    let five = match state.outcome().map(|outcome| &outcome.ending) {
        Some(Ending::Five(row)) => Some(&row[..]),
        _ => None,
    };
    let takes_point = matches!(state.decision(), Decision::Place(_) | Decision::Offer);
    let may_place = game.is_persons_turn() && takes_point && game.advice().offer.is_none();
    let hand = may_place.then_some(state.to_move());
    let picture = Picture {
        board: state.board(),
        moves: state.moves(),
        is_unnumbered: false,
        five,
        hand,
        steering: Steering::Arrows,
    };
    intents.extend(board::show(ui, view, &picture, |marks| match &game.advice().offer {
        Some(offer) => coaching::mark(marks, view, offer),
        None if game.is_over() => {}
        None => mark_position(marks, view),
    }));
    intents
}

fn mark_position(marks: &Marks, view: &View) {
    let state = view.game.state();
    let advice = view.game.advice();
    let problem = Problem::from(state);
    if let Decision::Place(zone) = state.decision() {
        marks.zone(zone);
    }
    marks.forbidden(&problem);
    marks.offers(state.offers());
    if view.session.settings().threats {
        marks.threats(&problem);
    }
    if let (Some(hint), Some(step)) = (&advice.hint, advice.hint_step) {
        marks.hint(hint, step);
        marks.named_in(&view.text.hint(hint, state.board()), view.text, &problem);
    }
}
