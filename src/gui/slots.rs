//! The six slots: what each holds, and saving, loading and deleting.

use bevy::prelude::*;

use super::{
    play::{MoveHistory, StartGame},
    shell::{Pause, Screen, Shell},
    store::DataFolder,
    words,
};
use crate::{
    engine::Player,
    storage::{Home, Save, Slot, StoreError},
    text::tr,
};

/// The slots as they were last read.
#[derive(Resource)]
pub(super) struct Slots([Result<Option<Save>, StoreError>; Slot::COUNT]);

impl Slots {
    fn read(home: &Home) -> Self {
        let mut slots = Slot::all().map(|slot| home.load_slot(slot));
        Self(std::array::from_fn(|_| slots.next().unwrap_or(Ok(None))))
    }

    pub fn get(&self, slot: Slot) -> Result<Option<&Save>, &StoreError> {
        self.0[slot.index()].as_ref().map(Option::as_ref)
    }
}

#[derive(Event)]
pub(super) struct SaveSlot(pub Slot);

/// With the players, if any, who take over each colour.
#[derive(Event, Clone, Copy)]
pub(super) struct LoadSlot(pub Slot, pub [Option<Player>; 2]);

#[derive(Event)]
pub(super) struct DeleteSlot(pub Slot);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Slots::read(app.world().resource::<DataFolder>()));
    app.add_observer(save).add_observer(load).add_observer(delete);
    // Another copy of the game may have changed them.
    let refresh = |mut slots: ResMut<Slots>, home: Res<DataFolder>| *slots = Slots::read(&home);
    app.add_systems(OnEnter(Screen::Title), refresh).add_systems(OnEnter(Pause::Paused), refresh);
}

fn save(
    event: On<SaveSlot>,
    history: Res<MoveHistory>,
    home: Res<DataFolder>,
    mut slots: ResMut<Slots>,
    mut shell: Shell,
) {
    let (slot, text) = (event.0, shell.text());
    match home.save_slot(slot, &history.stamped()) {
        Ok(()) => {
            shell.close_all();
            shell.notify(tr!(text, "slot-saved", number = slot.number()));
        }
        Err(error) => shell.alert(tr!(
            text,
            "slot-not-saved",
            failure = words::write_failure(text, &home.slot_path(slot), &error)
        )),
    }
    *slots = Slots::read(&home);
}

fn load(event: On<LoadSlot>, home: Res<DataFolder>, mut shell: Shell) {
    let (LoadSlot(slot, seating), text) = (*event.event(), shell.text());
    match home.load_slot(slot) {
        Ok(Some(save)) => shell.send(StartGame(save.seated(seating))),
        Ok(None) => shell.notify(tr!(text, "slot-is-empty", number = slot.number())),
        Err(error) => {
            let (file, cause) = (words::file(&home.slot_path(slot)), words::store_error(text, &error));
            shell.alert(tr!(text, "slot-unreadable", number = slot.number(), file, cause));
        }
    }
}

fn delete(event: On<DeleteSlot>, home: Res<DataFolder>, mut slots: ResMut<Slots>, mut shell: Shell) {
    if let Err(error) = home.delete_slot(event.0) {
        shell.alert(words::write_failure(shell.text(), &home.slot_path(event.0), &error));
    }
    *slots = Slots::read(&home);
}
