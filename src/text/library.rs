//! What the library holds, how adding to it went, and why it cannot be read.

use super::{Text, file, file_name, tr};
use crate::{
    app::{Cause, FileError, ImportReport},
    library::{SourceId, SourceSummary},
};

impl Text {
    pub fn library_failure(&self, error: &FileError) -> String {
        let failure = tr!(self, "library-failed", file = file(&error.path), cause = self.cause(&error.cause));
        match error.cause {
            Cause::Damaged(_) => format!("{failure}\n{}", tr!(self, "library-failed.damaged")),
            Cause::Newer(_) => format!("{failure}\n{}", tr!(self, "library-failed.newer")),
            _ => failure,
        }
    }

    pub fn source_size(&self, source: &SourceSummary) -> String {
        match source.id {
            SourceId::Collection(_) => tr!(self, "games-all", all = source.count),
            SourceId::Book(_) => tr!(self, "library-book", count = source.count),
        }
    }

    /// One sentence for each thing that happened.
    pub fn import_report(&self, report: &ImportReport) -> Vec<String> {
        let mut sentences = Vec::new();
        if report.is_cancelled {
            sentences.push(tr!(self, "import-report.cancelled"));
        }
        if report.new_games > 0 {
            sentences.push(tr!(self, "import-report.games", count = report.new_games));
        }
        if report.new_books > 0 {
            sentences.push(tr!(self, "import-report.books", count = report.new_books, positions = report.positions));
        }
        if report.new_games + report.new_books == 0 {
            sentences.push(tr!(self, "import-report.nothing"));
        }
        if report.known_games > 0 {
            sentences.push(tr!(self, "import-report.known-games", count = report.known_games));
        }
        if report.known_books > 0 {
            sentences.push(tr!(self, "import-report.known-books", count = report.known_books));
        }
        if report.corrected_games > 0 {
            sentences.push(tr!(self, "import-report.corrected", count = report.corrected_games));
        }
        if report.replaced_books > 0 {
            sentences.push(tr!(self, "import-report.replaced", count = report.replaced_books));
        }
        if !report.skipped.is_empty() {
            sentences.push(tr!(self, "import-report.skipped", count = report.skipped.len()));
        }
        sentences
    }

    /// A line that names a file and one that says what was wrong with it. The skipped files count first, and then the
    /// irregular ones.
    pub fn import_problem(&self, report: &ImportReport, index: usize) -> Option<[String; 2]> {
        if let Some(error) = report.skipped.get(index) {
            let reason = tr!(self, "import-skipped.reason", cause = self.cause(&error.cause));
            return Some([tr!(self, "import-skipped", file = file_name(&error.path)), reason]);
        }
        let (path, warning) = report.irregular.get(index - report.skipped.len())?;
        Some([tr!(self, "import-irregular", file = file_name(path)), self.warning(warning)])
    }
}
