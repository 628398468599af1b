//! Work in progress: `editor.ron`, and the `drafts/ID.ron` beside each draft's record.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::common::{Setup, VERSION};
use crate::{app, records, rules};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Editor {
    version: u32,
    position: Setup,
}

impl From<&rules::Setup> for Editor {
    fn from(position: &rules::Setup) -> Self {
        Self { version: VERSION, position: position.into() }
    }
}

impl From<Editor> for rules::Setup {
    fn from(stored: Editor) -> Self {
        stored.position.into()
    }
}

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Draft {
    version: u32,
    pub source: Option<Source>,
    pub place: Vec<usize>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Source {
    path: PathBuf,
    format: Option<Format>,
    /// By name. A release that does not know it passes over it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    encoding: Option<String>,
    /// Another build may work it out otherwise. Saving then asks first, as if the file had changed.
    fingerprint: u64,
    index: usize,
    games: usize,
}

#[derive(Serialize, Deserialize)]
enum Format {
    Sgf,
    Piskvork,
    MoveList,
    RenLib,
}

impl Draft {
    pub fn new(source: Option<&app::Source>, place: &[usize]) -> Self {
        // RON cannot hold a name that is not Unicode.
        let source = source.filter(|source| source.path.to_str().is_some());
        Self { version: VERSION, source: source.cloned().map(Into::into), place: place.to_vec() }
    }
}

impl From<app::Source> for Source {
    fn from(app::Source { path, format, encoding, fingerprint, index, games }: app::Source) -> Self {
        let format = format.map(|format| match format {
            records::Format::Sgf => Format::Sgf,
            records::Format::Piskvork => Format::Piskvork,
            records::Format::MoveList => Format::MoveList,
            records::Format::RenLib => Format::RenLib,
        });
        let encoding = encoding.map(|encoding| encoding.to_string());
        Self { path, format, encoding, fingerprint, index, games }
    }
}

impl From<Source> for app::Source {
    fn from(Source { path, format, encoding, fingerprint, index, games }: Source) -> Self {
        let format = format.map(|format| match format {
            Format::Sgf => records::Format::Sgf,
            Format::Piskvork => records::Format::Piskvork,
            Format::MoveList => records::Format::MoveList,
            Format::RenLib => records::Format::RenLib,
        });
        let encoding = encoding.and_then(|name| name.parse().ok());
        Self { path, format, encoding, fingerprint, index, games }
    }
}
