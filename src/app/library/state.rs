//! What the session holds of the library, and what screens can read of it.

use super::{
    Activity, FinderForm, LibraryAnswer, LibraryQuery, LibraryQuestion,
    answers::{Answered, Answers},
    changes::Changes,
    remembering::Remembering,
};
use crate::{
    app::{FileError, ImportReport},
    library::{Contents, Exploration, Found, GameId, Lookup, Position, Search, Value},
    rules::Rule,
};

#[derive(Debug, Default)]
pub(crate) struct LibraryState {
    answers: Answers,
    pub(in crate::app) changes: Changes,
    pub(in crate::app) remembering: Remembering,
    /// It outlives its dialog, so that coming back from a game finds the search as it was.
    pub(in crate::app) finder: FinderForm,
    pub(in crate::app) with_other_rules: bool,
    /// The search that the explorer is restricted to.
    pub(in crate::app) among: Option<Box<Search>>,
    /// The game that the player waits for.
    pub(in crate::app) game_to_open: Option<GameId>,
}

impl LibraryState {
    /// The latest, with what it is about. For a moment after a move that is the position before.
    pub fn exploration(&self) -> Option<(&Lookup, &Exploration)> {
        self.answers.good().find_map(|answered| match answered {
            (LibraryQuery::Explore(lookup), LibraryAnswer::Exploration(exploration)) => Some((lookup, exploration)),
            _ => None,
        })
    }

    /// The latest page, with the place of its first game.
    pub fn found(&self) -> Option<(usize, &Found)> {
        self.answers.good().find_map(|answered| match answered {
            (LibraryQuery::Find(_, range), LibraryAnswer::Found(found)) => Some((range.start, found)),
            _ => None,
        })
    }

    pub fn contents(&self) -> Option<&Contents> {
        self.answers.good().find_map(|(_, answer)| match answer {
            LibraryAnswer::Contents(contents) => Some(contents),
            _ => None,
        })
    }

    pub(in crate::app) fn recalled(&self, position: &Position, rule: Rule) -> Option<&Value> {
        self.answers.good().find_map(|answered| match answered {
            (LibraryQuery::Recall(of, under), LibraryAnswer::Value(value)) if of == position && *under == rule => {
                value.as_ref()
            }
            _ => None,
        })
    }

    /// Why the library cannot be read.
    pub fn failure(&self) -> Option<&FileError> {
        self.answers.failure()
    }

    pub fn activity(&self) -> Option<&Activity> {
        self.changes.activity.as_ref()
    }

    pub fn report(&self) -> Option<&ImportReport> {
        self.changes.report.as_ref()
    }

    pub fn finder(&self) -> &FinderForm {
        &self.finder
    }

    /// The library or the player's own games may have changed.
    pub(in crate::app) fn outdate(&mut self) {
        self.answers.outdate();
    }

    pub(in crate::app) fn next_question(&mut self, wanted: Vec<LibraryQuery>) -> Option<LibraryQuestion> {
        self.answers.keep_only(&wanted);
        if wanted.is_empty() {
            // Nobody follows what changes while the library is out of sight.
            self.answers.outdate();
        }
        self.answers.next_question(wanted)
    }

    pub(in crate::app) fn end_question(&mut self) {
        self.answers.end_question();
    }

    pub(in crate::app) fn keep(&mut self, question: LibraryQuestion, result: Result<LibraryAnswer, FileError>) {
        if let Ok(LibraryAnswer::Found(found)) = &result {
            self.finder.page = self.finder.page.min(FinderForm::last_page(found.count));
        }
        self.answers.keep(Answered { question, result });
    }
}
