//! From match results to Elo, its error, and a sequential test.

use std::fmt;

/// The first player's results. The two games of an opening are not independent, so the pair is the unit of chance.
#[derive(Debug, Clone, Default)]
pub(crate) struct Tally {
    /// Losses, draws and wins.
    games: [u32; 3],
    /// Pairs by the half-points scored in them.
    pairs: [u32; 5],
}

/// The sequential probability ratio test of whether the first player is `high` Elo stronger, or only `low`,
/// with 5% risk each way.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Sprt {
    pub low: f64,
    pub high: f64,
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.001, 0.999);
    400.0 * (score / (1.0 - score)).log10()
}

fn expected(elo: f64) -> f64 {
    1.0 / (1.0 + 10_f64.powf(-elo / 400.0))
}

impl Tally {
    /// Adds a pair of games, each in half-points.
    pub fn add(&mut self, pair: [usize; 2]) {
        for half_points in pair {
            self.games[half_points] += 1;
        }
        self.pairs[pair[0] + pair[1]] += 1;
    }

    /// The mean score and the variance of that mean.
    fn estimate(&self) -> (f64, f64) {
        let count = f64::from(self.pairs.iter().sum::<u32>().max(1));
        let scored_pairs = || [0.0, 0.25, 0.5, 0.75, 1.0].into_iter().zip(self.pairs.map(f64::from));
        let total: f64 = scored_pairs().map(|(score, pairs)| pairs * score).sum();
        let mean = total / count;
        let squares: f64 = scored_pairs().map(|(score, pairs)| pairs * (score - mean).powi(2)).sum();
        // One imagined wild pair keeps a short run of equal results from looking certain.
        let variance = (squares + 0.25) / (count * count);
        (mean, variance)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [losses, draws, wins] = self.games;
        let (mean, variance) = self.estimate();
        let margin = 1.96 * variance.sqrt();
        let low = elo(mean - margin);
        let middle = elo(mean);
        let high = elo(mean + margin);
        write!(f, "+{wins} ={draws} -{losses}: {:.1}%, Elo {middle:+.0} ({low:+.0} to {high:+.0})", 100.0 * mean)
    }
}

impl Sprt {
    /// ln(0.95 / 0.05).
    pub const BOUND: f64 = 2.944;

    pub fn log_likelihood_ratio(self, tally: &Tally) -> f64 {
        let (mean, variance) = tally.estimate();
        let low = expected(self.low);
        let high = expected(self.high);
        (high - low) * (2.0 * mean - low - high) / (2.0 * variance)
    }

    /// Whether the test has passed, once it is decided.
    pub fn verdict(self, tally: &Tally) -> Option<bool> {
        let ratio = self.log_likelihood_ratio(tally);
        (ratio.abs() >= Self::BOUND).then_some(ratio > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tally(pairs: &[[usize; 2]], times: usize) -> Tally {
        let mut tally = Tally::default();
        for pair in pairs.repeat(times) {
            tally.add(pair);
        }
        tally
    }

    #[test]
    fn three_quarters_of_the_points_is_191_elo() {
        assert_eq!(tally(&[[2, 2], [2, 0]], 50).to_string(), "+150 =0 -50: 75.0%, Elo +191 (+147 to +241)");
    }

    #[test]
    fn the_sequential_test_waits_for_evidence() {
        let test = Sprt { low: 0.0, high: 20.0 };
        assert_eq!(test.verdict(&tally(&[[2, 2]], 2)), None);
        assert_eq!(test.verdict(&tally(&[[2, 2], [2, 0]], 50)), Some(true));
        assert_eq!(test.verdict(&tally(&[[2, 2], [0, 0], [2, 0]], 500)), Some(false));
    }
}
