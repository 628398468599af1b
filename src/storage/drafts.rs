//! A study's unsaved changes: `drafts/ID.sgf`, with `ID.ron` beside it.
//!
//! The copy of the game that has the study holds a lock on `ID.lock`. A draft with no lock is left from an earlier run.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    path::{Path, PathBuf},
};

use super::{
    Home,
    document::{Document, DraftNotes},
    files::{age, files_in, make_folder_for, remove, write_atomically},
    opening::open_games,
};
use crate::{
    app::{Cause, Draft, FileError},
    records::{self, LARGEST_FILE, NodeId, Record},
};

pub(super) struct Drafts {
    home: Home,
    locks: HashMap<u64, File>,
}

#[derive(Default)]
pub(super) struct Recovered {
    pub draft: Option<Draft>,
    pub has_moved_others: bool,
}

impl Drafts {
    pub fn new(home: Home) -> Self {
        Self { home, locks: HashMap::new() }
    }

    fn path(&self, id: u64, extension: &str) -> PathBuf {
        self.home.drafts_folder().join(format!("{id:016x}.{extension}"))
    }

    pub fn write(&mut self, draft: &Draft) -> Result<(), FileError> {
        let path = self.path(draft.id, "sgf");
        let text = records::write_sgf(std::slice::from_ref(&draft.record));
        if text.len() as u64 > LARGEST_FILE {
            return Err(Cause::TooLarge(LARGEST_FILE >> 20).at(path));
        }
        make_folder_for(&path).map_err(|error| Cause::from(error).at(&path))?;
        self.lock(draft.id);
        // The notes go first. Without a record they are ignored, and a record without them would forget its file.
        let notes = DraftNotes { source: draft.source.clone(), place: way_to(&draft.record, draft.place) };
        let notes_path = self.path(draft.id, "ron");
        notes.write(&notes_path).map_err(|cause| cause.at(notes_path))?;
        write_atomically(&path, text.as_bytes()).map_err(|error| Cause::from(error).at(path))
    }

    pub fn remove(&mut self, id: u64) -> Result<(), FileError> {
        let path = self.path(id, "sgf");
        remove(&path).map_err(|error| Cause::from(error).at(path))?;
        self.locks.remove(&id);
        for extension in ["ron", "lock"] {
            remove(&self.path(id, extension)).ok();
        }
        Ok(())
    }

    /// Takes over a draft that was left: the newest that has a file of its own, or else the newest.
    /// Only one can be open, so any others go to the player's games, where they forget their files.
    pub fn recover(&mut self, unreadable: &mut Vec<FileError>) -> Recovered {
        let mut left: Vec<u64> = files_in(&self.home.drafts_folder()).filter_map(|path| draft_id(&path)).collect();
        left.retain(|&id| self.lock(id));
        left.sort_by_cached_key(|&id| (self.notes(id).source.is_none(), age(&self.path(id, "sgf"))));
        let mut recovered = Recovered::default();
        for id in left {
            if recovered.draft.is_some() {
                recovered.has_moved_others = true;
                self.move_to_my_games(id);
                continue;
            }
            match self.read(id) {
                Ok(draft) => recovered.draft = Some(draft),
                Err(cause) => unreadable.push(cause.at(self.move_to_my_games(id))),
            }
        }
        recovered
    }

    fn read(&self, id: u64) -> Result<Draft, Cause> {
        let record = open_games(&self.path(id, "sgf"))?.games.swap_remove(0);
        let notes = self.notes(id);
        let place = follow_way(&record, &notes.place);
        Ok(Draft { id, record, source: notes.source, place })
    }

    fn notes(&self, id: u64) -> DraftNotes {
        DraftNotes::read(&self.path(id, "ron")).ok().flatten().unwrap_or_default()
    }

    /// It gives the place where the record now is.
    fn move_to_my_games(&mut self, id: u64) -> PathBuf {
        let from = self.path(id, "sgf");
        let to = self.home.games_folder().join(format!("unsaved-{id:016x}.sgf"));
        if make_folder_for(&to).and_then(|()| fs::rename(&from, &to)).is_err() {
            return from;
        }
        self.remove(id).ok();
        to
    }

    /// It says whether the draft is ours. Where the drive cannot lock, every draft is.
    fn lock(&mut self, id: u64) -> bool {
        if self.locks.contains_key(&id) {
            return true;
        }
        let Ok(file) = File::create(self.path(id, "lock")) else { return true };
        if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
            return false;
        }
        self.locks.insert(id, file);
        true
    }
}

fn draft_id(path: &Path) -> Option<u64> {
    let digits = path.file_name()?.to_str()?.strip_suffix(".sgf").filter(|digits| digits.len() == 16)?;
    u64::from_str_radix(digits, 16).ok()
}

fn way_to(record: &Record, node: NodeId) -> Vec<usize> {
    let path = record.path(node);
    path.windows(2).filter_map(|pair| record.children(pair[0]).position(|child| child == pair[1])).collect()
}

fn follow_way(record: &Record, way: &[usize]) -> NodeId {
    let mut node = NodeId::ROOT;
    for &turn in way {
        let Some(child) = record.children(node).nth(turn) else { break };
        node = child;
    }
    node
}
