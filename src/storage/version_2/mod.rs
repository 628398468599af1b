//! Version 2 of the stored formats: the documents that have changed since version 1, and those that are new.

mod progress;
mod review;

pub(super) use progress::Progress;
pub(super) use review::Review;
