//! Puts each requested move to the match, which takes it or says why not.

use bevy::prelude::*;

use super::messages::{MovePlayed, MoveRefused, MoveRequested};
use crate::gui::{model::MoveHistory, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, validate.in_set(Step::Play));
}

pub(super) fn validate(
    mut requests: MessageReader<MoveRequested>,
    mut history: ResMut<MoveHistory>,
    mut played: MessageWriter<MovePlayed>,
    mut refused: MessageWriter<MoveRefused>,
) {
    for &MoveRequested(request) in requests.read() {
        match history.request(request) {
            Ok(action) => {
                played.write(MovePlayed(action));
            }
            Err(why) => {
                refused.write(MoveRefused(request, why));
            }
        }
    }
}
