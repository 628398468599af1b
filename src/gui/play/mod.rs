//! The way of a move, one system a file. `docs/architecture.md` has the picture.

mod check_win;
mod clock;
mod feedback;
mod messages;
pub(super) mod picking;
mod schedule_ai;
mod undo;
mod validate;

use bevy::prelude::*;
pub(super) use messages::{MoveRequested, RewindRequested};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((messages::plugin, clock::plugin, validate::plugin, undo::plugin));
    app.add_plugins((check_win::plugin, feedback::plugin, schedule_ai::plugin));
}
