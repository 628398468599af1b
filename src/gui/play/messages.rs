//! What the systems of a move tell each other.

use bevy::prelude::*;

use crate::app::{MoveRequest, Played, Refused, Rewind};

/// From the pointer, a key, a button, the computer or the clock.
#[derive(Message)]
pub(in crate::gui) struct MoveRequested(pub MoveRequest);

#[derive(Message)]
pub(super) struct MovePlayed(pub Played);

#[derive(Message)]
pub(super) struct MoveRefused(pub MoveRequest, pub Refused);

#[derive(Message)]
pub(in crate::gui) struct RewindRequested(pub Rewind);

#[derive(Message)]
pub(super) struct Rewound(pub Rewind);

#[derive(Message)]
pub(super) struct GameEnded;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<MoveRequested>();
    app.add_message::<MovePlayed>();
    app.add_message::<MoveRefused>();
    app.add_message::<RewindRequested>();
    app.add_message::<Rewound>();
    app.add_message::<GameEnded>();
}
