//! The screen and the pause as Bevy states. They follow the session's navigation.

use bevy::prelude::*;

use super::{
    model::{AppSession, Asked},
    steps::Step,
};
use crate::app::{FileCommand, Screen};

#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) struct ScreenState(pub Screen);

/// The game stands still while any dialog is open.
#[derive(States, Debug, Clone, Copy, PartialEq, Eq, Hash, Default)]
pub(super) enum Pause {
    #[default]
    Running,
    Paused,
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<ScreenState>();
    app.init_state::<Pause>();
    app.add_systems(Update, follow_navigation.in_set(Step::Act));
    // Only these two show the slots.
    app.add_systems(OnEnter(ScreenState(Screen::Title)), refresh_slots);
    app.add_systems(OnEnter(Pause::Paused), refresh_slots);
}

fn follow_navigation(
    session: Res<AppSession>,
    mut screen: ResMut<NextState<ScreenState>>,
    mut pause: ResMut<NextState<Pause>>,
) {
    NextState::set_if_neq(&mut screen, ScreenState(session.screen()));
    NextState::set_if_neq(&mut pause, if session.dialogs().is_empty() { Pause::Running } else { Pause::Paused });
}

fn refresh_slots(mut asked: MessageWriter<Asked>) {
    asked.write(Asked(FileCommand::RefreshSlots.into()));
}
