//! The documents in the data folder, as resources.

use std::{
    io,
    sync::Arc,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{shell::Shell, words};
use crate::{
    storage::{Home, Kept, Progress, Settings, Statistics, StoreError},
    text::tr,
};

#[derive(Resource, Deref)]
pub(super) struct DataFolder(pub Home);

/// A document as it was last read or changed.
#[derive(Resource, Deref, Default)]
pub(super) struct Stored<T: Send + Sync + 'static>(T);

pub(super) type Preferences = Stored<Settings>;

type Change = Arc<dyn Fn(&mut Settings) + Send + Sync>;

#[derive(Event)]
pub(super) struct ChangeSettings(pub Change);

/// Changes to the settings that are not on disk yet. They are made again to the file as it then is, which another copy
/// of the game may have changed.
#[derive(Resource, Default)]
struct Unwritten {
    changes: Vec<Change>,
    /// When the last came, unless a write has been tried since. A slider makes one in every frame.
    since: Option<Instant>,
}

pub(super) fn plugin(app: &mut App) {
    app.world().resource::<DataFolder>().sweep();
    app.add_plugins((keep::<Settings>, keep::<Statistics>, keep::<Progress>));
    app.init_resource::<Unwritten>().add_systems(Last, write_settings);
    app.add_observer(
        |change: On<ChangeSettings>, mut settings: ResMut<Preferences>, mut unwritten: ResMut<Unwritten>| {
            change.0(&mut settings.0);
            unwritten.changes.push(change.0.clone());
            unwritten.since = Some(Instant::now());
        },
    );
}

fn keep<T: Kept + Default + Send + Sync + 'static>(app: &mut App) {
    let (document, error) = match app.world().resource::<DataFolder>().load::<T>() {
        Ok(document) => (document.unwrap_or_default(), None),
        Err(error) => (T::default(), Some(error)),
    };
    app.insert_resource(Stored(document));
    if let Some(error) = error {
        app.add_systems(Startup, move |home: Res<DataFolder>, mut shell: Shell| {
            warn_unreadable::<T>(&home, &mut shell, &error)
        });
    }
}

pub(super) fn warn_unreadable<T: Kept>(home: &Home, shell: &mut Shell, error: &StoreError) {
    let (text, path) = (shell.text(), home.path_of::<T>());
    shell.alert(tr!(text, "store-unreadable", file = words::file(&path), cause = words::store_error(text, error)));
}

impl<T: Kept + Default + Send + Sync> Stored<T> {
    /// Changes the document on disk and here. If it cannot be written, the change lasts for this run.
    pub fn update(&mut self, home: &Home, shell: &mut Shell, change: impl Fn(&mut T)) {
        match home.update(&change) {
            Ok(document) => self.0 = document,
            Err(error) => {
                change(&mut self.0);
                warn_unwritten::<T>(home, shell, &error);
            }
        }
    }
}

pub(super) fn warn_unwritten<T: Kept>(home: &Home, shell: &mut Shell, error: &io::Error) {
    shell.notify(words::write_failure(shell.text(), &home.path_of::<T>(), error));
}

fn write_settings(
    mut unwritten: ResMut<Unwritten>,
    home: Res<DataFolder>,
    exits: MessageReader<AppExit>,
    mut shell: Shell,
) {
    const PAUSE: Duration = Duration::from_millis(150);
    let Some(since) = unwritten.since else { return };
    if since.elapsed() < PAUSE && exits.is_empty() {
        return shell.wake.within(PAUSE);
    }
    unwritten.since = None;
    match home.update(|settings| unwritten.changes.iter().for_each(|change| change(settings))) {
        Ok(_) => unwritten.changes.clear(),
        Err(error) => warn_unwritten::<Settings>(&home, &mut shell, &error),
    }
}
