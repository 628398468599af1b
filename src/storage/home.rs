//! The data folder, and where each thing lives in it.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use super::{
    document::{Autosave, Document},
    files::sweep,
};
use crate::{
    app::{Cause, FileError, Profiles, ProgressByProfile, Settings, Slot, Statistics, StudyPreferences},
    rules::Setup,
};

#[derive(Debug, Clone)]
pub(crate) struct Home(PathBuf);

/// A document of which the data folder has one.
pub(super) trait Single: Document {
    const FILE: &str;
}

impl Single for Autosave {
    const FILE: &str = "autosave.ron";
}

impl Single for Settings {
    const FILE: &str = "settings.ron";
}

impl Single for Statistics {
    const FILE: &str = "statistics.ron";
}

impl Single for Profiles {
    const FILE: &str = "profiles.ron";
}

impl Single for ProgressByProfile {
    const FILE: &str = "progress.ron";
}

impl Single for StudyPreferences {
    const FILE: &str = "study.ron";
}

impl Single for Setup {
    const FILE: &str = "editor.ron";
}

impl Home {
    /// `$TENGEN_HOME`, or else the platform's folder for a program's data.
    pub fn locate() -> Self {
        let chosen = std::env::var_os("TENGEN_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::ProjectDirs::from("", "", "Tengen")?.data_dir().to_owned());
        Self::at(chosen.or_else(usual).unwrap_or_else(|| "tengen-data".into()))
    }

    pub fn at(folder: PathBuf) -> Self {
        Self(std::path::absolute(&folder).unwrap_or(folder))
    }

    pub fn folder(&self) -> &Path {
        &self.0
    }

    pub fn log_path(&self) -> PathBuf {
        self.0.join("tengen.log")
    }

    pub fn library_path(&self) -> PathBuf {
        self.0.join("library.sqlite")
    }

    pub fn games_folder(&self) -> PathBuf {
        self.0.join("games")
    }

    pub(super) fn drafts_folder(&self) -> PathBuf {
        self.0.join("drafts")
    }

    pub(super) fn reviews_folder(&self) -> PathBuf {
        self.0.join("reviews")
    }

    pub(super) fn unfinished_folder(&self) -> PathBuf {
        self.0.join("unfinished")
    }

    fn slots_folder(&self) -> PathBuf {
        self.0.join("slots")
    }

    pub(super) fn slot_path(&self, slot: Slot) -> PathBuf {
        self.slots_folder().join(format!("{}.ron", slot.number()))
    }

    pub(super) fn path_of<T: Single>(&self) -> PathBuf {
        self.0.join(T::FILE)
    }

    pub(super) fn load<T: Single>(&self) -> Result<Option<T>, FileError> {
        let path = self.path_of::<T>();
        T::read(&path).map_err(|cause| cause.at(path))
    }

    /// Makes a document from the one that is now on disk, in turn with any other copy of the game, and writes it.
    /// A file in its place that is damaged or newer is first moved aside, so that it is not lost.
    pub(super) fn replace<T: Single>(
        &self,
        make: impl FnOnce(Option<T>) -> Result<T, FileError>,
    ) -> Result<T, FileError> {
        let path = self.path_of::<T>();
        let _turn = self.take_turn().map_err(|error| Cause::from(error).at(&path))?;
        let old = match self.load::<T>() {
            Ok(old) => old,
            Err(error) if matches!(error.cause, Cause::Io(..)) => return Err(error),
            Err(_) => {
                move_aside(&path).map_err(|error| Cause::from(error).at(&path))?;
                None
            }
        };
        let document = make(old)?;
        document.write(&path).map_err(|cause| cause.at(&path))?;
        Ok(document)
    }

    /// The same for a change to a document that starts out empty.
    pub(super) fn update<T: Single + Default>(&self, change: impl FnOnce(&mut T)) -> Result<T, FileError> {
        self.replace(|old| {
            let mut document = old.unwrap_or_default();
            change(&mut document);
            Ok(document)
        })
    }

    /// Other copies of the game wait for as long as this file is open.
    fn take_turn(&self) -> std::io::Result<File> {
        fs::create_dir_all(&self.0)?;
        let lock = File::create(self.0.join(".lock"))?;
        // Some network drives cannot lock; the write is still whole.
        lock.lock().ok();
        Ok(lock)
    }

    /// Removes the temporary files that a killed writer left.
    pub(super) fn sweep(&self) {
        let is_ours = |original: &str, _: &str| [".ron", ".png", ".sgf"].iter().any(|kind| original.ends_with(kind));
        let folders = [
            self.0.clone(),
            self.slots_folder(),
            self.games_folder(),
            self.unfinished_folder(),
            self.drafts_folder(),
            self.reviews_folder(),
        ];
        for folder in folders {
            sweep(&folder, is_ours);
        }
    }
}

fn move_aside(path: &Path) -> std::io::Result<()> {
    let mut names = (1..10_000).map(|number| path.with_added_extension(format!("kept-{number}")));
    fs::rename(path, names.find(|name| !name.exists()).unwrap_or_default())
}
