//! Carries out what the player asks of the library.

use std::path::PathBuf;

use super::Session;
use crate::{
    app::{
        Activity, Dialog, Effect, FinderForm, LibraryChange, LibraryCommand, LibraryJob, PathPurpose, Screen, Study,
        StudyCommand, Tab,
        study::{AfterSaving, StudyStart},
    },
    library::SourceId,
    records::Record,
    rules::Point,
};

impl Session {
    pub(super) fn command_library(&mut self, command: LibraryCommand) {
        match command {
            LibraryCommand::ChooseFiles => self.ask_path(PathPurpose::AddFiles),
            LibraryCommand::ChooseFolder => self.ask_path(PathPurpose::AddFolder),
            LibraryCommand::CancelImport => {
                if self.library.changes.cancel() {
                    self.emit(Effect::Library(LibraryJob::CancelImport));
                }
            }
            LibraryCommand::DismissReport => self.library.changes.report = None,
            LibraryCommand::Retry => self.library.outdate(),
            LibraryCommand::Explore => self.explore(),
            LibraryCommand::OtherRules(is_on) => self.library.with_other_rules = is_on,
            LibraryCommand::Find => {
                let on_board = self.study().filter(|_| self.screen() == Screen::Study).map(Study::position);
                self.library.finder.search.position.take_if(|position| Some(&*position) != on_board.as_ref());
                self.navigation.open(Dialog::Finder);
            }
            LibraryCommand::FindPosition => self.find_position(),
            LibraryCommand::Search(form) => self.library.finder = FinderForm { page: 0, ..*form },
            LibraryCommand::TurnToPage(page) => self.library.finder.page = page,
            LibraryCommand::OpenGame(id) => self.library.game_to_open = Some(id),
        }
    }

    fn explore(&mut self) {
        let blank = self.blank_board();
        if self.screen() == Screen::Study {
            self.change_study(StudyCommand::ShowTab(Tab::Explorer));
            self.go(Screen::Study);
        } else if let Ok(record) = Record::blank(blank.size, blank.rule) {
            self.leave_study(AfterSaving::Open(Box::new(StudyStart::new(record, Tab::Explorer))));
        }
    }

    fn find_position(&mut self) {
        let Some(lookup) = self.lookup() else { return };
        let mut form = FinderForm::default();
        form.search.position = Some(lookup.position);
        form.search.rule = (!lookup.with_other_rules).then_some(lookup.rule);
        form.search.with_unstated_rule = true;
        self.library.finder = form;
        self.navigation.open(Dialog::Finder);
    }

    pub(super) fn add_to_library(&mut self, paths: Vec<PathBuf>) {
        self.library.changes.add(paths);
        if !self.is_in_library_dialog() {
            self.navigation.open(Dialog::Library);
        }
    }

    pub(super) fn remove_from_library(&mut self, source: SourceId) {
        if self.library.changes.is_idle() {
            self.library.changes.activity = Some(Activity::Removing);
            self.library.changes.report = None;
            self.emit(Effect::Library(LibraryJob::Change(LibraryChange::Remove(source))));
        }
    }

    /// Whether the explorer shows this move.
    pub(super) fn is_explorers_move(&self, point: Point) -> bool {
        let next = self.exploration().map_or(&[][..], |exploration| &exploration.next);
        next.iter().any(|next| next.point == point || next.twins.contains(&point))
    }
}
