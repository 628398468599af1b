//! Adding to the library and removing from it, one thing at a time.

use std::path::PathBuf;

use super::LibraryChange;
use crate::app::{ImportProgress, ImportReport};

#[derive(Debug, Clone, PartialEq)]
pub(crate) enum Activity {
    Importing(ImportProgress),
    Cancelling,
    Removing,
}

#[derive(Debug, Default)]
pub(in crate::app) struct Changes {
    pub activity: Option<Activity>,
    /// Dropped files come one by one, and more may be chosen during an import.
    waiting: Vec<PathBuf>,
    /// Of all that has been added since the library was last idle.
    pub report: Option<ImportReport>,
}

impl Changes {
    pub fn is_idle(&self) -> bool {
        self.activity.is_none() && self.waiting.is_empty()
    }

    pub fn add(&mut self, paths: Vec<PathBuf>) {
        if self.is_idle() {
            self.report = None;
        }
        self.waiting.extend(paths);
    }

    /// What waits to be added, if its turn has come. It then counts as begun.
    pub fn next_import(&mut self) -> Option<LibraryChange> {
        let file = self.waiting.first().filter(|_| self.activity.is_none())?.clone();
        self.activity = Some(Activity::Importing(ImportProgress { file, ..ImportProgress::default() }));
        Some(LibraryChange::Import(std::mem::take(&mut self.waiting)))
    }

    pub fn set_progress(&mut self, progress: ImportProgress) {
        if let Some(Activity::Importing(shown)) = &mut self.activity {
            *shown = progress;
        }
    }

    /// It says whether there was an import to cancel.
    pub fn cancel(&mut self) -> bool {
        self.waiting.clear();
        let is_importing = matches!(self.activity, Some(Activity::Importing(_)));
        if is_importing {
            self.activity = Some(Activity::Cancelling);
        }
        is_importing
    }

    pub fn add_report(&mut self, more: ImportReport) {
        let report = self.report.get_or_insert_default();
        report.new_games += more.new_games;
        report.known_games += more.known_games;
        report.new_books += more.new_books;
        report.positions += more.positions;
        report.known_books += more.known_books;
        report.corrected_games += more.corrected_games;
        report.replaced_books += more.replaced_books;
        report.skipped.extend(more.skipped);
        report.irregular.extend(more.irregular);
        report.is_cancelled |= more.is_cancelled;
    }
}
