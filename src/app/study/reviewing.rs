//! A study's review: starting it, taking in its verdicts, and where on the board they lead.

use super::{Study, Tab, line::Line, review::Review};
use crate::{
    app::KeptReview,
    coach::{Reviewed, explain, review_key},
    thinker::Question,
};

impl Study {
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn reviewed_moves(&self) -> &[Reviewed] {
        self.review.as_ref().map_or(&[], Review::moves)
    }

    /// What the review says of the present move, while the review is in view.
    pub fn verdict_shown(&self) -> Option<&Reviewed> {
        self.review.as_ref().filter(|_| self.tab() == Tab::Review)?.of(self.line.node())
    }

    pub(super) fn start_review(&mut self) {
        let (end, move_count) = self.line.end();
        self.review = Some(Review::new(self.record(), end, move_count));
    }

    /// A summary that comes into view at the end of the game has the turning point beside it.
    pub(super) fn open_summary(&mut self) {
        if self.tab() == Tab::Review && self.line.is_at_end() && self.review().is_some_and(Review::shows_summary) {
            self.go_to_turning_point();
        }
    }

    pub(super) fn see_why(&mut self) {
        self.tab = Tab::Review;
        self.line = Line::through(self.record(), self.record().end());
        if self.review().is_some_and(|review| review.key() == self.review_key()) {
            self.show_cause();
        } else {
            self.start_review();
        }
    }

    /// A mistake that a beginner can see comes before a subtler one. With neither, there is only the summary to show.
    fn show_cause(&mut self) {
        self.go_to_turning_point();
        let Some(review) = &mut self.review else { return };
        let plain = review.summary().plainer.map(|index| review.moves()[index].node);
        review.shows_summary = plain.is_none() && review.turning_point().is_none();
        if let Some(node) = plain {
            self.line.go_to(self.document.record(), node);
        }
    }

    pub(super) fn go_to_turning_point(&mut self) {
        if let Some(node) = self.review().and_then(Review::turning_point).map(|entry| entry.node) {
            self.line.go_to(self.document.record(), node);
        }
    }

    pub(in crate::app) fn review_question(&self) -> Option<Question> {
        self.review.as_ref()?.question()
    }

    pub(in crate::app) fn take_review_progress(&mut self, done: usize, all: usize) {
        if let Some(review) = &mut self.review {
            review.set_progress(done, all);
        }
    }

    pub(in crate::app) fn take_review(&mut self, moves: Vec<Reviewed>) {
        let Some(review) = &mut self.review else { return };
        review.finish(moves, self.document.record());
        if std::mem::take(&mut self.seeks_cause) {
            self.show_cause();
        } else {
            self.open_summary();
        }
    }

    /// What a review of the present line is kept under.
    pub(in crate::app) fn review_key(&self) -> u64 {
        let (end, _) = self.line.end();
        review_key(self.record(), end)
    }

    /// It is taken if it is of the present line, and no other review has been made meanwhile.
    pub(in crate::app) fn take_kept_review(&mut self, kept: KeptReview) {
        let (end, _) = self.line.end();
        if kept.key == self.review_key()
            && self.reviewed_moves().is_empty()
            && let Some(moves) = explain(self.record(), end, kept.findings)
        {
            self.start_review();
            self.take_review(moves);
        }
    }
}
