//! Version 3 of the stored formats: the documents that have changed since version 2, and those that are new.

mod missed_line;
mod progress;
mod study;

pub(super) use progress::Progress;
pub(super) use study::Study;
