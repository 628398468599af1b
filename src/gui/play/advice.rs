//! The coach at the board: hints, the offer to take a bad move back, and the computer's answer to a draw offer.

use bevy::prelude::*;

use super::{MoveHistory, MovePlayed, MoveRequested, Source};
use crate::{
    coach::{Coach, Hint, Judgement},
    engine::{Computer, Problem, Searcher, Thinking},
    gui::{
        Step,
        job::Job,
        shell::{Screen, Shell},
    },
    rules::{Action, Decision},
    text::tr,
};

/// All of it is about one revision of the history, and goes when that does.
#[derive(Resource, Default)]
pub(in crate::gui) struct Advice {
    revision: u64,
    hinting: Option<Job<Option<Hint>>>,
    hint: Option<Hint>,
    /// How much of the hint has been asked for: the theme, the area, the move, the line.
    pub hint_steps: u8,
    checking: Option<Job<Judgement>>,
    offer: Option<Judgement>,
    weighing_draw: Option<Job<bool>>,
}

impl Advice {
    pub const HINT_STEPS: u8 = 4;

    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// A move that the coach offers back.
    pub fn offer(&self) -> Option<&Judgement> {
        self.offer.as_ref()
    }

    pub fn decline_offer(&mut self) {
        self.offer = None;
    }

    pub(super) fn holds_play(&self) -> bool {
        self.checking.is_some() || self.offer.is_some()
    }
}

#[derive(Event)]
pub(in crate::gui) struct AskHint;

/// A person offers the computer a draw.
#[derive(Event)]
pub(in crate::gui) struct OfferDraw;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Advice>().add_observer(ask_hint).add_observer(offer_draw);
    app.add_systems(Update, (collect.in_set(Step::Ask), watch.in_set(Step::React)));
}

fn ask_hint(_: On<AskHint>, mut advice: ResMut<Advice>, mut history: ResMut<MoveHistory>) {
    if !history.is_persons_turn() || advice.holds_play() {
        return;
    }
    history.save.helped = true;
    advice.hint_steps = advice.hint_steps.min(Advice::HINT_STEPS - 1) + 1;
    if advice.hint_steps == 1 {
        let state = history.state().clone();
        advice.hinting = Some(Job::start(move |worker| {
            let mut computer = Computer::new(Searcher::default(), fastrand::u64(..));
            if state.in_opening() && state.decision() != Decision::Place(crate::rules::Zone::Anywhere)
                || state.swap_ahead()
            {
                Some(Hint::in_opening(&mut computer, &state, Thinking::untimed(&worker.stop)))
            } else {
                Coach::new(&mut computer.searcher, &worker.stop).hint(&Problem::from(&state))
            }
        }));
    }
}

fn offer_draw(_: On<OfferDraw>, mut advice: ResMut<Advice>, history: Res<MoveHistory>) {
    let (problem, stones) = (Problem::from(history.state()), history.state().moves().len());
    let is_persons = history.player(history.state().seat(problem.to_move)).is_human();
    advice.weighing_draw = Some(Job::start(move |worker| {
        let chance = Coach::new(&mut Searcher::default(), &worker.stop).assess(&problem).chance;
        // It takes a draw when it is worse off, and in a long game also when it is level.
        (if is_persons { 1.0 - chance } else { chance })
            < if stones >= 40 {
                0.58
            } else if stones >= 10 {
                0.35
            } else {
                0.0
            }
    }));
}

fn collect(
    mut advice: ResMut<Advice>,
    mut history: ResMut<MoveHistory>,
    mut requests: MessageWriter<MoveRequested>,
    mut shell: Shell,
) {
    if advice.revision != history.revision {
        return;
    }
    if let Some(hint) = shell.finish(&mut advice.hinting) {
        advice.hint = hint.ok().flatten();
        advice.hint_steps *= u8::from(advice.hint.is_some());
    }
    if let Some(Ok(judgement)) = shell.finish(&mut advice.checking) {
        advice.offer = judgement.deserves_second_chance().then_some(judgement);
        history.save.helped |= advice.offer.is_some();
    }
    match shell.finish(&mut advice.weighing_draw) {
        Some(Ok(true)) => _ = requests.write(MoveRequested(Action::AgreeDraw, Source::Program(advice.revision))),
        Some(Ok(false)) => shell.notify(tr!(shell.text(), "draw-declined")),
        _ => {}
    }
}

fn watch(
    mut advice: ResMut<Advice>,
    history: Res<MoveHistory>,
    screen: Res<State<Screen>>,
    mut played: MessageReader<MovePlayed>,
) {
    if advice.revision != history.revision || *screen.get() != Screen::Play {
        *advice = Advice { revision: history.revision, ..default() };
    }
    if let Some(&MovePlayed { action: Action::Place(point), ref before, source: Source::Person }) = played.read().last()
        && history.coached
        && history.actor().is_some()
        && !before.in_opening()
    {
        let problem = Problem::from(before);
        advice.checking = Some(Job::start(move |worker| {
            Coach::new(&mut Searcher::default(), &worker.stop).with_nodes(Coach::NODES / 3).judge(&problem, point)
        }));
    }
}
