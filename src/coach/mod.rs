//! What to tell a player: reasons, hints, reviews, the course and the puzzles. Nothing here draws or has words.
//!
//! The coach calls a position won or lost only when the solver has proved it. Searches gather [`Evidence`], and a
//! [`Reason`] follows from that and the stones with no further search.

mod annotation;
mod assessment;
mod course;
mod evidence;
mod exercise;
mod goal;
mod grade;
mod hint;
mod judgement;
mod mining;
mod mistake;
mod only_defence;
mod opening;
mod opening_search;
mod plan;
mod proof;
mod purpose;
mod puzzle;
mod puzzle_book;
mod quota;
mod reason;
mod record_problem;
mod review;
mod reviewed;
mod row;
mod shape;
mod summary;
#[cfg(test)]
mod tests;
mod threats;

pub(crate) use annotation::annotate;
pub(crate) use assessment::Coach;
pub(crate) use course::{COURSE, Chapter, Part, Task};
pub(crate) use evidence::Evidence;
pub(crate) use exercise::{Answer, Refutation};
pub(crate) use goal::Goal;
pub(crate) use grade::Grade;
pub(crate) use hint::{Hint, Theme};
pub(crate) use judgement::{Judgement, Sight};
pub(crate) use mining::Miner;
pub(crate) use mistake::MistakeKind;
pub(crate) use opening::{OpeningEvidence, OpeningJudgement, OpeningReason};
pub(crate) use plan::{Method, Plan};
pub(crate) use proof::{Continuation, Proof};
pub(crate) use purpose::{Deed, Purpose};
pub(crate) use puzzle::{Puzzle, PuzzleKind};
pub(crate) use puzzle_book::{PuzzleChapter, PuzzleTheme};
pub(crate) use reason::Reason;
pub(crate) use review::{explain, review_key};
pub(crate) use reviewed::{Finding, Reviewed, Verdict};
pub(crate) use row::ShapeKind;
pub(crate) use shape::Shape;
pub(crate) use summary::{Summary, Turn};
pub(crate) use threats::{ThreatLine, threats};
