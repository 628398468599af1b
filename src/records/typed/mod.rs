//! Games as people type and paste them. `docs/typed-text.md` has the grammar.
//!
//! Text becomes tokens, lines of tokens become drafts of games, and each draft becomes a record. What does not fit is
//! warned of or refused, with its place, and is never guessed at.

mod board;
mod boundaries;
mod building;
mod draft;
mod lines;
mod links;
mod moves;
mod openings;
mod titles;
mod tokens;
mod vocabulary;

pub(super) use lines::read;
pub(crate) use openings::read_opening;
