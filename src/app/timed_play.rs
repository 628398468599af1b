//! How the clocks go with the actions of a game, at one screen or between two.

use crate::rules::{Action, Clocks, Entry, Game, Refusal, TimeControl};

/// As the last action left them.
pub(super) fn last_clocks(game: &Game, time_control: TimeControl) -> Option<Clocks> {
    let last = game.history().last().and_then(|entry| entry.clocks);
    time_control.start().map(|start| last.unwrap_or(start))
}

/// Takes an action with the clocks as they stand. One that ends a turn earns its increment.
pub(super) fn play_timed(
    game: &mut Game,
    action: Action,
    mut clocks: Option<Clocks>,
    time_control: TimeControl,
) -> Result<(), Refusal> {
    let actor = game.state().actor();
    let mut after = game.state().clone();
    after.apply(action)?;
    if after.actor() != actor && after.outcome().is_none() {
        clocks = clocks.map(|clocks| time_control.after_turn(clocks, actor));
    }
    game.push(Entry { action, clocks })
}
