//! Play at a glance: the policy's choice, with no search, and at the low levels with a beginner's blind spot.

use super::blindness::Blindness;
use crate::{
    engine::{
        Network, Problem,
        evaluator::Evaluator,
        grid::{Cell, CellSet},
        position::Position,
        score::{LOGIT, Rated},
        shape::Threat,
    },
    rules::Point,
};

#[derive(Clone, Copy)]
pub(super) struct Glance {
    /// How freely it strays from the most likely move. At zero it never does.
    pub temperature: f32,
    pub blindness: Blindness,
}

impl Glance {
    pub const SHARP: Self = Self { temperature: 0.0, blindness: Blindness::NONE };
    /// Even a careless player picks from among plausible moves.
    const SHORTLIST: usize = 10;

    pub fn choose(
        self,
        problem: &Problem,
        allowed: &CellSet,
        network: Option<&Network>,
        rng: &mut fastrand::Rng,
    ) -> Option<Point> {
        let real = Position::new(problem);
        let seen = Position::new(&self.blindness.view_of(problem, rng));
        let playable = |cell: &Cell| allowed.contains(*cell) && real.is_legal(*cell);
        let urgent = [*real.cells(problem.to_move, Threat::Five), urgent_moves(&seen), seen.nearby(), *allowed];
        let mut evaluator = Evaluator::new(network, &seen);
        let mut lists = urgent.iter().map(|cells| evaluator.ranked(&seen, cells.iter().filter(playable)));
        let Some(ranked) = lists.find(|moves| !moves.is_empty()) else {
            return allowed.iter().find(playable)?.point();
        };
        self.sample(&ranked, rng)?.point()
    }

    /// Adding Gumbel noise and taking the best is sampling from the softmax.
    fn sample(self, ranked: &[Rated], rng: &mut fastrand::Rng) -> Option<Cell> {
        let mut best = None;
        let mut best_logit = f32::NEG_INFINITY;
        for rated in ranked.iter().take(Self::SHORTLIST) {
            let uniform = rng.f32().max(1e-9);
            let gumbel = -(-uniform.ln()).ln();
            let logit = f32::from(rated.rating) / LOGIT + self.temperature * gumbel;
            if logit > best_logit {
                best = Some(rated.cell);
                best_logit = logit;
            }
        }
        best
    }
}

/// The block of a four, an open four of one's own, or the answers to a three.
fn urgent_moves(position: &Position) -> CellSet {
    let own = position.to_move();
    if position.faces_four() {
        position.evident_move().into_iter().collect()
    } else if let Some((cell, 3)) = position.quick_win() {
        [cell].into_iter().collect()
    } else if position.faces_three() {
        let mut cells = position.candidates().cells;
        if cells.is_empty() {
            cells = *position.cells(!own, Threat::OpenFour);
        }
        cells
    } else {
        CellSet::default()
    }
}
