//! The part of the game's panel that says what is happening, and offers what can be done about it.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::Ui;

use super::Dialog;
use crate::{
    coach::{Judgement, Theme},
    engine::Player,
    gui::{
        play::{Advice, Edit, MoveHistory, MoveRequested, Opponent, Source, StartGame},
        shell::Shell,
        study::{StudyRecord, Tab},
        theme::Palette,
        widgets::{self, Focus, button, headline, note, primary, say},
        words,
    },
    rules::{Action, Decision, Opening, Outcome, Rule},
    storage::Statistics,
    text::tr,
};

#[derive(SystemParam)]
pub(super) struct Table<'w> {
    pub history: Res<'w, MoveHistory>,
    pub advice: ResMut<'w, Advice>,
    opponent: ResMut<'w, Opponent>,
    requests: MessageWriter<'w, MoveRequested>,
}

impl Table<'_> {
    pub fn request(&mut self, action: Action, shell: &Shell) {
        self.requests.write(MoveRequested(action, Source::Person));
        shell.wake.settle();
    }
}

pub(super) fn show(ui: &mut Ui, table: &mut Table, statistics: &Statistics, shell: &mut Shell) {
    if let Some(outcome) = table.history.state().outcome() {
        result(ui, outcome, &table.history, statistics, shell);
    } else if let Some(offer) = table.advice.offer().cloned() {
        take_back(ui, &offer, table, shell);
    } else {
        turn(ui, table, shell);
        hint(ui, table, shell);
    }
}

fn turn(ui: &mut Ui, table: &mut Table, shell: &mut Shell) {
    let (text, history, state) = (shell.text(), &*table.history, table.history.state());
    let (name, is_person) = (words::seat(text, history.players, state.actor()), history.is_persons_turn());
    let status = match history.players {
        _ if table.opponent.is_held && !is_person => tr!(text, "turn-held"),
        _ if !is_person => tr!(text, "turn-thinking", name),
        [Player::Human, Player::Human] if state.in_opening() => tr!(text, "turn-of", name),
        [Player::Human, Player::Human] => tr!(text, "turn-of", name = text.colour(state.to_move())),
        _ => tr!(text, "turn-yours"),
    };
    headline(ui, status, Palette::of(ui).text);
    let last = state
        .moves()
        .last()
        .map(|point| tr!(text, "last-move", number = state.moves().len(), point = point.to_string()));
    if let Some(line) = last.or_else(|| is_person.then(|| tr!(text, "first-move"))) {
        widgets::announce(&note(ui, line));
    }
    let is_named = state.rule() == Rule::Renju
        || matches!(history.game.setup().opening, Opening::Soosyrv8 | Opening::Taraguchi10)
        || state.moves().len() < 10;
    if let Some(name) = words::renju_opening(text, state.moves(), state.board().size())
        .filter(|_| is_named && history.game.setup().is_blank())
    {
        note(ui, name);
    }
    if state.in_opening() {
        widgets::card(ui, None, |ui| {
            say(ui, words::decision(text, table.history.state()));
            if is_person {
                choices(ui, table, shell);
            }
        });
    }
    let is_held = table.opponent.is_held;
    if (is_held && !is_person || !table.history.has_person())
        && button(ui, if is_held { tr!(text, "resume") } else { tr!(text, "pause") }).clicked()
    {
        table.opponent.is_held = !is_held;
        shell.wake.settle();
    }
}

/// The buttons for a step of an opening that is not a point.
fn choices(ui: &mut Ui, table: &mut Table, shell: &Shell) {
    let (text, state) = (shell.text(), table.history.state());
    let (own, mut chosen) = (state.colour(state.actor()), None);
    if state.decision() == Decision::Declare {
        for first in [1, 5] {
            ui.columns(4, |columns| {
                for (ui, count) in columns.iter_mut().zip(first..) {
                    chosen = chosen
                        .or(button(ui, count.to_string()).by_default().clicked().then_some(Action::Declare(count)));
                }
            });
        }
    }
    for (action, label) in [
        (Action::Keep, tr!(text, "choose-keep", colour = text.colour(own))),
        (Action::Swap, tr!(text, "choose-swap", colour = text.colour(!own))),
        (Action::AddTwo, tr!(text, "choose-add-two")),
        (Action::OfferTen, tr!(text, "choose-offer-ten")),
    ] {
        if state.check(action).is_ok() && button(ui, label).by_default().clicked() {
            chosen = Some(action);
        }
    }
    chosen.into_iter().for_each(|action| table.request(action, shell));
}

fn hint(ui: &mut Ui, table: &Table, shell: &Shell) {
    let (text, steps) = (shell.text(), table.advice.hint_steps);
    if steps == 0 {
        return;
    }
    widgets::card(ui, None, |ui| {
        let Some(hint) = table.advice.hint() else { return say(ui, tr!(text, "coach-thinking")) };
        say(ui, hint.sentence(table.history.state().to_move(), text));
        let Some(point) = hint.line.first().map(ToString::to_string) else { return };
        let is_proof = matches!(hint.theme, Theme::Five | Theme::Win { .. });
        widgets::announce(&note(
            ui,
            match steps {
                1 => tr!(text, "hint-step-theme"),
                2 => tr!(text, "hint-step-area"),
                3 => tr!(text, "hint-step-move", point),
                _ if is_proof => tr!(text, "hint-step-proof"),
                _ => tr!(text, "hint-step-line"),
            },
        ));
    });
}

fn take_back(ui: &mut Ui, offer: &Judgement, table: &mut Table, shell: &mut Shell) {
    let (text, palette) = (shell.text(), Palette::of(ui));
    headline(ui, tr!(text, "coach-wait"), palette.accent);
    say(ui, offer.sentence(text));
    if offer.readable_proof().is_some() {
        note(ui, tr!(text, "hint-step-proof"));
    }
    if primary(ui, tr!(text, "take-back")).by_default().clicked() {
        shell.send(Edit::Undo);
    }
    if button(ui, tr!(text, "keep-move")).clicked() {
        table.advice.decline_offer();
        shell.wake.settle();
    }
}

fn result(ui: &mut Ui, outcome: &Outcome, history: &MoveHistory, statistics: &Statistics, shell: &mut Shell) {
    let (text, state) = (shell.text(), history.state());
    let verdict = match outcome.winner.map(|colour| state.seat(colour)) {
        Some(seat) if history.player(seat) == history.player(!seat) => words::result(text, outcome.winner),
        Some(seat) if history.player(seat).is_human() => tr!(text, "result-you-win"),
        Some(seat) => tr!(text, "result-wins", name = words::player(text, history.player(seat))),
        None => words::result(text, None),
    };
    widgets::announce(&ui.heading(bevy_egui::egui::RichText::new(verdict).color(Palette::of(ui).accent)));
    note(ui, format!("{}  ·  {}", words::ending(text, outcome), tr!(text, "move-count", count = state.moves().len())));
    if primary(ui, tr!(text, "rematch")).clicked() {
        shell.send(StartGame(history.rematch()));
    }
    let computer =
        history.players.iter().position(|player| matches!(player, Player::Level(_))).filter(|_| history.has_person());
    if let Some((place, level)) = computer
        .zip(statistics.suggested_level())
        .filter(|&(place, level)| history.players[place] != Player::Level(level))
        && button(ui, tr!(text, "try-level", level = level.number())).clicked()
    {
        let mut next = history.rematch();
        next.players[place] = Player::Level(level);
        let players = next.players;
        shell.set(move |settings| settings.new_game.players = players);
        shell.send(StartGame(next));
    }
    if button(ui, tr!(text, "review-game")).clicked()
        || crate::gui::keyboard::pressed(ui, default(), bevy_egui::egui::Key::R)
    {
        shell.send(StudyRecord::at_end(words::record_of(text, history)).in_tab(Tab::Review));
    }
    if button(ui, tr!(text, "new-game")).clicked() {
        shell.open(Dialog::new_game(&shell.settings, None));
    }
}
