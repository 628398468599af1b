//! Tells the session what happened in the match, for its sounds, its words and its records.

use bevy::prelude::*;

use super::{
    check_win::check_win,
    messages::{GameEnded, MovePlayed, MoveRefused, Rewound},
};
use crate::gui::{
    model::{AppSession, MoveHistory},
    platform::wake::Wake,
    steps::Step,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (tell_of_moves, tell_of_ending).chain().in_set(Step::React).after(check_win));
}

fn tell_of_moves(
    mut played: MessageReader<MovePlayed>,
    mut refused: MessageReader<MoveRefused>,
    mut rewound: MessageReader<Rewound>,
    mut session: ResMut<AppSession>,
    history: Res<MoveHistory>,
) {
    for &MovePlayed(action) in played.read() {
        session.move_played(&history, action);
    }
    for &MoveRefused(request, why) in refused.read() {
        session.move_refused(request, why);
    }
    for &Rewound(rewind) in rewound.read() {
        session.rewound(rewind);
    }
}

fn tell_of_ending(
    mut ended: MessageReader<GameEnded>,
    mut session: ResMut<AppSession>,
    history: Res<MoveHistory>,
    wake: Res<Wake>,
) {
    for GameEnded in ended.read() {
        session.game_ended(&history);
        wake.settle();
    }
}
