//! The data folder, and where each thing lives in it.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    time::Duration,
};

use jiff::Timestamp;

use super::{Document, Kept, Save, StoreError, write_atomically};
use crate::records::{Format, Record, write};

/// One of the six places to save a game.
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

#[derive(Debug, Clone)]
pub(crate) struct Home(PathBuf);

impl Home {
    /// `$TENGEN_HOME`, or else the platform's folder for a program's data.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("TENGEN_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "Tengen")?.data_dir().to_owned());
        Self::at(chosen.or_else(usual).unwrap_or_else(|| "tengen-data".into()))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self(folder)
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn path_of<T: Kept>(&self) -> PathBuf {
        self.0.join(T::FILE)
    }

    pub fn load<T: Kept>(&self) -> Result<Option<T>, StoreError> {
        T::read(&self.path_of::<T>())
    }

    /// Writes a document. A file in its place that cannot be read is first moved aside, so that it is not lost.
    pub fn store<T: Kept>(&self, document: &T) -> io::Result<()> {
        let path = self.path_of::<T>();
        match self.load::<T>() {
            Ok(_) => {}
            Err(StoreError::Io(error)) => return Err(error),
            Err(_) => {
                let names = (1..).map(|number| path.with_added_extension(format!("kept-{number}")));
                fs::rename(&path, names.take(10_000).find(|name| !name.exists()).unwrap_or_default())?;
            }
        }
        document.write(&path)
    }

    /// Changes a document as it now is on disk, in turn with any other copy of the game.
    pub fn update<T: Kept + Default>(&self, change: impl FnOnce(&mut T)) -> io::Result<T> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join(".lock"))?;
        // Some network drives cannot lock; the write is still whole.
        lock.lock().ok();
        let mut document = self.load().ok().flatten().unwrap_or_default();
        change(&mut document);
        self.store(&document).map(|()| document)
    }

    pub fn slot_path(&self, slot: Slot) -> PathBuf {
        self.0.join("slots").join(format!("{}.ron", slot.0))
    }

    pub fn thumbnail_path(&self, slot: Slot) -> PathBuf {
        self.slot_path(slot).with_extension("png")
    }

    pub fn load_slot(&self, slot: Slot) -> Result<Option<Save>, StoreError> {
        Save::read(&self.slot_path(slot))
    }

    /// The old thumbnail goes first: a missing one is drawn again, but a stale one would not be noticed.
    pub fn save_slot(&self, slot: Slot, save: &Save) -> io::Result<()> {
        fs::remove_file(self.thumbnail_path(slot)).ok();
        save.write(&self.slot_path(slot))
    }

    pub fn delete_slot(&self, slot: Slot) -> io::Result<()> {
        fs::remove_file(self.thumbnail_path(slot)).ok();
        fs::remove_file(self.slot_path(slot))
    }

    /// Keeps a game as SGF. One with the same start and id is replaced.
    pub fn keep_game(&self, record: &Record, started_at: Timestamp, id: u64) -> io::Result<()> {
        let folder = self.0.join("games");
        let name = format!("{}-{:08x}.sgf", started_at.strftime("%Y%m%d-%H%M%S"), id as u32);
        fs::create_dir_all(&folder)?;
        write_atomically(&folder.join(name), write(std::slice::from_ref(record), Format::Sgf).0.as_bytes())
    }

    /// The kept games, newest first.
    pub fn kept_games(&self) -> Vec<PathBuf> {
        let mut paths: Vec<PathBuf> = files(&self.0.join("games")).filter(|path| Format::of(path).is_some()).collect();
        paths.sort_by(|a, b| b.cmp(a));
        paths
    }

    /// Removes the temporary files that a killed writer leaves, which are named as in `.1.ron.XXXXXX`.
    pub fn sweep(&self) {
        let is_old = |path: &Path| {
            fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()?.checked_sub(Duration::from_secs(600))
        };
        let is_temporary = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            let ours = [".ron.", ".png.", ".sgf."]
                .iter()
                .any(|kind| name.split_once(kind).is_some_and(|(_, tail)| tail.len() == 6));
            name.starts_with('.') && ours
        };
        for path in ["", "slots", "games"].into_iter().flat_map(|folder| files(&self.0.join(folder))) {
            if is_temporary(&path) && is_old(&path).is_some() {
                fs::remove_file(path).ok();
            }
        }
    }
}

fn files(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}
