//! The game: the board, the two players and a few buttons.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext, EguiPrimaryContextPass,
    egui::{self, Key, Modifiers, RichText, Ui},
};

use super::{
    Dialog, Layer,
    dialogs::{Question, players_on_offer},
    play_prompt::{self, Table},
    slot_cards::Purpose,
};
use crate::{
    coach::Remark,
    engine::Problem,
    gui::{
        art::Art,
        board::{BoardView, Marks, Picture, Steering},
        files::{Browse, Clip, Errand},
        keyboard::pressed,
        play::{Advice, AskHint, Edit, MoveHistory, OfferDraw},
        shell::{Screen, Shell},
        store::Stored,
        study::{StudyRecord, Tab},
        theme::{self, Palette, ink},
        widgets::{self, Focus, button, button_if, item},
        words,
    },
    rules::{Action, Clocks, Colour, Decision, Ending, Rule, Seat},
    storage::Statistics,
    text::tr,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Play)));
}

fn show(
    mut context: Single<&mut EguiContext>,
    mut view: BoardView,
    mut table: Table,
    statistics: Res<Stored<Statistics>>,
    mut shell: Shell,
) {
    let ui = &mut widgets::root(context.get_mut());
    widgets::side_panel(ui, |ui| {
        let room = widgets::footer(ui, 2, |ui| buttons(ui, &mut table, &mut shell));
        widgets::scrolling(ui, room.height(), |ui| {
            players(ui, &table.history, &statistics, &view.art, &mut shell);
            ui.add_space(theme::GAP / 2.0);
            play_prompt::show(ui, &mut table, &statistics, &mut shell);
        });
    });
    keys(ui, &mut shell);

    let (history, advice) = (&*table.history, &*table.advice);
    let (state, shows_threats) = (history.state(), shell.settings.threats && history.actor().is_some());
    if shows_threats && history.has_person() && !history.helped {
        shell.send(Edit::Helped);
    }
    // A missed win is drawn where it was still to be had.
    let missed = advice
        .offer()
        .filter(|offer| matches!(offer.remark, Some(Remark::MissedWin(_))) && offer.readable_proof().is_some());
    let takes_point = matches!(state.decision(), Decision::Place(_) | Decision::Offer);
    let picture = Picture {
        board: missed.map_or(state.board(), |offer| &offer.before.board),
        moves: state.moves(),
        five: state
            .outcome()
            .and_then(|outcome| if let Ending::Five(row) = &outcome.ending { Some(&row[..]) } else { None }),
        hand: (history.is_persons_turn() && takes_point && advice.offer().is_none()).then_some(state.to_move()),
        steering: Steering::Arrows,
    };
    view.show(ui, &shell, &picture, |marks| mark(marks, history, advice, shows_threats));
}

fn mark(marks: &Marks, history: &MoveHistory, advice: &Advice, shows_threats: bool) {
    let (state, problem) = (history.state(), Problem::from(history.state()));
    if let Some(offer) = advice.offer() {
        match (offer.readable_proof(), &offer.remark) {
            (Some(proof), Some(Remark::MissedWin(_))) => marks.ghosts(&proof.line, offer.before.to_move, 1),
            (Some(proof), _) => marks.ghosts(&proof.line, state.to_move(), 1),
            (None, _) => marks.ring(offer.best[0], ink::RIGHT),
        }
        return marks.badge(offer.played, "?", theme::DARK.danger);
    }
    if state.outcome().is_some() {
        return;
    }
    if let Decision::Place(zone) = state.decision() {
        marks.zone(zone);
    }
    marks.forbidden(&problem);
    marks.ghosts(state.offers(), Colour::Black, 0);
    if shows_threats {
        marks.threats(&problem);
    }
    if let Some(hint) = advice.hint() {
        match advice.hint_steps {
            2 => hint.area(state.board().size()).into_iter().for_each(|corner| marks.area(corner, 4)),
            3 => hint.line.iter().take(1).for_each(|&point| marks.ring(point, ink::ADVICE)),
            Advice::HINT_STEPS => marks.ghosts(&hint.line, state.to_move(), 1),
            _ => {}
        }
    }
}

fn keys(ui: &Ui, shell: &mut Shell) {
    if pressed(ui, Modifiers::COMMAND, Key::Z) {
        shell.send(Edit::Undo);
    } else if pressed(ui, Modifiers::COMMAND, Key::Y) || pressed(ui, Modifiers::COMMAND | Modifiers::SHIFT, Key::Z) {
        shell.send(Edit::Redo);
    } else if pressed(ui, Modifiers::COMMAND, Key::S) {
        shell.open(Dialog::Slots(Purpose::Save));
    } else if pressed(ui, Modifiers::NONE, Key::H) {
        shell.send(AskHint);
    }
}

fn players(ui: &mut Ui, history: &MoveHistory, statistics: &Statistics, art: &Art, shell: &mut Shell) {
    let (text, state, setup, palette) = (shell.text(), history.state(), history.game.setup(), Palette::of(ui));
    let tally = statistics.tally(history.players);
    widgets::note(ui, words::conditions(text, setup.rule, setup.size, setup.opening));
    for seat in Seat::BOTH {
        let (is_acting, player) = (history.actor().is_some() && state.actor() == seat, history.player(seat));
        widgets::card(ui, is_acting.then_some(palette.accent), |ui| {
            ui.horizontal(|ui| {
                widgets::stone(ui, art, state.colour(seat), 34.0);
                ui.vertical(|ui| {
                    (
                        ui.spacing_mut().item_spacing.y,
                        ui.spacing_mut().interact_size.y,
                        ui.spacing_mut().button_padding,
                    ) = (0.0, 22.0, egui::vec2(4.0, 0.0));
                    let name = RichText::new(format!("{} ⏷", words::seat(text, history.players, seat)))
                        .size(theme::BODY + 1.0);
                    let change =
                        ui.add(egui::Button::new(name).frame_when_inactive(false)).named(tr!(text, "change-player"));
                    widgets::menu(&change, |ui| {
                        for choice in players_on_offer(&shell.settings) {
                            if item(ui, choice != player, words::player(text, choice)) {
                                shell.send(Edit::Seat(seat, choice));
                            }
                        }
                    });
                    let wins = tr!(text, "tally-wins", count = tally.wins[seat as usize]);
                    widgets::note(ui, format!(" {}  ·  {wins}", text.colour(state.colour(seat))));
                });
                ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), |ui| match history.clocks {
                    Some(clocks) => clock(ui, clocks.left(seat), is_acting),
                    None => _ = ui.label(RichText::new(if is_acting { "⏴" } else { "" }).color(palette.accent)),
                });
            });
        });
    }
    let draws = (tally.draws > 0).then(|| tr!(text, "tally-draws", count = tally.draws));
    let helped = (tally.helped > 0).then(|| tr!(text, "tally-helped", count = tally.helped));
    if let Some(rest) = draws.into_iter().chain(helped).reduce(|a, b| format!("{a}  ·  {b}")) {
        widgets::note(ui, rest);
    }
}

fn clock(ui: &mut Ui, left: std::time::Duration, is_running: bool) {
    let (palette, seconds, is_low) = (Palette::of(ui), left.as_millis().div_ceil(1000), left < Clocks::LOW);
    let colour = if is_low {
        palette.danger
    } else if is_running {
        palette.text
    } else {
        palette.faint
    };
    let reading = format!("{}{}:{:02}", if is_low { "! " } else { "" }, seconds / 60, seconds % 60);
    ui.label(RichText::new(reading).size(theme::LARGE + 2.0).color(colour));
}

fn buttons(ui: &mut Ui, table: &mut Table, shell: &mut Shell) {
    let text = shell.text();
    ui.columns_const(|[left, right]| {
        if button_if(left, table.history.undo_target().is_some(), tr!(text, "undo")).clicked() {
            shell.send(Edit::Undo);
        }
        if button_if(right, table.history.game.can_redo(), tr!(text, "redo")).clicked() {
            shell.send(Edit::Redo);
        }
    });
    ui.spacing_mut().button_padding.x = 4.0;
    ui.columns_const(|[left, middle, right]| {
        let may_hint = table.history.is_persons_turn()
            && table.advice.hint_steps < Advice::HINT_STEPS
            && table.advice.offer().is_none();
        if button_if(left, may_hint, tr!(text, "hint")).clicked() {
            shell.send(AskHint);
        }
        widgets::menu(&button(middle, tr!(text, "more")), |ui| more(ui, table, shell));
        if button(right, tr!(text, "menu")).clicked() {
            shell.open(Dialog::Menu);
        }
    });
}

fn more(ui: &mut Ui, table: &mut Table, shell: &mut Shell) {
    let (text, state, history) = (shell.text(), table.history.state().clone(), &*table.history);
    let is_on = history.actor().is_some() && history.has_person();
    // Between two people it is the one to move who speaks.
    let speaker = state.colour(if history.player(state.actor()).is_human() { state.actor() } else { !state.actor() });
    if item(ui, true, tr!(text, "analyse")) {
        if is_on {
            shell.send(Edit::Helped);
        }
        shell.send(StudyRecord::at_end(words::record_of(text, history)).in_tab(Tab::Analysis));
    }
    if item(ui, true, tr!(text, "save-as")) {
        shell.send(Browse(Errand::SaveAs));
    }
    if item(ui, true, tr!(text, "copy-game")) {
        shell.send(Clip::Copy);
    }
    ui.separator();
    super::dialogs::board_switches(ui, shell);
    let mut coached = history.coached;
    if ui.checkbox(&mut coached, tr!(text, "coached")).changed() {
        shell.send(Edit::Coach(coached));
    }
    ui.separator();
    let passes = state.rule() == Rule::Renju
        && item(ui, history.is_persons_turn() && state.check(Action::Pass).is_ok(), tr!(text, "pass"));
    if item(ui, is_on, tr!(text, "offer-draw")) {
        if history.player(state.seat(!speaker)).is_human() {
            shell.open(Dialog::Confirm(Question::Draw(speaker)))
        } else {
            shell.send(OfferDraw)
        }
    }
    if item(ui, is_on, tr!(text, "resign")) {
        shell.open(Dialog::Confirm(Question::Resign(speaker)));
    }
    if passes {
        table.request(Action::Pass, shell);
    }
}
