//! What a search is asked for, and how it shares out a clock.

use std::time::Duration;

use super::Line;
use crate::{engine::hashing::mix, rules::Point};

#[derive(Debug, Clone)]
pub(crate) struct Limits {
    pub time: Option<Budget>,
    /// Counted for the first thread.
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    /// How many best moves to score.
    pub lines: usize,
    pub threads: usize,
    /// Try every defence, however remote, so that a win or a loss in the result is a proof.
    pub proof: bool,
    /// Look only for a forced win. Any other score means nothing.
    pub attacks: bool,
    /// The moves to choose from; all of them if empty.
    pub only: Vec<Point>,
    /// Look only for a win in fewer plies than this, and stop at the first.
    pub quicker_than: Option<u32>,
    /// Score even a forced move, where a player would answer at once.
    pub thorough: bool,
    /// Prune no first move, and go on until the lines are in their true order, with the quickest win first.
    pub ranks: bool,
    /// Wins and losses that are proved already, which a ranking starts from.
    pub proved: Vec<Line>,
    pub noise: Noise,
    /// Report the lines to some of the positions that are evaluated, for training.
    pub wants_sampled_lines: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: None,
            nodes: None,
            depth: None,
            lines: 1,
            threads: 1,
            proof: false,
            attacks: false,
            only: Vec::new(),
            quicker_than: None,
            thorough: false,
            ranks: false,
            proved: Vec::new(),
            noise: Noise::default(),
            wants_sampled_lines: false,
        }
    }
}

impl Limits {
    /// A search for a true score, in so many nodes.
    pub fn judge(nodes: u64) -> Self {
        Self { nodes: Some(nodes), thorough: true, ..Self::default() }
    }

    /// Keeps proofs, and each noisy view of the game, apart from other entries in the table.
    pub(super) fn salt(&self) -> u64 {
        let proof_salt = if self.proof { 1 } else { 0 };
        let noise_salt = u64::from(self.noise.amplitude).wrapping_mul(mix(self.noise.seed));
        mix(proof_salt ^ noise_salt)
    }
}

/// A fixed error in the evaluation of each position, which makes play weaker and varied.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Noise {
    pub amplitude: u16,
    pub seed: u64,
}

/// The time for one move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Budget {
    /// No new iteration starts after this; less if the best move is settled, more if it is in doubt.
    pub target: Option<Duration>,
    /// The search stops dead.
    pub limit: Duration,
}

impl Budget {
    /// Kept back for waking up and sending the move. A very short turn can spare only half as much.
    const OVERHEAD: Duration = Duration::from_millis(6);
    /// The clock is shared out as though this many moves were always left.
    const MOVES_AHEAD: u32 = 18;

    pub fn exactly(limit: Duration) -> Self {
        Self { target: None, limit }
    }

    /// The share for one move, given a limit for the move, the time left for the game, or both.
    pub fn share(turn: Option<Duration>, left: Option<Duration>, increment: Duration) -> Option<Self> {
        let usable = |time: Duration, overhead: Duration| {
            let margin = (time / 100).min(Duration::from_millis(200));
            time.saturating_sub(overhead + margin)
        };
        let by_turn = turn.map(|turn| {
            let overhead = (turn / 10).clamp(Self::OVERHEAD / 2, Self::OVERHEAD);
            Self::exactly(usable(turn, overhead))
        });
        let by_game = left.map(|left| usable(left, Self::OVERHEAD)).map(|left| {
            let even = left / Self::MOVES_AHEAD + increment * 3 / 4;
            Self { target: Some(even * 2 / 3), limit: (even * 3).min(left / 3) }
        });
        match (by_turn, by_game) {
            (Some(turn), Some(game)) => Some(Self { limit: game.limit.min(turn.limit), ..game }),
            (turn, game) => turn.or(game),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_turn_is_mostly_used_and_still_leaves_time_to_answer() {
        let limit = |ms| Budget::share(Some(Duration::from_millis(ms)), None, Duration::ZERO).unwrap().limit;
        assert_eq!([0, 3, 10, 30, 100, 1000].map(|ms| limit(ms).as_millis()), [0, 0, 6, 26, 93, 984]);
    }

    #[test]
    fn a_clock_spent_to_the_limit_on_every_move_never_runs_out() {
        let mut left = Duration::from_secs(20);
        for _ in 0..312 {
            let budget = Budget::share(Some(Duration::from_secs(5)), Some(left), Duration::ZERO).unwrap();
            assert!(budget.limit < left && budget.limit < Duration::from_secs(5));
            left -= budget.limit;
        }
    }
}
