//! Hands a node its moves, best first, doing no more work than the node turns out to need.

use super::{ordering::Choice, worker::Worker};
use crate::engine::{
    grid::{Cell, CellSet},
    score::{LOGIT, Rated, Score},
};

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Hint,
    Generate,
    Likely,
    Unlikely,
    Remote,
}

pub(super) struct Picker {
    stage: Stage,
    hint: Cell,
    /// A move that is more surprising than this is unlikely.
    most_surprise: Score,
    /// Places in the worker's list: this node's start, its next move, and the end of the present stage's moves.
    start: usize,
    next: usize,
    end: usize,
    /// The list holds every move that might not lose.
    pub exact: bool,
}

impl Picker {
    pub fn new(worker: &Worker, hint: Cell, most_surprise: Score) -> Self {
        let start = worker.choices.len();
        Self { stage: Stage::Hint, hint, most_surprise, start, end: start, next: start, exact: false }
    }

    /// The next move. Only a `desperate` node, which has no move yet that does not lose, gets the unlikely ones,
    /// and in a proof after them those far from every stone.
    #[inline]
    pub fn next(&mut self, worker: &mut Worker, desperate: bool) -> Option<Choice> {
        while self.next == self.end || (!desperate && matches!(self.stage, Stage::Unlikely | Stage::Remote)) {
            match self.stage {
                Stage::Hint => {
                    self.stage = Stage::Generate;
                    if worker.position.is_legal(self.hint) {
                        return Some(Choice { order: 0, cell: self.hint, surprise: 0 });
                    }
                }
                Stage::Generate => {
                    let candidates = worker.position.candidates();
                    self.stage = Stage::Likely;
                    self.exact = candidates.exact;
                    self.list(worker, &candidates.cells);
                }
                Stage::Likely if desperate => {
                    self.stage = Stage::Unlikely;
                    self.end = worker.choices.len();
                }
                Stage::Unlikely if desperate && !self.exact && worker.shared.limits.proof => {
                    let remote = worker.position.vacant().without(&worker.position.candidates().cells);
                    self.list(worker, &remote);
                    self.stage = Stage::Remote;
                    self.end = worker.choices.len();
                }
                _ => return None,
            }
        }
        let rest = &mut worker.choices[self.next..self.end];
        // Once many have failed the rest will too, and their order is not worth finding.
        if self.next - self.start < 24 {
            rest.swap(0, index_of_best(rest)?);
        }
        self.next += 1;
        Some(rest[0])
    }

    /// The moves handed out before the last one.
    pub fn tried(&self, index: usize, worker: &Worker) -> Option<Cell> {
        (self.start + index + 1 < self.next).then(|| worker.choices[self.start + index].cell)
    }

    pub fn finish(self, worker: &mut Worker) {
        worker.choices.truncate(self.start);
    }

    /// Adds the legal moves among `cells`, the likely ones first.
    fn list(&mut self, worker: &mut Worker, cells: &CellSet) {
        let Worker { position, evaluator, history, plies, choices, rated, params, .. } = worker;
        let own = position.to_move();
        let killer = plies[position.ply()].killer;
        let mut count = 0;
        for cell in cells.iter() {
            rated[count].cell = cell;
            if !position.is_forbidden(cell, own) {
                count += 1;
            }
        }
        let rated = &mut rated[..count];
        evaluator.rate(position, rated);
        let total = log_sum(rated);
        let first = choices.len();
        choices.resize(first + count, Choice { order: 0, cell: Cell::NONE, surprise: 0 });
        let list = &mut choices[first..];
        // Likely moves fill the list from the front, and unlikely ones from the back.
        let mut likely = 0;
        let mut unlikely = count;
        for &Rated { cell, rating } in rated.iter() {
            let surprise = (total - Score::from(rating)).min(20_000);
            let mut order = history.bonus(own, cell, params.history) - surprise;
            if cell == killer {
                order += params.killer;
            }
            let place = if surprise <= self.most_surprise || cell == killer {
                likely += 1;
                likely - 1
            } else {
                unlikely -= 1;
                unlikely
            };
            list[place] = Choice { order: order as i16, cell, surprise: surprise as i16 };
        }
        self.end = first + likely;
        // The hint has been handed out already.
        if let Some(index) = list.iter().position(|choice| choice.cell == self.hint) {
            choices.remove(first + index);
            if index < likely {
                self.end -= 1;
            }
        }
    }
}

/// Each order is packed with its index into one number, because the plain maximum of numbers vectorises.
#[inline]
fn index_of_best(choices: &[Choice]) -> Option<usize> {
    const INDEX_BITS: u32 = 10;
    let packed = choices.iter().enumerate().map(|(index, choice)| i32::from(choice.order) << INDEX_BITS | index as i32);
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
