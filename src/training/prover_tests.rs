//! What the prover network is taught, and that the solver asks it the same.

use super::{
    Learner, PlayedGame, PlayedMove,
    labels::{Label, teaching_moments},
    model::Pass,
    sample::Sample,
    tests::self_play,
};
use crate::{
    engine::{
        Network,
        evaluator::Evaluator,
        network::{Prediction, features::Geometry},
        score::{LOGIT, Score, win_in},
    },
    rules::{Colour, Rule},
    testing::points,
};

/// The labels of a short game in which each search gave one of these `scores`, with `attacker` in question.
fn labels(scores: [Score; 3], winner: Option<Colour>, attacker: Colour) -> Vec<Label> {
    let played = |(point, score)| PlayedMove { point, best: Some(point), score: Some(score) };
    let moves = points("h8 h9 j10").into_iter().zip(scores).map(played).collect();
    let game = PlayedGame { rule: Rule::Freestyle, size: 15, winner, moves, detours: Vec::new() };
    let mut labels = Vec::new();
    teaching_moments(&game, Learner::Prover, |_, label| labels.push(label));
    labels.retain(|label| label.prediction == Prediction::ForcedWin(attacker));
    labels
}

fn percents(labels: &[Label]) -> Vec<i32> {
    labels.iter().map(|label| (100.0 * label.expectation).round() as i32).collect()
}

#[test]
fn a_proved_win_counts_for_the_moves_before_it_and_only_for_the_winner() {
    let scores = [0, 0, win_in(9)];
    let of_black = labels(scores, Some(Colour::Black), Colour::Black);
    assert_eq!(percents(&of_black), [36, 40, 100]);
    assert!(of_black.iter().all(|label| label.best.is_some() && label.drawn.is_none()));
    assert_eq!(percents(&labels(scores, Some(Colour::Black), Colour::White)), [100, 0, 100]);
}

#[test]
fn a_lead_without_a_proof_teaches_the_defence_and_no_attack() {
    let of_black = labels([500, -500, 500], None, Colour::Black);
    assert_eq!(percents(&of_black), [1, 99, 0]);
    assert_eq!(Vec::from_iter(of_black.iter().map(|label| label.best.is_some())), [false, true, false]);
}

#[test]
fn a_record_teaches_the_prover_nothing() {
    let played = |point| PlayedMove { point, best: Some(point), score: None };
    let moves = points("h8 h9 j10").into_iter().map(played).collect();
    let game = PlayedGame { rule: Rule::Freestyle, size: 15, winner: Some(Colour::Black), moves, detours: Vec::new() };
    let moments = [Learner::Player, Learner::Prover].map(|learner| {
        let mut count = 0;
        teaching_moments(&game, learner, |_, _| count += 1);
        count
    });
    assert_eq!(moments, [3, 0]);
}

#[test]
fn the_solver_and_the_trainer_ask_the_prover_the_same() {
    let weights = Network::prover().to_floats();
    let mut pass = Pass::default();
    let mut checked = 0;
    for game in Rule::OFFERED.into_iter().flat_map(|rule| self_play(rule, 2)) {
        let geometry = Geometry::new(game.rule, game.size);
        teaching_moments(&game, Learner::Prover, |position, label| {
            pass.forward(&weights, &Sample::new(position, &geometry, &label));
            let value = Evaluator::predicting(label.prediction, Some(Network::prover()), position).value(position);
            assert!((value as f32 / LOGIT - pass.logit).abs() < 0.3, "{value} and {}", pass.logit);
            checked += 1;
        });
    }
    assert!(checked > 200, "{checked}");
}
