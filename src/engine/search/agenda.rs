//! The order in which a thread takes a node's moves. One that another thread has claimed is put off until that thread
//! has left its result in the table, or there is nothing else to do.

use arrayvec::ArrayVec;

use super::{claims::Claims, ordering::Choice, worker::Worker};

/// Any more are searched in their turn.
const MOST_PUT_OFF: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub choice: Choice,
    /// Its place among the node's moves, from 1. A move that is put off keeps it, and so its reduction.
    pub number: usize,
}

pub(super) struct Agenda<'a> {
    claims: Option<&'a Claims>,
    first_may_wait: bool,
    listed: usize,
    put_off: ArrayVec<Turn, MOST_PUT_OFF>,
}

impl<'a> Agenda<'a> {
    #[inline]
    pub fn new(claims: Option<&'a Claims>, first_may_wait: bool) -> Self {
        Self { claims, first_may_wait, listed: 0, put_off: ArrayVec::new() }
    }

    /// Whether other threads may be at work on these moves.
    #[inline]
    pub fn is_shared(&self) -> bool {
        self.claims.is_some()
    }

    /// How many moves have been handed out or put off.
    #[inline]
    pub fn listed(&self) -> usize {
        self.listed
    }

    #[inline]
    pub fn has_put_off(&self) -> bool {
        !self.put_off.is_empty()
    }

    /// The next move to search. `list` gives the node's moves in order, and is told the state of the agenda.
    #[inline]
    pub fn next(
        &mut self,
        worker: &mut Worker<'a>,
        mut list: impl FnMut(&mut Worker<'a>, &Self) -> Option<Choice>,
    ) -> Option<Turn> {
        if let Some(freed) = self.put_off.iter().position(|turn| !self.is_claimed(turn, worker)) {
            return self.put_off.pop_at(freed);
        }
        while let Some(choice) = list(worker, self) {
            self.listed += 1;
            let turn = Turn { choice, number: self.listed };
            let may_wait = (turn.number > 1 || self.first_may_wait) && !self.put_off.is_full();
            if !(may_wait && self.is_claimed(&turn, worker)) {
                return Some(turn);
            }
            self.put_off.push(turn);
        }
        self.put_off.pop_at(0)
    }

    #[inline]
    fn is_claimed(&self, turn: &Turn, worker: &Worker) -> bool {
        self.claims.is_some_and(|claims| claims.holds(worker.position.key_after(turn.choice.cell)))
    }
}
