//! A visit to a game of the library. The study that was on the board waits behind it, with any unsaved changes.

use super::{Session, state::Visit};
use crate::{
    app::{
        Dialog, Screen, Study, StudyCommand, Tab,
        study::{AfterSaving, GameVisit, StudyStart},
    },
    library::place_in,
    records::{Record, Transform},
};

impl Session {
    /// It opens at the position that it was found by, turned as that is.
    pub(super) fn visit_game(&mut self, mut record: Record) {
        let is_from_finder = self.is_finding();
        let position = if is_from_finder {
            self.library.finder().search.position.clone()
        } else {
            let Some(lookup) = self.lookup() else { return };
            Some(lookup.position)
        };
        if let Some(study) = self.study().filter(|_| position.is_some() && record.rule_is_assumed) {
            record.rule = study.record().rule;
        }
        let mut place = None;
        if let Some((node, symmetry)) = position.and_then(|position| place_in(&record, &position)) {
            record = record.transformed(Transform::Turn(symmetry)).unwrap_or(record);
            place = Some(node);
        }
        let then = AfterSaving::Visit(Box::new(GameVisit { record, place, is_from_finder }));
        // A game that is being visited gives way to the next, so the way back is never more than one step.
        if self.visit.is_some() { self.leave_study(then) } else { self.leave_study_at_once(then) }
    }

    pub(super) fn start_visit(&mut self, GameVisit { record, place, is_from_finder }: GameVisit) {
        // Its draft is kept for as long as it waits, so that must be the latest.
        self.autosave_study();
        let from = self.screen();
        let visit = self.visit.get_or_insert_with(|| Visit { behind: self.study.take(), from, is_from_finder });
        visit.is_from_finder |= is_from_finder;
        if from != Screen::Study {
            visit.from = from;
        }
        self.study = Some(Study::new(self.new_id(), StudyStart::new(record, Tab::Moves)));
        self.find_kept_review();
        if let Some(node) = place {
            self.change_study(StudyCommand::GoTo(node));
        }
        self.go(Screen::Study);
    }

    /// Goes back to where the player was.
    pub(super) fn end_visit(&mut self) {
        let Some(visit) = self.visit.take() else { return };
        self.study = visit.behind;
        self.go(visit.from);
        if visit.is_from_finder {
            self.navigation.open(Dialog::Finder);
        }
    }

    /// The one on the board, and the one that waits behind a visit.
    pub(super) fn studies_mut(&mut self) -> impl Iterator<Item = &mut Study> {
        let behind_visit = self.visit.as_mut().and_then(|visit| visit.behind.as_mut());
        self.study.iter_mut().chain(behind_visit)
    }

    /// The study that waits behind a visit, if it has changes that are not saved.
    pub(super) fn edited_behind_visit(&self) -> Option<&Study> {
        self.visit.as_ref()?.behind.as_ref().filter(|study| study.is_edited())
    }
}
