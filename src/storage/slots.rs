//! The six slots and their thumbnails.

use std::path::PathBuf;

use super::{
    Home,
    document::Document,
    files::{remove, write_atomically},
};
use crate::{
    app::{Cause, FileError, Save, Slot, SlotContents, Slots},
    records::read_bytes,
    rules::Board,
};

impl Home {
    fn thumbnail_path(&self, slot: Slot) -> PathBuf {
        self.slot_path(slot).with_extension("png")
    }

    pub(super) fn read_slots(&self) -> Slots {
        Slots::from_fn(|slot| match self.load_slot(slot) {
            Ok(None) => SlotContents::Empty,
            Ok(Some(save)) => {
                let thumbnail = read_bytes(&self.thumbnail_path(slot)).ok().map(Into::into);
                SlotContents::Game { save: Box::new(save), thumbnail }
            }
            Err(error) => SlotContents::Unreadable(error),
        })
    }

    pub(super) fn load_slot(&self, slot: Slot) -> Result<Option<Save>, FileError> {
        let path = self.slot_path(slot);
        Save::read(&path).map_err(|cause| cause.at(path))
    }

    /// The old thumbnail goes first: a missing one is drawn again, but a stale one would not be noticed.
    pub(super) fn save_slot(&self, slot: Slot, save: &Save) -> Result<(), FileError> {
        let path = self.slot_path(slot);
        if !self.shows(slot, save.state().board()) {
            remove(&self.thumbnail_path(slot)).ok();
        }
        save.write(&path).map_err(|cause| cause.at(path))
    }

    pub(super) fn delete_slot(&self, slot: Slot) -> Result<(), FileError> {
        let path = self.slot_path(slot);
        remove(&self.thumbnail_path(slot)).ok();
        remove(&path).map_err(|error| Cause::from(error).at(path))
    }

    pub(super) fn save_thumbnail(&self, slot: Slot, board: &Board, png: &[u8]) {
        if self.shows(slot, board) {
            write_atomically(&self.thumbnail_path(slot), png).ok();
        }
    }

    fn shows(&self, slot: Slot, board: &Board) -> bool {
        matches!(self.load_slot(slot), Ok(Some(save)) if save.state().board() == board)
    }
}
