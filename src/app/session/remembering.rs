//! The analysis and the library: deep values and proofs go in, and come back when their position does.

use super::Session;
use crate::{
    app::{Effect, Findings, LibraryJob, Tab, library::has_caught_up},
    engine::Topic,
    library::Value,
    thinker::Question,
};

impl Session {
    /// What an earlier analysis found in the analysis tab's position, until the live one is as deep.
    pub fn remembered(&self) -> Option<&Value> {
        let study = self.study_on_tab(Tab::Analysis)?;
        let value = self.library.recalled(&study.position(), study.record().rule)?;
        // A guest's depth is not ours, and a search of some moves says nothing of the others.
        let is_comparable =
            study.analysing_guest(&self.settings).is_none() && study.analysis().filter(&study.problem()).is_empty();
        let is_outdone = match study.findings(&self.settings) {
            Some(Findings::Lines(live)) => is_comparable && has_caught_up(live, value),
            _ => false,
        };
        (study.analysis().topic() == Topic::BestMoves && !is_outdone).then_some(value)
    }

    pub(super) fn remember(&mut self, question: &Question, findings: &Findings, is_finished: bool) {
        if let Question::Analyse(inquiry) = question
            && let Some(value) = self.library.remembering.take(inquiry, findings, is_finished)
        {
            self.emit(Effect::Library(LibraryJob::Remember(Box::new(value))));
            self.library.outdate();
        }
    }
}
