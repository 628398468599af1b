//! Undo and redo, on the history.

use bevy::prelude::*;

use super::{
    messages::{RewindRequested, Rewound},
    validate::validate,
};
use crate::gui::{model::MoveHistory, steps::Step};

pub(super) fn plugin(app: &mut App) {
    // A move that was asked for in the same frame is then stale, and never lands.
    app.add_systems(Update, undo.in_set(Step::Play).before(validate));
}

fn undo(
    mut requests: MessageReader<RewindRequested>,
    mut history: ResMut<MoveHistory>,
    mut rewound: MessageWriter<Rewound>,
) {
    for &RewindRequested(rewind) in requests.read() {
        if history.rewind(rewind) {
            rewound.write(Rewound(rewind));
        }
    }
}
