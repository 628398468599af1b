//! Opening, changing and leaving the study.

use super::{Session, state::WayBack};
use crate::app::{
    Confirmation, DiskRequest, Match, Notice, Objection, Refused, Rewind, Screen, Sound, Study, StudyCommand,
    study::{AfterSaving, StudyStart},
};

impl Session {
    /// Deleting more than one move is asked about first.
    pub(super) fn command_study(&mut self, command: StudyCommand) {
        let Some(study) = &self.study else { return };
        let line = study.line();
        let is_untouched = study.source().is_none() && !study.is_edited();
        match command {
            StudyCommand::Delete if line.index() > 0 && line.index() < line.last_index() => {
                self.ask(Confirmation::DeleteMoves);
            }
            StudyCommand::Rewind(Rewind::Undo) if !study.can_rewind(Rewind::Undo) => self.notify(Notice::NothingToUndo),
            StudyCommand::AddLines(lines) if !lines.are_new(study.record(), study.branch_point()) => {
                self.notify(Notice::LinesAlreadyThere);
            }
            StudyCommand::AddLines(_) => {
                self.change_study(command);
                self.notify(Notice::LinesAdded);
            }
            StudyCommand::AddNotedMoves(_) => {
                let before = study.version();
                self.change_study(command);
                let is_changed = self.study().is_some_and(|study| study.version() != before);
                self.notify(if is_changed { Notice::LinesAdded } else { Notice::LinesAlreadyThere });
            }
            StudyCommand::Annotated(_) => {
                self.change_study(command);
                self.notify(Notice::ReviewWritten);
            }
            StudyCommand::Rule(rule) => {
                let is_only_looking = is_untouched && study.began_blank();
                self.remember_rule(rule);
                self.change_study(command);
                if is_only_looking {
                    self.count_study_as_unedited();
                }
            }
            // Following the library down one line, on a board that is in no file, is only looking.
            StudyCommand::Play(point)
                if is_untouched && line.index() == line.last_index() && self.is_explorers_move(point) =>
            {
                self.change_study(command);
                self.count_study_as_unedited();
            }
            command => self.change_study(command),
        }
    }

    fn count_study_as_unedited(&mut self) {
        if let Some(study) = &mut self.study {
            study.count_as_unedited();
        }
    }

    pub(super) fn change_study(&mut self, command: StudyCommand) {
        let Some(study) = &mut self.study else { return };
        let point = if let StudyCommand::Play(point) = command { Some(point) } else { None };
        let result = study.apply(command, self.now.running);
        self.objection = None;
        match (point, result) {
            (Some(_), Ok(())) => self.sound(Sound::Stone),
            (Some(point), Err(refusal)) => self.object(point, Objection::Refused(Refused::ByRule(refusal))),
            (None, _) => {}
        }
    }

    /// A finished game is studied in its file among the player's games, so that notes on it are saved there.
    pub(super) fn study_record(&mut self, game: &mut Match, start: StudyStart) {
        if self.screen() == Screen::Play {
            game.mark_helped();
            if game.is_over() {
                let save = Box::new(game.save().clone());
                return self.request(DiskRequest::FindKept { save, start: Box::new(start) });
            }
        }
        self.open_study(start);
    }

    /// In place of the present one, once its changes are saved or given up.
    pub(super) fn open_study(&mut self, start: StudyStart) {
        self.leave_study(AfterSaving::Open(Box::new(start)));
    }

    /// Closes the study or opens another, once its changes are saved or given up.
    pub(super) fn leave_study(&mut self, then: AfterSaving) {
        let Some(study) = self.study.as_ref().filter(|study| study.is_edited()) else {
            self.leave_study_at_once(then);
            return;
        };
        if let AfterSaving::Open(next) = &then
            && study.is_of_same_game(next)
        {
            self.change_study(if next.seeks_cause { StudyCommand::SeeWhy } else { StudyCommand::ShowTab(next.tab) });
            self.go(Screen::Study);
            self.notify(Notice::UnsavedChangesShown);
            return;
        }
        // Changes from an earlier run are shown behind the question.
        if self.screen() == Screen::Title {
            self.go(Screen::Study);
        }
        self.ask(Confirmation::UnsavedStudy(then));
    }

    /// Keeps the review that an exercise came from, unless it has changes, which the player has just given up.
    fn set_review_aside(&mut self) {
        if self.screen() == Screen::Practice
            && let WayBack::Review(id) = self.way_back
            && let Some(review) = self.study.take_if(|study| study.version().id == id && !study.is_edited())
        {
            self.way_back = WayBack::SetAside(Box::new(review));
        }
    }

    pub(super) fn leave_study_at_once(&mut self, then: AfterSaving) {
        match then {
            // The study behind a visit is about to go too, so it is its turn to be asked about.
            AfterSaving::Open(_) if self.edited_behind_visit().is_some() => {
                self.study = self.visit.take().and_then(|visit| visit.behind);
                self.leave_study(then);
            }
            AfterSaving::Visit(visit) => self.start_visit(*visit),
            AfterSaving::EndVisit => self.end_visit(),
            AfterSaving::Close if self.visit.is_some() => self.end_visit(),
            AfterSaving::Open(start) => {
                self.visit = None;
                self.set_review_aside();
                self.study = Some(Study::new(self.new_id(), *start));
                self.find_kept_review();
                self.go(Screen::Study);
            }
            AfterSaving::BackToReview => {
                if let WayBack::SetAside(review) = std::mem::take(&mut self.way_back) {
                    self.study = Some(*review);
                }
                self.go(Screen::Study);
            }
            AfterSaving::Close => {
                self.study = None;
                if self.screen() == Screen::Study {
                    self.go(Screen::Title);
                }
            }
        }
    }
}
