//! Tunes the search's numbers by simultaneous perturbation (SPSA): two opposite random changes to all of them play a
//! pair of games, and the numbers move a little towards the winner's.

use std::{collections::BTreeMap, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::{even_opening, selfplay::winner_by};
use crate::{
    engine::{Dial, Limits, Params, Problem, Searcher, position::Position, score::is_win},
    rules::{Board, Colour, Rule},
};

/// A trial moves each number by this share of its range. Strength varies little, so a smaller one is lost in the noise.
const NUDGE: f64 = 0.15;
/// The share of a nudge that a number moves for each game by which a pair is won, at the start.
const RATE: f64 = 0.02;
/// A game with this many moves after its opening is called drawn.
const LONGEST: usize = 100;

/// Where the tuning stands.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Tuning {
    pub pairs_played: u32,
    values: BTreeMap<String, f64>,
}

/// Two sets of numbers to play against each other.
pub(crate) struct Trial {
    /// For each dial, 1 if the first set has it raised and -1 if lowered.
    directions: Vec<f64>,
    sides: [Params; 2],
}

impl Tuning {
    pub fn new(start: Params) -> Self {
        let values = start.by_name().into_iter().map(|(name, value)| (name, value.into())).collect();
        Self { pairs_played: 0, values }
    }

    pub fn params(&self) -> Params {
        self.rounded(|_, _| 0.5)
    }

    pub fn trial(&self, rng: &mut fastrand::Rng) -> Trial {
        let directions: Vec<f64> = Params::DIALS.iter().map(|_| if rng.bool() { 1.0 } else { -1.0 }).collect();
        // Rounding at random keeps the fractions of small numbers in play.
        let sides =
            [1.0, -1.0].map(|side| self.rounded(|index, dial| side * directions[index] * nudge(dial) + rng.f64()));
        Trial { directions, sides }
    }

    /// Takes the first side's wins less its losses. The steps shrink towards the last of `pairs`.
    pub fn learn(&mut self, trial: &Trial, lead: i32, pairs: u32) {
        let done = f64::from(self.pairs_played) / f64::from(pairs);
        let rate = RATE * (1.0 - 0.8 * done);
        for (dial, direction) in Params::DIALS.iter().zip(&trial.directions) {
            let moved = self.value(dial) + rate * f64::from(lead) * direction * nudge(dial);
            self.values.insert(dial.name.to_owned(), within_range(dial, moved));
        }
        self.pairs_played += 1;
    }

    fn value(&self, dial: &Dial) -> f64 {
        let built_in = *(dial.value)(&mut Params::default());
        self.values.get(dial.name).copied().unwrap_or(built_in.into())
    }

    /// Each value with something added, and then rounded down.
    fn rounded(&self, mut addition: impl FnMut(usize, &Dial) -> f64) -> Params {
        let mut params = Params::default();
        for (index, dial) in Params::DIALS.iter().enumerate() {
            *(dial.value)(&mut params) = within_range(dial, (self.value(dial) + addition(index, dial)).floor()) as i32;
        }
        params
    }
}

fn nudge(dial: &Dial) -> f64 {
    NUDGE * f64::from(dial.range.end() - dial.range.start())
}

fn within_range(dial: &Dial, value: f64) -> f64 {
    value.clamp((*dial.range.start()).into(), (*dial.range.end()).into())
}

impl Trial {
    /// Plays a random even opening with both colours, and gives the first side's wins less its losses.
    pub fn play(
        &self,
        searchers: &mut [Searcher; 2],
        board: &Board,
        rule: Rule,
        nodes: u64,
        rng: &mut fastrand::Rng,
    ) -> i32 {
        for (searcher, params) in searchers.iter_mut().zip(self.sides) {
            searcher.params = params;
        }
        let opening = even_opening(&mut searchers[0], board, rule, 2000, 90, rng);
        let start = Problem::new(board.clone(), rule, Colour::Black).after_all(&opening);
        let mut lead = 0;
        for first_side in Colour::BOTH {
            match winner(start.clone(), searchers, first_side, nodes) {
                Some(colour) if colour == first_side => lead += 1,
                Some(_) => lead -= 1,
                None => {}
            }
        }
        lead
    }
}

fn winner(mut problem: Problem, searchers: &mut [Searcher; 2], first_side: Colour, nodes: u64) -> Option<Colour> {
    let never = AtomicBool::new(false);
    let limits = Limits { nodes: Some(nodes), ..Limits::default() };
    for searcher in searchers.iter_mut() {
        searcher.forget();
    }
    for _ in 0..LONGEST {
        if let Some(score) = Position::new(&problem).verdict() {
            return winner_by(score, problem.to_move);
        }
        let [first, second] = searchers;
        let searcher = if problem.to_move == first_side { first } else { second };
        let analysis = searcher.search(&problem, &limits, &never);
        if is_win(analysis.score()) {
            return Some(problem.to_move);
        }
        problem.play(analysis.best()?);
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tuning_finds_the_number_that_wins_games_among_those_that_do_not_matter() {
        let futility = |params: Params| params.by_name()["futility"];
        let mut rng = fastrand::Rng::with_seed(1);
        let mut tuning = Tuning::new(Params::default());
        for _ in 0..3000 {
            let trial = tuning.trial(&mut rng);
            let [first, second] = trial.sides.map(|side| (futility(side) - 200).abs());
            let lead = if rng.bool() { (second - first).signum() } else { rng.i32(-1..=1) };
            tuning.learn(&trial, lead, 3000);
        }
        assert!((190..=210).contains(&futility(tuning.params())), "{tuning:?}");
    }
}
