//! How each computer player chooses a move.

use std::sync::atomic::AtomicBool;

use super::{
    classic,
    glance::Glance,
    levels::{Level, Method},
    player::Player,
};
use crate::{
    engine::{Budget, Limits, Noise, Problem, Searcher, evaluator::Evaluator, grid::CellSet, position::Position},
    rules::Point,
};

/// The conditions of one turn.
#[derive(Clone, Copy)]
pub(crate) struct Thinking<'a> {
    /// What the clock allows. A player takes less if its own limit is lower.
    pub time: Option<Budget>,
    /// Only the top level uses more than one.
    pub threads: usize,
    pub stop: &'a AtomicBool,
}

impl<'a> Thinking<'a> {
    pub fn untimed(stop: &'a AtomicBool) -> Self {
        Self { time: None, threads: 1, stop }
    }
}

/// Plays as any of the computer players. The same seed gives the same games.
pub(crate) struct Computer {
    pub searcher: Searcher,
    pub(super) rng: fastrand::Rng,
}

impl Computer {
    pub fn new(searcher: Searcher, seed: u64) -> Self {
        Self { searcher, rng: fastrand::Rng::with_seed(seed) }
    }

    /// Starts afresh, as [`Computer::new`] would with this seed.
    pub fn reset(&mut self, seed: u64) {
        self.searcher.forget();
        self.rng.seed(seed);
    }

    /// The player's move, from among `only` unless that is empty. `None` if no move is legal.
    pub fn choose(&mut self, player: Player, problem: &Problem, only: &[Point], thinking: Thinking) -> Option<Point> {
        let position = Position::new(problem);
        let allowed =
            if only.is_empty() { position.vacant() } else { only.iter().map(|&point| point.into()).collect() };
        let centre = Point::centre(position.size());
        if problem.board.stones().next().is_none() && allowed.contains(centre.into()) {
            return Some(centre);
        }
        let method = match player {
            Player::Shapes => return classic::best(position, &allowed, classic::shapes),
            Player::Balance => return classic::best(position, &allowed, classic::balance),
            Player::Lines => return classic::best(position, &allowed, classic::lines),
            Player::Instinct => Method::Glance(Glance::SHARP),
            Player::Level(level) => level.method(),
        };
        match method {
            Method::Glance(glance) => glance.choose(problem, &allowed, self.searcher.network(), &mut self.rng),
            Method::Search { nodes, noise } => {
                let limits = Limits {
                    nodes: Some(nodes),
                    time: thinking.time,
                    threads: if player == Player::Level(Level::TOP) { thinking.threads } else { 1 },
                    only: only.to_vec(),
                    noise: Noise { amplitude: noise, seed: self.rng.u64(..) },
                    ..Limits::default()
                };
                self.searcher.search(problem, &limits, thinking.stop).best()
            }
        }
    }

    /// The legal moves among `cells`, the most promising first.
    pub(super) fn promising(&self, problem: &Problem, cells: &CellSet) -> Vec<Point> {
        let position = Position::new(problem);
        let ranked = Evaluator::new(self.searcher.network(), &position).ranked(&position, cells.iter());
        ranked.into_iter().filter_map(|rated| rated.cell.point()).collect()
    }
}
