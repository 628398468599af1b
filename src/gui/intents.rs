//! Sends each intent to its door.

use bevy::prelude::*;

use super::{
    model::{AppSession, Asked, MoveHistory},
    platform::wake::Wake,
    play::{MoveRequested, RewindRequested},
    steps::Step,
};
use crate::app::{Command, Intent};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Asked>();
    app.add_systems(Update, route.in_set(Step::Route));
}

fn route(
    mut asked: ResMut<Messages<Asked>>,
    mut session: ResMut<AppSession>,
    mut history: ResMut<MoveHistory>,
    mut moves: MessageWriter<MoveRequested>,
    mut rewinds: MessageWriter<RewindRequested>,
    wake: Res<Wake>,
) {
    for Asked(intent) in asked.drain() {
        // A step of the cursor shows in one frame, and a held key makes many.
        if !matches!(intent, Intent::Command(Command::Cursor(_))) {
            wake.settle();
        }
        match intent {
            Intent::Move(request) => {
                moves.write(MoveRequested(request));
            }
            Intent::Rewind(rewind) => {
                rewinds.write(RewindRequested(rewind));
            }
            Intent::Command(command) => session.apply(&mut history, command),
        }
    }
}
