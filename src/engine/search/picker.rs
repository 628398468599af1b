//! Hands a node its moves, best first, doing no more work than the node turns out to need.

use super::{
    ordering::{Choice, Queued},
    shortlist::{Shortlist, shortlist},
    threat_zone::Zone,
    worker::Worker,
};
use crate::engine::{
    grid::{Cell, CellSet},
    score::{LOGIT, Rated, Score, win_at},
};

/// What the picker lists when it runs out of moves.
#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Hint,
    Shortlist,
    OtherCandidates,
    Remote,
    Done,
}

pub(super) struct Picker {
    stage: Stage,
    hint: Cell,
    /// A move that is more surprising than this is unlikely.
    most_surprise: Score,
    beta: Score,
    /// No move that is left off the shortlist is less surprising.
    least_unlisted: i16,
    /// Places in the worker's queue: this node's start, and its next move.
    start: usize,
    next: usize,
    /// How soon any other move loses, once the picker has listed every move that might not.
    pub plies_if_unlisted: Option<u16>,
}

/// Ordering takes this off an unlikely move, which puts it after all the others.
const UNLIKELY: Score = 1 << 16;
/// Once so many moves have failed the rest will too, and their order is not worth finding.
const ORDERED_MOVES: usize = 24;

impl Picker {
    pub fn new(worker: &Worker, hint: Cell, most_surprise: Score, beta: Score) -> Self {
        let start = worker.queue.len();
        Self {
            stage: Stage::Hint,
            hint,
            most_surprise,
            beta,
            least_unlisted: 0,
            start,
            next: start,
            plies_if_unlisted: None,
        }
    }

    /// The next move. Only a `desperate` node, which has no move yet that does not lose, gets the unlikely ones,
    /// and in a proof after them those far from every stone.
    #[inline]
    pub fn next(&mut self, worker: &mut Worker, desperate: bool) -> Option<Choice> {
        while self.next == worker.queue.len() {
            self.stage = match self.stage {
                Stage::Hint => {
                    if worker.position.is_legal(self.hint) {
                        worker.queue.push(Queued { choice: Choice { cell: self.hint, surprise: 0 }, order: 0 });
                    }
                    Stage::Shortlist
                }
                Stage::Shortlist => {
                    self.list_favourites(worker);
                    Stage::OtherCandidates
                }
                Stage::OtherCandidates if desperate || Score::from(self.least_unlisted) <= self.most_surprise => {
                    let zone = if desperate { self.zone(worker) } else { None };
                    self.plies_if_unlisted = zone.as_ref().map(|zone| zone.plies);
                    let cells = zone.map_or_else(|| worker.position.candidates().cells, |zone| zone.cells);
                    self.list_others(worker, &cells);
                    Stage::Remote
                }
                Stage::Remote if desperate && self.plies_if_unlisted.is_none() && worker.shared.limits.proof => {
                    let vacant = worker.position.vacant();
                    self.list_others(worker, &vacant);
                    Stage::Done
                }
                _ => return None,
            };
        }
        let rest = &mut worker.queue[self.next..];
        if !desperate || self.next - self.start < ORDERED_MOVES {
            rest.swap(0, index_of_best(rest)?);
        }
        if !desperate && rest[0].order < -UNLIKELY / 2 {
            return None;
        }
        self.next += 1;
        Some(rest[0].choice)
    }

    /// Passes over the hint, which would have been the first move.
    pub fn skip_hint(&mut self, worker: &mut Worker) {
        if worker.position.is_legal(self.hint) {
            self.next(worker, true);
        }
    }

    /// The moves handed out before the last one.
    pub fn tried(&self, index: usize, worker: &Worker) -> Option<Cell> {
        (self.start + index + 1 < self.next).then(|| worker.queue[self.start + index].choice.cell)
    }

    pub fn finish(self, worker: &mut Worker) {
        worker.queue.truncate(self.start);
    }

    /// The only moves that might not lose. A win by fours that is too slow for the window does not narrow them, since
    /// the opponent may have a quicker one.
    fn zone(&self, worker: &mut Worker) -> Option<Zone> {
        let evident = worker.evident_zone();
        if evident.is_some() || !worker.shared.limits.proof {
            return evident;
        }
        let ply = worker.position.ply();
        worker.threat_zone().filter(|zone| -win_at(ply + usize::from(zone.plies)) < self.beta)
    }

    /// Queues the shortlist, and the killer even if the policy thinks little of it.
    fn list_favourites(&mut self, worker: &mut Worker) {
        let favourites = worker.favourites();
        self.least_unlisted = favourites.iter().map(|choice| choice.surprise).max().unwrap_or(0);
        for &choice in &favourites {
            if choice.cell != self.hint && worker.position.is_legal(choice.cell) {
                self.enqueue(worker, choice);
            }
        }
        let killer = worker.plies[worker.position.ply()].killer;
        let is_listed = killer == self.hint || favourites.iter().any(|choice| choice.cell == killer);
        if !is_listed && !worker.position.faces_three() && worker.position.is_legal(killer) {
            self.enqueue(worker, Choice { cell: killer, surprise: self.least_unlisted + LOGIT as i16 });
        }
    }

    /// Queues the legal moves among `cells` that have not been handed out.
    fn list_others(&mut self, worker: &mut Worker, cells: &CellSet) {
        let listed: CellSet = worker.queue[self.start..].iter().map(|queued| queued.choice.cell).collect();
        if cells.without(&listed).is_empty() {
            return;
        }
        worker.weigh(cells);
        for index in 0..worker.weighed.len() {
            let choice = worker.weighed[index];
            if !listed.contains(choice.cell) {
                self.enqueue(worker, choice);
            }
        }
    }

    #[inline]
    fn enqueue(&self, worker: &mut Worker, choice: Choice) {
        let surprise = Score::from(choice.surprise);
        let mut order = worker.history.bonus(worker.position.to_move(), choice.cell, worker.params.history) - surprise;
        if choice.cell == worker.plies[worker.position.ply()].killer {
            order += worker.params.killer;
        } else if surprise > self.most_surprise {
            order -= UNLIKELY;
        }
        worker.queue.push(Queued { choice, order });
    }
}

impl Worker<'_> {
    /// The shortlist of the present position.
    fn favourites(&mut self) -> Shortlist {
        let shortlists = &self.shared.table.shortlists;
        let key = self.shortlist_key();
        if let Some(known) = shortlists.probe(key) {
            self.evaluator.catch_up(&self.position);
            return known;
        }
        self.weigh(&self.position.candidates().cells);
        let favourites = shortlist(&self.weighed);
        shortlists.store(key, &favourites);
        favourites
    }

    /// Fills `weighed` with the legal moves among `cells`.
    fn weigh(&mut self, cells: &CellSet) {
        let Self { position, evaluator, rated, weighed, .. } = self;
        let own = position.to_move();
        let may_be_forbidden = position.rule().restricts(own);
        let mut count = 0;
        for cell in cells.iter() {
            rated[count].cell = cell;
            if !(may_be_forbidden && position.is_forbidden(cell, own)) {
                count += 1;
            }
        }
        let rated = &mut rated[..count];
        evaluator.rate(position, rated);
        let total = log_sum(rated);
        let surprise = |rating: i16| (total - Score::from(rating)).min(20_000) as i16;
        weighed.clear();
        weighed.extend(rated.iter().map(|rated| Choice { cell: rated.cell, surprise: surprise(rated.rating) }));
    }
}

/// Each order is packed with its index into one number, because the plain maximum of numbers needs no branch.
#[inline]
fn index_of_best(moves: &[Queued]) -> Option<usize> {
    const INDEX_BITS: u32 = 10;
    let packed = moves.iter().enumerate().map(|(index, queued)| queued.order << INDEX_BITS | index as i32);
    let best = packed.max()?;
    Some((best & ((1 << INDEX_BITS) - 1)) as usize)
}

/// The rating of all the moves together: the logarithm of the sum of their exponentials.
#[inline]
fn log_sum(moves: &[Rated]) -> Score {
    const HALVING: Score = (LOGIT * std::f32::consts::LN_2) as Score;
    let top = moves.iter().map(|rated| Score::from(rated.rating)).max().unwrap_or(0);
    // Between powers of two a straight line is near enough, and a float's bits are just that line.
    let per_unit = (1 << 23) / HALVING;
    let one = 1.0_f32.to_bits() as Score;
    let exp = |score: Score| f32::from_bits((one + score * per_unit) as u32);
    let ln = |number: f32| (number.to_bits() as Score - one) / per_unit;
    // Integers add up in any order, so the sum vectorises.
    const FIXED_ONE: f32 = 65536.0;
    let mut sum = 0;
    for rated in moves {
        let below_top = (top - Score::from(rated.rating)).min(4000);
        sum += (exp(-below_top) * FIXED_ONE) as i32;
    }
    top + ln(sum as f32 / FIXED_ONE)
}
