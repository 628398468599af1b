//! The game's side of distillation. The teacher is a large network that runs on a GPU, in `distil/`. From here it
//! gets positions to learn, and the questions of a tree search that plays games with its answers.

mod table;
#[cfg(test)]
mod tests;
mod tree;
mod words;

pub(crate) use table::Table;
pub(crate) use words::{Answer, lessons_of, opinions_of};
