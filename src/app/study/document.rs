//! A record as a document: its edits, their undoing, and whether they are saved.

use std::time::Duration;

use crate::{
    app::{Rewind, undo::UndoStack},
    records::{NodeId, Record},
};

/// After a pause this long, more typing is a new step to undo.
const TYPING_PAUSE: Duration = Duration::from_secs(1);

/// Text that is edited a key at a time.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Field {
    Comment(NodeId),
    Details,
}

/// A record shares what it has not changed with its clones, so a snapshot is cheap.
#[derive(Debug, Clone)]
struct Snapshot {
    record: Record,
    /// No two different snapshots have the same.
    revision: u64,
    /// The edit that made it.
    edit: Edit,
}

#[derive(Debug, Clone, Copy, Default)]
struct Edit {
    place_before: NodeId,
    place_after: NodeId,
    field: Option<Field>,
}

#[derive(Debug)]
pub(super) struct Document {
    present: Snapshot,
    undo: UndoStack<Snapshot>,
    last_revision: u64,
    /// `None` if no state of it is known to be in its file.
    saved_revision: Option<u64>,
    /// Other revisions that are not worth saving.
    unedited_revisions: Vec<u64>,
    /// When the present snapshot was last typed into, as long as more typing may join it.
    typed_at: Option<Duration>,
}

impl Document {
    pub fn new(record: Record, is_saved: bool) -> Self {
        Self {
            present: Snapshot { record, revision: 0, edit: Edit::default() },
            undo: UndoStack::default(),
            last_revision: 0,
            saved_revision: is_saved.then_some(0),
            unedited_revisions: Vec::new(),
            typed_at: None,
        }
    }

    pub fn record(&self) -> &Record {
        &self.present.record
    }

    pub fn revision(&self) -> u64 {
        self.present.revision
    }

    pub fn is_edited(&self) -> bool {
        self.saved_revision != Some(self.revision()) && !self.unedited_revisions.contains(&self.revision())
    }

    pub fn count_as_unedited(&mut self) {
        if self.is_edited() {
            self.unedited_revisions.push(self.revision());
        }
    }

    /// Says which revision its file has now, if it has any whole.
    pub fn set_saved(&mut self, revision: Option<u64>) {
        self.saved_revision = revision;
        self.unedited_revisions.clear();
        self.typed_at = None;
    }

    /// Makes one change at `place`. `change` gives the place to be at afterwards, and so does this.
    pub fn edit(&mut self, place: NodeId, change: impl FnOnce(&mut Record) -> NodeId) -> NodeId {
        let mut record = self.record().clone();
        let place_after = change(&mut record);
        if record != *self.record() {
            self.undo.push(self.present.clone());
            self.set(record, Edit { place_before: place, place_after, field: None });
            self.typed_at = None;
        }
        place_after
    }

    /// Changes a field. Keys that follow each other closely are undone together.
    pub fn type_into(&mut self, field: Field, place: NodeId, time: Duration, change: impl FnOnce(&mut Record)) {
        let is_recent = self.typed_at.is_some_and(|last| time < last + TYPING_PAUSE);
        if !is_recent || self.present.edit.field != Some(field) {
            self.undo.push(self.present.clone());
        }
        let mut record = self.record().clone();
        change(&mut record);
        self.set(record, Edit { place_before: place, place_after: place, field: Some(field) });
        self.typed_at = Some(time);
    }

    pub fn can_rewind(&self, rewind: Rewind) -> bool {
        self.undo.peek(rewind).is_some()
    }

    /// The field that a step would change, if it would change one.
    pub fn field_to_rewind(&self, rewind: Rewind) -> Option<Field> {
        self.edit_to_rewind(rewind)?.field
    }

    /// It gives the place of the change, if there was one to undo or redo.
    pub fn rewind(&mut self, rewind: Rewind) -> Option<NodeId> {
        let edit = self.edit_to_rewind(rewind)?;
        self.undo.step(rewind, &mut self.present);
        self.typed_at = None;
        Some(match rewind {
            Rewind::Undo => edit.place_before,
            Rewind::Redo => edit.place_after,
        })
    }

    fn edit_to_rewind(&self, rewind: Rewind) -> Option<Edit> {
        let neighbour = self.undo.peek(rewind)?;
        Some(match rewind {
            Rewind::Undo => self.present.edit,
            Rewind::Redo => neighbour.edit,
        })
    }

    fn set(&mut self, record: Record, edit: Edit) {
        self.last_revision += 1;
        self.present = Snapshot { record, revision: self.last_revision, edit };
    }
}
