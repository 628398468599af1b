//! The six places to save a game.

use std::sync::Arc;

use super::{FileError, Save};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Slot(u8);

impl Slot {
    pub const COUNT: usize = 6;

    pub fn new(number: u8) -> Option<Self> {
        Self::all().find(|slot| slot.0 == number)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT as u8).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn index(self) -> usize {
        usize::from(self.0) - 1
    }
}

#[derive(Debug, Clone, Default)]
pub(crate) enum SlotContents {
    #[default]
    Empty,
    /// The thumbnail is a PNG file.
    Game {
        save: Box<Save>,
        thumbnail: Option<Arc<[u8]>>,
    },
    Unreadable(FileError),
}

/// The slots as they were last read.
#[derive(Debug, Clone, Default)]
pub(crate) struct Slots([SlotContents; Slot::COUNT]);

impl Slots {
    pub fn from_fn(mut read: impl FnMut(Slot) -> SlotContents) -> Self {
        Self(std::array::from_fn(|index| read(Slot(index as u8 + 1))))
    }

    pub fn get(&self, slot: Slot) -> &SlotContents {
        &self.0[slot.index()]
    }
}
