//! Hands a node its moves, best first, doing no more work than the node turns out to need.

use super::{
    params::{Depth, PARAMS, PLY},
    worker::Worker,
};
use crate::{
    engine::{
        evaluator::Rated,
        grid::{Cell, CellSet, Grid},
        score::{LOGIT, Score},
    },
    rules::{ByColour, Colour},
};

#[derive(Clone, Copy)]
pub(super) struct Choice {
    pub order: i16,
    pub cell: Cell,
    /// Minus the logarithm of the move's probability, in the units of a score.
    pub surprise: i16,
}

/// How often each move has cut lately, from -1024 to 1024.
pub(super) struct History(ByColour<Grid<i16>>);

impl Default for History {
    fn default() -> Self {
        Self(ByColour([Grid::filled(0), Grid::filled(0)]))
    }
}

impl History {
    const MOST: i32 = 1024;

    pub fn note(&mut self, colour: Colour, cell: Cell, depth: Depth, cut: bool) {
        let step = (40 + 30 * depth / PLY).min(Self::MOST / 2);
        let old = i32::from(self.0[colour][cell]);
        self.0[colour][cell] = (old + if cut { step } else { -step / 2 } - old * step / Self::MOST) as i16;
    }

    #[inline]
    fn bonus(&self, colour: Colour, cell: Cell) -> Score {
        i32::from(self.0[colour][cell]) * PARAMS.history / Self::MOST
    }
}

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
                    (self.stage, self.exact) = (Stage::Likely, candidates.exact);
                    self.list(worker, &candidates.cells);
                }
                Stage::Likely if desperate => (self.stage, self.end) = (Stage::Unlikely, worker.choices.len()),
                Stage::Unlikely if desperate && !self.exact && worker.shared.limits.proof => {
                    self.list(worker, &worker.position.vacant().without(&worker.position.candidates().cells));
                    (self.stage, self.end) = (Stage::Remote, worker.choices.len());
                }
                _ => return None,
            }
        }
        let rest = &mut worker.choices[self.next..self.end];
        // Once many have failed the rest will too, and their order is not worth finding.
        if self.next - self.start < 24 {
            let top = rest.iter().enumerate().map(|(i, choice)| i32::from(choice.order) << 10 | i as i32).max()?;
            rest.swap(0, (top & 1023) as usize);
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
        let Worker { position, evaluator, history, notes, choices, rated, .. } = worker;
        let (own, killer) = (position.to_move(), notes[position.ply()].killer);
        let mut count = 0;
        for cell in cells.iter() {
            rated[count].cell = cell;
            count += usize::from(!position.is_forbidden(cell, own));
        }
        let rated = &mut rated[..count];
        evaluator.rate(position, rated);
        let total = log_sum(rated);
        let first = choices.len();
        choices.resize(first + count, Choice { order: 0, cell: Cell::NONE, surprise: 0 });
        let list = &mut choices[first..];
        let (mut likely, mut unlikely) = (0, count);
        for &Rated { cell, rating } in rated.iter() {
            let surprise = (total - Score::from(rating)).min(20_000);
            let bonus = history.bonus(own, cell) + if cell == killer { PARAMS.killer } else { 0 };
            let is_likely = (surprise <= self.most_surprise) | (cell == killer);
            list[if is_likely { likely } else { unlikely - 1 }] =
                Choice { order: (bonus - surprise) as i16, cell, surprise: surprise as i16 };
            likely += usize::from(is_likely);
            unlikely -= usize::from(!is_likely);
        }
        self.end = first + likely;
        // The hint has been handed out already.
        if let Some(index) = list.iter().position(|choice| choice.cell == self.hint) {
            choices.remove(first + index);
            self.end -= usize::from(index < likely);
        }
    }
}

/// The rating of all the moves together: the logarithm of the sum of their exponentials.
#[inline]
fn log_sum(moves: &[Rated]) -> Score {
    const HALVING: Score = (LOGIT * std::f32::consts::LN_2) as Score;
    let top = moves.iter().map(|rated| Score::from(rated.rating)).max().unwrap_or(0);
    // Between powers of two a straight line is near enough, and a float's bits are just that line.
    let per_unit = (1 << 23) / HALVING;
    let one = 1.0_f32.to_bits() as Score;
    let share = |rated: &Rated| f32::from_bits((one - (top - Score::from(rated.rating)).min(4000) * per_unit) as u32);
    top + ((moves.iter().map(|rated| (share(rated) * 65536.0) as i32).sum::<i32>() as f32 / 65536.0).to_bits() as Score
        - one)
        / per_unit
}
