//! The questions that the session has for the library, and what it does with the reports.

use super::Session;
use crate::{
    app::{
        Dialog, Effect, FileError, ImportReport, LibraryAnswer, LibraryJob, LibraryQuery, LibraryQuestion,
        LibraryReport, Message, Notice, Tab,
    },
    library::{Exploration, Lookup},
    records::Record,
};

impl Session {
    /// Call it after any change. It does nothing unless something of the library is in view, or waits to be added.
    pub fn consult_library(&mut self) {
        if let Some(change) = self.library.changes.next_import() {
            self.emit(Effect::Library(LibraryJob::Change(change)));
        }
        let wanted = self.library_queries();
        if let Some(question) = self.library.next_question(wanted) {
            self.emit(Effect::Library(LibraryJob::Ask(Box::new(question))));
        }
    }

    /// What the explorer is about, if it is on the screen.
    pub fn lookup(&self) -> Option<Lookup> {
        let study = self.study_on_tab(Tab::Explorer)?;
        let with_other_rules = self.library.with_other_rules;
        let among = self.library.among.clone();
        Some(Lookup { position: study.position(), rule: study.record().rule, with_other_rules, among })
    }

    /// What the library knows of the position in the explorer, once it has answered.
    pub fn exploration(&self) -> Option<&Exploration> {
        let (lookup, exploration) = self.library.exploration()?;
        (self.lookup().as_ref() == Some(lookup)).then_some(exploration)
    }

    pub(super) fn is_finding(&self) -> bool {
        self.dialogs().iter().any(|dialog| matches!(dialog, Dialog::Finder))
    }

    pub(super) fn is_in_library_dialog(&self) -> bool {
        self.dialogs().iter().any(|dialog| matches!(dialog, Dialog::Library))
    }

    /// The most urgent first.
    fn library_queries(&self) -> Vec<LibraryQuery> {
        let mut queries = Vec::new();
        queries.extend(self.library.game_to_open.map(LibraryQuery::Game));
        if self.is_finding() {
            let form = self.library.finder();
            queries.push(LibraryQuery::Find(form.whole_search(), form.range()));
        }
        queries.extend(self.lookup().map(LibraryQuery::Explore));
        if !queries.is_empty() || self.is_in_library_dialog() {
            queries.push(LibraryQuery::Contents);
        }
        if let Some(study) = self.study_on_tab(Tab::Analysis) {
            queries.push(LibraryQuery::Recall(study.position(), study.record().rule));
        }
        queries
    }

    /// It gives a game that the player has waited for.
    fn take_library_answer(
        &mut self,
        question: LibraryQuestion,
        result: Result<LibraryAnswer, FileError>,
    ) -> Option<Record> {
        self.library.end_question();
        if !self.library_queries().contains(&question.query) {
            return None;
        }
        if !matches!(question.query, LibraryQuery::Game(_)) {
            self.library.keep(question, result);
            return None;
        }
        self.library.game_to_open = None;
        match result {
            Ok(LibraryAnswer::Game(Some(record))) => return Some(record),
            Ok(_) => self.notify(Notice::LibraryGameGone),
            Err(error) => self.alert(Message::LibraryFailed(error)),
        }
        self.library.outdate();
        None
    }

    pub fn take_library_report(&mut self, report: LibraryReport) {
        match report {
            LibraryReport::Answered(question, result) => {
                if let Some(record) = self.take_library_answer(*question, result) {
                    self.visit_game(record);
                }
            }
            LibraryReport::Progress(progress) => self.library.changes.set_progress(progress),
            LibraryReport::Changed(result) => {
                self.library.changes.activity = None;
                self.library.outdate();
                match result {
                    Ok(Some(report)) => self.take_import_report(report),
                    Ok(None) => {}
                    Err(error) => self.alert(Message::LibraryFailed(error)),
                }
            }
        }
    }

    fn take_import_report(&mut self, report: ImportReport) {
        self.library.changes.add_report(report);
        if self.library.changes.is_idle()
            && !self.is_in_library_dialog()
            && let Some(whole) = self.library.report()
        {
            self.notify(Notice::ImportEnded { skipped: whole.skipped.len(), is_cancelled: whole.is_cancelled });
        }
    }
}
