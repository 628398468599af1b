use std::sync::atomic::AtomicBool;

use super::{
    model::{Losses, POLICY_WEIGHT, Pass, Row, ZERO},
    sample::Sample,
    *,
};
use crate::{
    engine::{
        Computer, Network, Player, Searcher, Thinking,
        evaluator::Evaluator,
        position::Position,
        score::{LOGIT, is_decided},
    },
    records::Record,
    rules::{Board, Colour, Game, Rule, TimeControl},
};

fn self_play(rule: Rule, games: u64) -> Vec<PlayedGame> {
    let play = SelfPlay { rule, board: Board::new(15).unwrap(), nodes: 300, seed: 7 };
    let mut searcher = Searcher::new(Some(Network::embedded()), Searcher::SMALL_TABLE);
    let mut played = Vec::new();
    for index in 0..games {
        played.push(play.game(&mut searcher, index, played.last()));
    }
    played
}

fn dataset(games: &[PlayedGame]) -> Dataset {
    let mut data = Dataset::default();
    for game in games {
        data.add(game);
    }
    data
}

fn fitted(data: &Dataset, epochs: usize) -> Fit {
    let mut fit = Fit::new(1);
    for _ in 0..epochs {
        fit.epoch(data, Schedule { epochs, batch: 64, rate: 0.004, seed: 1 }, &mut |_| {});
    }
    fit
}

fn loss(weights: &[Row], sample: &Sample) -> f64 {
    let mut pass = Pass::default();
    let mut losses = Losses::default();
    pass.forward(weights, sample);
    pass.score(sample, &mut losses);
    losses.value + f64::from(POLICY_WEIGHT) * losses.policy
}

#[test]
fn a_seed_fixes_the_games_and_a_shard_keeps_them() {
    let games = self_play(Rule::Renju, 5);
    assert_eq!(games, self_play(Rule::Renju, 5));
    let bytes = write_shard(&games);
    assert_eq!(read_shard(&bytes).unwrap(), games);
    assert_eq!(read_shard(&bytes[..bytes.len() - 1]).unwrap_err(), "the shard is damaged in game 5: it is cut short");
}

#[test]
fn self_play_labels_only_real_searches_and_ends_at_a_proved_result() {
    let games = self_play(Rule::Freestyle, 30);
    let mut proved = 0;
    for game in &games {
        for (problem, played) in game.positions() {
            assert!(played.score.is_none() || !Position::new(&problem).faces_four());
        }
        let last = game.moves.len() - 1;
        if let Some(score) = game.moves[last].score.filter(|&score| is_decided(score)) {
            let mover = Colour::after(last);
            assert_eq!(game.winner, Some(if score > 0 { mover } else { !mover }));
            proved += 1;
        }
    }
    assert!(proved > 10, "{proved}");
}

#[test]
fn every_third_game_tends_to_branch_from_the_one_before() {
    let games = self_play(Rule::Freestyle, 30);
    let first_point = |game: &PlayedGame| game.moves[0].point;
    let branches = games.chunks(3).filter(|three| first_point(&three[1]) == first_point(&three[2])).count();
    assert!(branches >= 6, "{branches} of 10");
    assert!(games.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn gradients_match_finite_differences() {
    const STEP: f32 = 1e-3;
    let data = dataset(&self_play(Rule::Renju, 10));
    let mut weights = fitted(&data, 1).weights();
    let mut checked = 0;
    let mut wrong = 0;
    for sample in data.training.iter().step_by(40) {
        let mut pass = Pass::default();
        let mut gradients = vec![ZERO; weights.len()];
        pass.forward(&weights, sample);
        pass.backward(&weights, sample, &mut gradients);
        for row in (0..weights.len()).filter(|&row| gradients[row] != ZERO) {
            let lane = row % 16;
            let weight = weights[row][lane];
            weights[row][lane] = weight - STEP;
            let low = loss(&weights, sample);
            weights[row][lane] = weight + STEP;
            let high = loss(&weights, sample);
            weights[row][lane] = weight;
            let slope = (high - low) as f32 / (2.0 * STEP);
            checked += 1;
            if (slope - gradients[row][lane]).abs() > 3e-4 + 0.05 * slope.abs() {
                wrong += 1;
            }
        }
    }
    // A step that crosses a clamp's corner gives a false slope.
    assert!(checked > 1000 && wrong * 25 < checked, "{wrong} of {checked}");
}

#[test]
fn a_network_learns_from_a_few_records() {
    let never = AtomicBool::new(false);
    let player = Player::built_in("level3").unwrap();
    let mut computer = Computer::new(Searcher::default(), 3);
    let mut games = Vec::new();
    for _ in 0..40 {
        let mut game = Game::default();
        while game.state().outcome().is_none() {
            let action = computer.act(player, game.state(), Thinking::untimed(&never));
            game.play(action).unwrap();
        }
        let record = Record::of_game(&game, TimeControl::None);
        games.push(PlayedGame::of_record(&record).unwrap());
    }
    let data = dataset(&games);
    let before = Fit::new(1).validate(&data);
    let after = fitted(&data, 3).validate(&data);
    assert!(after.policy_loss < 0.8 * before.policy_loss, "{before:?} became {after:?}");
    assert!(after.accuracy > before.accuracy + 0.1);
}

#[test]
fn the_quantised_network_agrees_with_the_trained_one() {
    let games = self_play(Rule::Freestyle, 30);
    let fit = fitted(&dataset(&games), 2);
    let weights = fit.weights();
    let network = fit.network();
    let mut pass = Pass::default();
    let early = PlayedGame { moves: games[0].moves.iter().take(20).copied().collect(), ..games[0].clone() };
    let positions =
        early.positions().filter(|(_, played)| played.best.is_some()).map(|(problem, _)| Position::new(&problem));
    let asked: Vec<Position> =
        positions.filter(|position| position.verdict().is_none() && !position.faces_four()).collect();
    let samples = dataset(&[early]).training;
    assert!(samples.len() == asked.len() && !samples.is_empty());
    for (position, sample) in asked.iter().zip(&samples) {
        pass.forward(&weights, sample);
        let logit = Evaluator::new(Some(&network), position).value(position) as f32 / LOGIT;
        assert!((logit - pass.logit).abs() < 0.25, "{logit} and {}", pass.logit);
    }
}

#[test]
fn training_resumes_from_a_checkpoint_exactly() {
    let data = dataset(&self_play(Rule::Standard, 6));
    let schedule = Schedule { epochs: 2, batch: 64, rate: 0.004, seed: 1 };
    let mut first = Fit::new(1);
    first.epoch(&data, schedule, &mut |_| {});
    let mut resumed = Fit::resume(&first.checkpoint()).unwrap();
    resumed.epoch(&data, schedule, &mut |_| {});
    assert!(resumed.network().to_bytes() == fitted(&data, 2).network().to_bytes());
}
