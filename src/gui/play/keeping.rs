//! No game is lost: the autosave, the statistics, and the record of each game that ends or is set aside.

use std::hash::{DefaultHasher, Hash, Hasher};

use bevy::prelude::*;

use super::{GameEnded, MoveHistory, Opponent, StartGame};
use crate::{
    gui::{
        Step,
        shell::{Pause, Screen, Shell},
        store::{DataFolder, Stored, warn_unreadable, warn_unwritten},
        words,
    },
    storage::{Home, Save, Slot, Statistics},
    text::tr,
};

/// The autosave as this copy of the game last read or wrote it.
#[derive(Resource, Default)]
struct Autosaved {
    id: Option<u64>,
    /// The history's revision, and whether it was marked as helped.
    stamp: (u64, bool),
    has_failed: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Autosaved>().add_observer(start).add_systems(Startup, resume);
    app.add_systems(Update, count_result.in_set(Step::React)).add_systems(Last, autosave);
}

fn resume(mut history: ResMut<MoveHistory>, mut autosaved: ResMut<Autosaved>, home: Res<DataFolder>, mut shell: Shell) {
    match home.load::<Save>() {
        Ok(Some(save)) => (autosaved.id, history.save, history.is_started) = (Some(save.id), save, true),
        Ok(None) => {}
        Err(error) => warn_unreadable::<Save>(&home, &mut shell, &error),
    }
}

fn start(
    start: On<StartGame>,
    mut history: ResMut<MoveHistory>,
    mut opponent: ResMut<Opponent>,
    home: Res<DataFolder>,
    mut shell: Shell,
) {
    if let Some(old) = unfinished(&history) {
        let holds_it = |other: &Save| {
            other.game.setup() == old.game.setup() && other.redone().game.history().starts_with(old.game.history())
        };
        let is_in = |slot| home.load_slot(slot).is_ok_and(|save| save.as_ref().is_some_and(holds_it));
        if !holds_it(&start.0) && !Slot::all().any(is_in) && keep(&old, version_id(&old), &home, &mut shell) {
            shell.notify(tr!(shell.text(), "game-set-aside"));
        }
    }
    history.change(|save| *save = start.0.clone());
    (history.is_started, opponent.is_held) = (true, false);
    shell.go(Screen::Play);
}

/// A person's game with all that was undone, if it has begun and not ended.
fn unfinished(save: &Save) -> Option<Save> {
    Some(save.redone())
        .filter(|save| save.actor().is_some() && save.has_person() && save.game.state().moves().len() > 1)
}

/// Differs between two ways that one game went.
fn version_id(save: &Save) -> u64 {
    let mut hasher = DefaultHasher::new();
    save.game.history().iter().for_each(|entry| entry.action.hash(&mut hasher));
    hasher.finish() ^ save.id
}

fn keep(save: &Save, id: u64, home: &Home, shell: &mut Shell) -> bool {
    let kept = home.keep_game(&words::record_of(shell.text(), save), save.started_at, id);
    kept.map_err(|error| shell.notify(words::write_failure(shell.text(), &home.folder().join("games"), &error))).is_ok()
}

fn count_result(
    mut ended: MessageReader<GameEnded>,
    history: Res<MoveHistory>,
    mut statistics: ResMut<Stored<Statistics>>,
    home: Res<DataFolder>,
    mut shell: Shell,
) {
    if ended.read().count() > 0 {
        statistics.update(&home, &mut shell, |statistics| statistics.count(&history));
        keep(&history, version_id(&history), &home, &mut shell);
    }
}

/// Running clocks are written only when the game pauses or closes.
fn autosave(
    (history, home): (Res<MoveHistory>, Res<DataFolder>),
    (screen, pause): (Res<State<Screen>>, Res<State<Pause>>),
    exits: MessageReader<AppExit>,
    mut autosaved: ResMut<Autosaved>,
    mut shell: Shell,
) {
    let clocks_stop =
        history.clocks.is_some() && *screen.get() == Screen::Play && (pause.is_changed() || !exits.is_empty());
    let stamp = (history.revision, history.helped);
    let is_changed = std::mem::replace(&mut autosaved.stamp, stamp) != stamp
        && (history.revision > 0 || *screen.get() == Screen::Play);
    if !is_changed && !clocks_stop {
        return;
    }
    let of_other_copy =
        home.load::<Save>().ok().flatten().filter(|save| ![Some(history.id), autosaved.id].contains(&Some(save.id)));
    if let Some(other) = of_other_copy.as_ref().and_then(unfinished) {
        keep(&other, other.id, &home, &mut shell);
    }
    let result = home.store(&history.stamped());
    if let (Err(error), false) = (&result, autosaved.has_failed) {
        warn_unwritten::<Save>(&home, &mut shell, error);
    }
    (autosaved.id, autosaved.has_failed) = (Some(history.id), result.is_err());
}
