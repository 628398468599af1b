//! Announces the end of the game, once a move or a redo has brought it.

use bevy::prelude::*;

use super::messages::{GameEnded, MovePlayed, Rewound};
use crate::gui::{model::MoveHistory, steps::Step};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, check_win.in_set(Step::React));
}

pub(super) fn check_win(
    mut played: MessageReader<MovePlayed>,
    mut rewound: MessageReader<Rewound>,
    history: Res<MoveHistory>,
    mut ended: MessageWriter<GameEnded>,
) {
    let changes = played.read().count() + rewound.read().count();
    if changes > 0 && history.is_over() {
        ended.write(GameEnded);
    }
}
