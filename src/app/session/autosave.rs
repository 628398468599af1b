//! Gives the writer each new revision of the match and of the study.

use std::time::Duration;

use super::Session;
use crate::app::{Draft, Match, Update, study::StudyVersion};

/// A running clock is written this often, and a stopped one at once.
const CLOCK_INTERVAL: Duration = Duration::from_secs(5);

impl Session {
    /// Call it after any change. It does nothing if there was none.
    pub fn autosave(&mut self, game: &Match) {
        let clock_is_due = !self.is_running(game) || self.now.running >= self.autosaved.at + CLOCK_INTERVAL;
        let clock_has_run = game.save().clocks != self.autosaved.clocks;
        if game.revision() != self.autosaved.match_revision || (clock_has_run && clock_is_due) {
            self.autosave_match(game);
        }
        self.autosave_study();
    }

    pub(super) fn autosave_match(&mut self, game: &Match) {
        self.autosaved.match_revision = game.revision();
        self.autosaved.clocks = game.save().clocks;
        self.autosaved.at = self.now.running;
        self.update(Update::Autosave(Box::new(self.stamped(game))));
    }

    pub(super) fn autosave_study(&mut self) {
        let wanted = self.wanted_draft();
        let written = std::mem::replace(&mut self.autosaved.draft, wanted);
        if wanted == written {
            return;
        }
        if let Some((old, _)) = written
            && wanted.is_none_or(|(new, _)| new.id != old.id)
            && self.edited_behind_visit().is_none_or(|behind| behind.version().id != old.id)
        {
            self.update(Update::DropDraft(old.id));
        }
        if let Some(study) = self.study.as_ref().filter(|study| study.is_edited()) {
            self.update(Update::Draft(Box::new(Draft {
                id: study.version().id,
                record: study.record().clone(),
                source: study.source().cloned(),
                place: study.line().node(),
            })));
        }
    }

    /// What a draft would now be of, if one is needed.
    pub(super) fn wanted_draft(&self) -> Option<(StudyVersion, Option<u64>)> {
        let study = self.study.as_ref().filter(|study| study.is_edited())?;
        Some((study.version(), study.source().map(|source| source.fingerprint)))
    }
}
