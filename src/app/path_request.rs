//! Asking the player for a path. The request carries what is to be written, as it was when the player asked.

use std::path::{Path, PathBuf};

use super::{
    Source,
    study::{AfterSaving, StudyVersion},
};
use crate::records::{Diagram, Format, Record};

#[derive(Debug, Clone)]
pub(crate) struct PathRequest {
    pub(super) id: u64,
    pub purpose: PathPurpose,
    /// Where the system's dialog starts.
    pub folder: Option<PathBuf>,
    pub suggested_name: Option<String>,
}

#[derive(Debug, Clone)]
pub(crate) enum PathPurpose {
    Open,
    /// A record to merge into the study.
    Merge,
    SaveRecord {
        record: Box<Record>,
        source: Option<Source>,
        sequel: SaveSequel,
    },
    ExportDiagram(Box<Diagram>),
    ChooseGuest,
    /// These two are for the library.
    AddFiles,
    AddFolder,
}

/// What follows from a record being saved.
#[derive(Debug, Clone, Default)]
pub(crate) struct SaveSequel {
    /// The study that then counts as saved.
    pub study: Option<StudyVersion>,
    pub then: Option<AfterSaving>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum PathAnswer {
    /// From the system's dialog, which has asked before choosing a file that exists.
    Picked(PathBuf),
    /// Only for [`PathPurpose::AddFiles`].
    PickedSeveral(Vec<PathBuf>),
    Typed(String),
    Cancelled,
    /// The system has no dialog to show.
    NoDialog,
}

/// The game's own prompt, which stands behind the system's dialog and takes a typed path.
#[derive(Debug, Clone)]
pub(crate) struct PathPrompt {
    pub request: PathRequest,
    pub typed: String,
    pub has_system_dialog: bool,
}

impl PathPurpose {
    /// The name that will be used: with the usual extension if it has none that fits.
    pub(super) fn complete(&self, path: &Path) -> PathBuf {
        let is_png = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        match self {
            Self::SaveRecord { .. } if Format::of(path).is_none() => path.with_added_extension("sgf"),
            Self::ExportDiagram(_) if !is_png => path.with_added_extension("png"),
            _ => path.to_owned(),
        }
    }
}
