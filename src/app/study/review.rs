//! The coach's review of one line of a record.

use std::sync::Arc;

use crate::{
    coach::{Reviewed, Summary, review_key},
    records::{NodeId, Record},
    rules::{Action, Point},
    thinker::Question,
};

#[derive(Debug)]
pub(crate) struct Review {
    /// The record as it was when the review began.
    reviewed: Arc<Record>,
    end: NodeId,
    /// Moves done and moves in all, while it runs.
    progress: Option<(usize, usize)>,
    moves: Vec<Reviewed>,
    /// How many of those moves the record still has.
    still_there: usize,
    /// The panel has the summary, and not the present move.
    pub(super) shows_summary: bool,
}

impl Review {
    pub(super) fn new(record: &Record, end: NodeId, move_count: usize) -> Self {
        let progress = Some((0, move_count));
        Self {
            reviewed: Arc::new(record.clone()),
            end,
            progress,
            moves: Vec::new(),
            still_there: 0,
            shows_summary: true,
        }
    }

    pub fn progress(&self) -> Option<(usize, usize)> {
        self.progress
    }

    pub fn moves(&self) -> &[Reviewed] {
        &self.moves[..self.still_there]
    }

    pub fn of(&self, node: NodeId) -> Option<&Reviewed> {
        self.moves().iter().find(|entry| entry.node == node)
    }

    /// Whether this is a step of the line that was reviewed, with a verdict or without.
    pub fn covers(&self, node: NodeId) -> bool {
        node != NodeId::ROOT && self.reviewed.path(self.end).contains(&node)
    }

    /// For a step that offers a fifth move: its point, and the verdict on all the offers, which is at the kept stone.
    pub fn of_offer(&self, node: NodeId) -> Option<(Point, &Reviewed)> {
        let mut onwards = self.reviewed.path(self.end).into_iter().skip_while(|&id| id != node);
        let Action::Offer(point) = self.reviewed.step(onwards.next()?)?.action else { return None };
        let kept = onwards.find(|&id| self.reviewed.point(id).is_some())?;
        Some((point, self.of(kept)?))
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.reviewed, self.moves())
    }

    pub fn shows_summary(&self) -> bool {
        self.shows_summary
    }

    pub(in crate::app) fn key(&self) -> u64 {
        review_key(&self.reviewed, self.end)
    }

    pub(super) fn question(&self) -> Option<Question> {
        self.progress.map(|_| Question::Review { record: self.reviewed.clone(), end: self.end })
    }

    pub(super) fn set_progress(&mut self, done: usize, all: usize) {
        self.progress = Some((done, all));
    }

    pub(super) fn finish(&mut self, moves: Vec<Reviewed>, record: &Record) {
        self.progress = None;
        self.moves = moves;
        self.shows_summary = true;
        self.follow(record);
    }

    pub fn turning_point(&self) -> Option<&Reviewed> {
        self.moves().get(self.summary().focus()?)
    }

    /// Hides what it says of moves that `record` does not have, or has under another rule or set-up.
    pub(super) fn follow(&mut self, record: &Record) {
        let path = self.reviewed.path(self.end);
        let is_kept = |pair: &&[NodeId]| {
            record.children(pair[0]).any(|child| child == pair[1])
                && record.step(pair[1]) == self.reviewed.step(pair[1])
        };
        let kept: Vec<NodeId> = path.windows(2).take_while(is_kept).map(|pair| pair[1]).collect();
        let has_same_set_up = |&id: &NodeId| record.notes(id).fills == self.reviewed.notes(id).fills;
        let is_same_game =
            record.rule == self.reviewed.rule && has_same_set_up(&NodeId::ROOT) && kept.iter().all(has_same_set_up);
        self.still_there = self.moves.iter().take_while(|entry| is_same_game && kept.contains(&entry.node)).count();
    }
}
