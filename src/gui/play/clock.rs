//! Runs the clock of whoever must act.

use std::time::{Duration, Instant};

use bevy::prelude::*;

use super::{Flow, MoveHistory, MoveRequested, Opponent, Source};
use crate::{
    gui::{Step, audio::Effect, shell::Shell},
    rules::{Action, Clocks},
};

pub(super) fn plugin(app: &mut App) {
    // First, so that a move made after the flag fell comes too late.
    app.add_systems(Update, tick.before(Step::Ask));
}

fn tick(
    (mut history, flow, opponent): (ResMut<MoveHistory>, Flow, Res<Opponent>),
    mut requests: MessageWriter<MoveRequested>,
    mut last: Local<Option<(Instant, u64)>>,
    mut shell: Shell,
) {
    let is_running = flow.is_running() && !opponent.is_held;
    let Some(mut clocks) = history.clocks.filter(|_| is_running && history.actor().is_some()) else {
        return *last = None;
    };
    let since =
        last.filter(|&(_, revision)| revision == history.revision).map_or_else(Instant::now, |(since, _)| since);
    let (seat, spent) = (history.state().actor(), Duration::from_millis(since.elapsed().as_millis() as u64));
    *last = Some((since + spent, history.revision));
    let before = clocks.left(seat);
    clocks.spend(seat, spent);
    history.save.clocks = Some(clocks);
    let left = clocks.left(seat);
    if left.is_zero() {
        requests.write(MoveRequested(Action::Timeout, Source::Program(history.revision)));
    } else if left < Clocks::LOW && left.as_secs() < before.as_secs() && history.is_persons_turn() {
        shell.sound(Effect::Tick);
    }
    shell.wake.within(Duration::from_millis(u64::from(left.subsec_millis()) + 1));
}
