//! Carries out what the player asks of the library.

use std::path::PathBuf;

use super::Session;
use crate::{
    app::{
        Activity, BlankBoard, Dialog, Effect, FinderForm, LibraryChange, LibraryCommand, LibraryJob, PathPurpose,
        Screen, Study, StudyCommand, Tab, study::StudyStart,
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
            LibraryCommand::ExploreFound => self.explore_found(),
            LibraryCommand::ExploreAll => self.library.among = None,
            LibraryCommand::OtherRules(is_on) => self.library.with_other_rules = is_on,
            LibraryCommand::Find => {
                let on_board = self.study_on_screen().map(Study::position);
                self.library.finder.search.position.take_if(|position| Some(&*position) != on_board.as_ref());
                self.navigation.open(Dialog::Finder);
            }
            LibraryCommand::FindPosition => self.find_position(),
            LibraryCommand::Search(form) => self.library.finder = FinderForm { page: 0, ..*form },
            LibraryCommand::TurnToPage(page) => self.library.finder.page = page,
            LibraryCommand::OpenGame(id) => self.library.game_to_open = Some(id),
        }
    }

    /// As `fallback`, but with the rule and the size that most of the library's games have.
    fn usual_board(&self, fallback: BlankBoard) -> BlankBoard {
        let Some(contents) = self.library.contents() else { return fallback };
        BlankBoard {
            rule: contents.usual_rule.unwrap_or(fallback.rule),
            size: contents.usual_size.unwrap_or(fallback.size),
        }
    }

    fn explore(&mut self) {
        self.library.among = None;
        let Some(study) = self.study_on_screen() else {
            return self.explore_blank_board(self.usual_board(self.blank_board()));
        };
        let present = BlankBoard { rule: study.record().rule, size: study.record().size() };
        let usual = self.usual_board(present);
        if study.is_still_blank() && usual != present {
            self.explore_blank_board(usual);
        } else {
            self.explore_study();
        }
    }

    fn explore_found(&mut self) {
        let rule = if let Some(study) = self.study_on_screen() {
            let rule = study.record().rule;
            self.explore_study();
            rule
        } else {
            let mut board = self.usual_board(self.blank_board());
            board.rule = self.library.finder.search.rule.unwrap_or(board.rule);
            self.explore_blank_board(board);
            board.rule
        };
        let among = self.library.finder.restriction(rule);
        // A search for another rule than the board's would otherwise count nothing.
        self.library.with_other_rules |= among.as_ref().is_some_and(|search| search.rule.is_some());
        self.library.among = among.map(Box::new);
    }

    fn explore_study(&mut self) {
        self.change_study(StudyCommand::ShowTab(Tab::Explorer));
        self.go(Screen::Study);
    }

    fn explore_blank_board(&mut self, board: BlankBoard) {
        if let Ok(record) = Record::blank(board.size, board.rule) {
            self.open_study(StudyStart::new(record, Tab::Explorer));
        }
    }

    fn find_position(&mut self) {
        let Some(lookup) = self.lookup() else { return };
        self.library.finder = FinderForm::of_lookup(lookup);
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
