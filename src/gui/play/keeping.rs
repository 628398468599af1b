//! No game is lost: the autosave, the statistics, and the record of each game that ends or is set aside.

use bevy::prelude::*;

use super::{GameEnded, MoveHistory, Opponent, StartGame};
use crate::{
    gui::{
        Step,
        shell::{Pause, Screen, Shell},
        store::{DataFolder, Stored, warn_unwritten},
        words,
    },
    storage::{Home, Save, Slot, Statistics},
    text::tr,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start).add_systems(Startup, resume);
    app.add_systems(Update, count_result.in_set(Step::React)).add_systems(Last, autosave);
}

fn resume(mut history: ResMut<MoveHistory>, home: Res<DataFolder>, mut shell: Shell) {
    match home.load::<Save>() {
        Ok(Some(save)) => (history.save, history.is_started) = (save, true),
        Ok(None) => {}
        Err(error) => {
            let (text, path) = (shell.text(), home.path_of::<Save>());
            shell.alert(tr!(
                text,
                "store-unreadable",
                file = words::file(&path),
                cause = words::store_error(text, &error)
            ));
        }
    }
}

fn start(
    start: On<StartGame>,
    mut history: ResMut<MoveHistory>,
    mut opponent: ResMut<Opponent>,
    home: Res<DataFolder>,
    mut shell: Shell,
) {
    let is_unfinished =
        history.is_started && history.actor().is_some() && history.has_person() && history.state().moves().len() > 1;
    let holds_it = |other: &Save| {
        other.game.setup() == history.game.setup() && other.game.history().starts_with(history.game.history())
    };
    let is_elsewhere = || {
        holds_it(&start.0)
            || Slot::all().any(|slot| home.load_slot(slot).is_ok_and(|save| save.as_ref().is_some_and(holds_it)))
    };
    if is_unfinished && !is_elsewhere() && keep(&history, fastrand::u64(..), &home, &mut shell) {
        shell.notify(tr!(shell.text(), "game-set-aside"));
    }
    history.change(|save| *save = start.0.clone());
    (history.is_started, opponent.is_held) = (true, false);
    shell.go(Screen::Play);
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
        keep(&history, history.id, &home, &mut shell);
    }
}

/// Running clocks are written only when the game pauses or closes.
fn autosave(
    (history, home): (Res<MoveHistory>, Res<DataFolder>),
    (screen, pause): (Res<State<Screen>>, Res<State<Pause>>),
    exits: MessageReader<AppExit>,
    (mut written, mut has_failed): (Local<(u64, bool)>, Local<bool>),
    mut shell: Shell,
) {
    let clocks_stop = history.clocks.is_some() && (pause.is_changed() || !exits.is_empty());
    let now = (history.revision, history.helped);
    // From the title there is nothing to add, and another copy of the game may have written since.
    if (std::mem::replace(&mut *written, now) != now || clocks_stop)
        && (history.revision > 0 || *screen.get() == Screen::Play)
    {
        let result = home.store(&history.stamped());
        if let (Err(error), false) = (&result, std::mem::replace(&mut *has_failed, result.is_err())) {
            warn_unwritten::<Save>(&home, &mut shell, error);
        }
    }
}
