//! When a search on a clock should start no further iteration.

use std::time::Duration;

/// What the last iterations showed about how hard the move is.
#[derive(Clone, Copy)]
pub(super) struct Doubt {
    /// Iterations for which the best move has not changed.
    pub steady_for: u32,
    /// The share of all nodes that went to the best move. Its rivals are soon refuted when it is clearly best.
    pub best_share: f32,
    /// How far the score fell in the last iteration.
    pub fall: i32,
}

impl Doubt {
    /// The time that this move deserves, where an ordinary one gets `target`.
    pub fn stretch(self, target: Duration) -> Duration {
        let by_steadiness = (1.4 - 0.1 * self.steady_for as f32).max(0.7);
        let by_fall = (self.fall as f32 / 80.0).clamp(0.0, 0.8);
        let by_rivals = 1.5 - 0.8 * self.best_share;
        target.mul_f32((by_steadiness + by_fall) * by_rivals)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_doubt_earns_more_time() {
        let target = Duration::from_secs(1);
        let clear = Doubt { steady_for: 9, best_share: 0.95, fall: -20 };
        assert!(clear.stretch(target) < target * 2 / 3);
        for doubt in [Doubt { steady_for: 0, ..clear }, Doubt { best_share: 0.3, ..clear }, Doubt { fall: 60, ..clear }]
        {
            assert!(doubt.stretch(target) > clear.stretch(target) * 3 / 2);
        }
    }
}
