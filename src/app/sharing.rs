//! Handing a game or a position to another program.

use crate::records::{Diagram, NodeId, Record};

/// What the player is about to copy or export, as it was when they asked.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct ShareForm {
    pub record: Box<Record>,
    /// The position on the board.
    place: NodeId,
    /// The whole game is meant, and not only the way to that position.
    pub is_whole: bool,
    pub has_caption: bool,
    pub is_cropped: bool,
}

/// What goes on the clipboard.
#[derive(Debug, Clone)]
pub(crate) enum Clipping {
    /// It is written out apart, since a large library takes seconds.
    Sgf(Box<Record>),
    Text(String),
    Picture(Box<Diagram>),
}

impl ShareForm {
    pub fn new(record: Record, place: NodeId) -> Self {
        let has_names = !record.details.black.is_empty() || !record.details.white.is_empty();
        let is_whole = place == record.end() || record.view(place).board.stones().next().is_none();
        Self { record: Box::new(record), place, is_whole, has_caption: has_names, is_cropped: false }
    }

    /// Whether the position and the whole game differ.
    pub fn has_choice(&self) -> bool {
        self.place != self.record.end()
    }

    pub fn chosen(&self) -> Record {
        if self.is_whole { (*self.record).clone() } else { self.record.line_to(self.place) }
    }
}
