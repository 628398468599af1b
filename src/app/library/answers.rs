//! The latest answer to each kind of query, and the one question that is under way.

use std::mem::discriminant;

use super::{LibraryAnswer, LibraryQuery, LibraryQuestion};
use crate::app::FileError;

#[derive(Debug)]
pub(super) struct Answered {
    pub question: LibraryQuestion,
    pub result: Result<LibraryAnswer, FileError>,
}

/// With one question at a time, fast typing or stepping skips those that nobody waits for any more.
#[derive(Debug, Default)]
pub(super) struct Answers {
    latest: Vec<Answered>,
    revision: u64,
    is_asking: bool,
}

impl Answers {
    /// Everything is asked again when it is next wanted. The answers stand until then.
    pub fn outdate(&mut self) {
        self.revision += 1;
    }

    /// Lets go of the answers of every kind that is not wanted.
    pub fn keep_only(&mut self, wanted: &[LibraryQuery]) {
        self.latest.retain(|old| wanted.iter().any(|query| discriminant(query) == discriminant(&old.question.query)));
    }

    /// The first that has no fresh answer, unless one is under way. It then counts as asked.
    pub fn next_question(&mut self, wanted: Vec<LibraryQuery>) -> Option<LibraryQuestion> {
        if self.is_asking {
            return None;
        }
        let revision = self.revision;
        let mut questions = wanted.into_iter().map(|query| LibraryQuestion { query, revision });
        let question = questions.find(|question| self.latest.iter().all(|old| old.question != *question))?;
        self.is_asking = true;
        Some(question)
    }

    /// The question under way has had its answer.
    pub fn end_question(&mut self) {
        self.is_asking = false;
    }

    pub fn keep(&mut self, answered: Answered) {
        self.latest.retain(|old| discriminant(&old.question.query) != discriminant(&answered.question.query));
        self.latest.push(answered);
    }

    pub fn good(&self) -> impl Iterator<Item = (&LibraryQuery, &LibraryAnswer)> {
        self.latest.iter().filter_map(|old| Some((&old.question.query, old.result.as_ref().ok()?)))
    }

    pub fn failure(&self) -> Option<&FileError> {
        self.latest.iter().find_map(|old| old.result.as_ref().err())
    }
}
