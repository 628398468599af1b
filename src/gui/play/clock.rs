//! Tells the session the time, and wakes the window when the session next needs it.

use bevy::prelude::*;

use super::messages::MoveRequested;
use crate::gui::{
    model::{AppSession, MoveHistory},
    platform::{time::now, wake::Wake},
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_clock.in_set(Step::Clock));
    app.add_systems(Update, set_alarm.in_set(Step::Act));
}

fn run_clock(
    mut session: ResMut<AppSession>,
    mut history: ResMut<MoveHistory>,
    mut requests: MessageWriter<MoveRequested>,
) {
    if let Some(timeout) = session.advance(&mut history, now()) {
        requests.write(MoveRequested(timeout));
    }
}

fn set_alarm(session: Res<AppSession>, history: Res<MoveHistory>, wake: Res<Wake>) {
    if let Some(wait) = session.next_change(&history) {
        wake.within(wait);
    }
}
