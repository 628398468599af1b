//! The reviews that are kept: a file for each game that has been reviewed, named after its moves.

use std::path::PathBuf;

use super::{Home, document::Document};
use crate::app::{FileError, KeptReview};

impl Home {
    fn review_path(&self, key: u64) -> PathBuf {
        self.reviews_folder().join(format!("{key:016x}.ron"))
    }

    /// A review that cannot be read is as good as none: the game is simply reviewed again.
    pub(super) fn load_review(&self, key: u64) -> Option<KeptReview> {
        KeptReview::read(&self.review_path(key)).ok().flatten().filter(|review| review.key == key)
    }

    pub(super) fn save_review(&self, review: &KeptReview) -> Result<(), FileError> {
        let path = self.review_path(review.key);
        review.write(&path).map_err(|cause| cause.at(path))
    }
}
