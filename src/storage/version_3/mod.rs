//! Version 3 of the stored formats: the documents that have changed since version 2.

mod progress;

pub(super) use progress::Progress;
