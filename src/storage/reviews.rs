//! The reviews that are kept: a file for each game that has been reviewed, named after its moves.

use std::path::PathBuf;

use super::{
    Home,
    document::Document,
    files::{age, files_in, remove},
};
use crate::app::{FileError, KeptReview};

/// Beyond so many the oldest go, and their games are reviewed again if that is asked for.
pub(super) const MOST_REVIEWS: usize = 1000;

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
        review.write(&path).map_err(|cause| cause.at(path))?;
        self.drop_old_reviews();
        Ok(())
    }

    fn drop_old_reviews(&self) {
        let is_review = |path: &PathBuf| {
            let key = path.file_stem().and_then(|stem| u64::from_str_radix(stem.to_str()?, 16).ok());
            key.is_some_and(|key| *path == self.review_path(key))
        };
        let mut reviews: Vec<PathBuf> = files_in(&self.reviews_folder()).filter(is_review).collect();
        reviews.sort_by_cached_key(|path| age(path));
        for old in reviews.iter().skip(MOST_REVIEWS) {
            // One that stays does no harm, and is tried again with the next review.
            remove(old).ok();
        }
    }
}
