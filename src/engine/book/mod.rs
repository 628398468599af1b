//! The opening book: our own analysis of the 26 renju openings, how it is made, and what it advises.

mod advice;
mod file;
mod lookup;
mod making;
#[cfg(test)]
mod tests;

pub(crate) use file::BookFile;
pub(crate) use lookup::Book;
pub(crate) use making::Stage;
