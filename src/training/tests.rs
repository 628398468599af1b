//! Self-play, gradients, and the trainer against the engine.

use super::{
    dense::Transposed,
    labels::teaching_moments,
    model::{DRAW_WEIGHT, FIRST_LOOK_WEIGHT, Losses, POLICY_WEIGHT, Pass},
    played_game::Detour,
    rows::{Row, ZERO},
    sample::Sample,
    *,
};
use crate::{
    engine::{
        Computer, Limits, Network, Player, Searcher, Thinking,
        evaluator::Evaluator,
        network::{features::Geometry, layout, version_1},
        position::Position,
        score::{LOGIT, expectation, is_decided},
    },
    records::Record,
    rules::{Board, Colour, Game, Rule, TimeControl},
    testing::{NEVER, game_of, point, points},
};

pub(super) fn self_play(rule: Rule, games: u64) -> Vec<PlayedGame> {
    let play = SelfPlay { rule, board: Board::new(15).unwrap(), nodes: 300, detours: 1, seed: 7 };
    let mut searcher = Searcher::with_table(Searcher::SMALL_TABLE);
    let mut played = Vec::new();
    for index in 0..games {
        played.push(play.game(&mut searcher, index, played.last()));
    }
    played
}

/// Every four games make a file.
fn dataset(games: &[PlayedGame]) -> Dataset<'_> {
    let mut data = Dataset::new(Learner::Player, |number| games.chunks(4).nth(number).unwrap().to_vec());
    for (number, file) in games.chunks(4).enumerate() {
        data.add(number, file.to_vec());
    }
    data
}

fn samples(games: &[PlayedGame]) -> Vec<(Position, Sample)> {
    let mut samples = Vec::new();
    for game in games {
        let geometry = Geometry::new(game.rule, game.size);
        teaching_moments(game, Learner::Player, |position, label| {
            samples.push((position.clone(), Sample::new(position, &geometry, &label)));
        });
    }
    samples
}

fn values(network: &Network, games: &[PlayedGame]) -> Vec<i32> {
    samples(games).iter().map(|(position, _)| Evaluator::new(Some(network), position).value(position)).collect()
}

fn released_network() -> Network {
    Network::from_bytes(include_bytes!("../../tests/fixtures/network-1/tengen.net")).unwrap()
}

fn fitted(data: &Dataset, epochs: usize) -> Fit {
    let mut fit = Fit::new(None, 1);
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
    let policy = f64::from(POLICY_WEIGHT) * losses.policy + f64::from(FIRST_LOOK_WEIGHT) * losses.first_look;
    losses.value + policy + f64::from(DRAW_WEIGHT) * losses.draw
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
fn detours_leave_the_game_for_positions_that_only_the_network_can_judge() {
    let games = self_play(Rule::Renju, 6);
    let mut count = 0;
    let mut off_the_game = 0;
    for game in &games {
        for detour in &game.detours {
            let (mut problem, played) = game.positions().nth(detour.turning).unwrap();
            for &point in &detour.line {
                assert!(problem.is_legal(point));
                problem.play(point);
            }
            assert!(problem.is_legal(detour.best));
            assert!(!Position::new(&problem).has_quick_win_by_fours());
            count += 1;
            off_the_game += usize::from(detour.line[0] != played.point);
        }
        let mut labels = Vec::new();
        teaching_moments(game, Learner::Player, |_, label| {
            labels.extend(label.drawn.is_none().then_some(label.expectation))
        });
        assert_eq!(labels.len(), game.detours.len());
        for (label, detour) in labels.iter().zip(&game.detours) {
            assert!((label - expectation(detour.score)).abs() < 1e-6, "{label} for {detour:?}");
        }
    }
    assert!(count > 30 && off_the_game * 4 > count, "{off_the_game} of {count}");
}

#[test]
fn a_detour_that_cannot_be_played_is_refused_with_its_cause() {
    let game = self_play(Rule::Freestyle, 1).remove(0);
    let error = |spoil: &dyn Fn(&mut Detour)| {
        let mut game = game.clone();
        spoil(game.detours.last_mut().unwrap());
        read_shard(&write_shard(&[game])).unwrap_err()
    };
    assert!(error(&|detour| detour.turning = game.moves.len()).contains("leaves from the wrong place"));
    assert!(error(&|detour| detour.turning = 0).contains("leaves from the wrong place"));
    assert!(error(&|detour| detour.line.push(game.moves[0].point)).contains("on a stone"));
    assert!(error(&|detour| detour.line.push(detour.line[0])).contains("on a stone"));
    assert!(error(&|detour| detour.line.push(point("t20"))).contains("off the board"));
}

#[test]
fn a_position_with_a_win_by_fours_is_not_learned() {
    let learned = |moves: &str| {
        let mut moves: Vec<_> = points(moves).into_iter().map(PlayedMove::unsearched).collect();
        moves.push(PlayedMove { point: point("k8"), best: Some(point("k8")), score: Some(0) });
        samples(&[PlayedGame { rule: Rule::Freestyle, size: 15, winner: None, moves, detours: Vec::new() }]).len()
    };
    assert_eq!(learned("h8 g8 i8 j9 j8 o1 k10 a15 c12 a1 c3 a8"), 1);
    // After the four on k8, Black can make two threes.
    assert_eq!(learned("h8 g8 i8 j9 j8 o1 k10 a15 m11 a1 n11 a8"), 0);
}

#[test]
fn gradients_match_finite_differences() {
    const STEP: f32 = 1e-3;
    let games = self_play(Rule::Renju, 10);
    let mut weights = fitted(&dataset(&games), 1).weights();
    let mut checked = 0;
    let mut wrong = 0;
    for (_, sample) in samples(&games).iter().step_by(60) {
        let mut pass = Pass::default();
        let mut gradients = vec![ZERO; weights.len()];
        pass.forward(&weights, sample);
        pass.backward(&weights, &Transposed::new(&weights), sample, &mut gradients);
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
    let player = Player::built_in("level3").unwrap();
    let mut computer = Computer::new(Searcher::default(), 3);
    let mut games = Vec::new();
    for _ in 0..40 {
        let mut game = Game::default();
        while game.state().outcome().is_none() {
            let action = computer.act(player, game.state(), Thinking::untimed(&NEVER));
            game.play(action).unwrap();
        }
        let record = Record::of_game(&game, TimeControl::None);
        games.push(PlayedGame::of_record(&record).unwrap());
    }
    let data = dataset(&games);
    let before = Fit::new(None, 1).validate(&data);
    let after = fitted(&data, 3).validate(&data);
    assert!(after.policy_loss < 0.8 * before.policy_loss, "{before:?} became {after:?}");
    assert!(after.accuracy > before.accuracy + 0.1);
}

#[test]
fn the_engine_and_the_trainer_compute_the_same() {
    let network = Network::embedded();
    let weights = network.to_floats();
    let mut pass = Pass::default();
    for rule in Rule::OFFERED {
        for (position, sample) in samples(&self_play(rule, 3)) {
            pass.forward(&weights, &sample);
            let mut evaluator = Evaluator::new(Some(&network), &position);
            let logit = evaluator.value(&position) as f32 / LOGIT;
            assert!((logit - pass.logit).abs() < 0.15, "{logit} and {}", pass.logit);
            let draws = expectation((pass.draw_logit * LOGIT) as i32);
            assert!((evaluator.draw_share(&position).unwrap() - draws).abs() < 0.03);
            if let Some(likeliest) = pass.shares.iter().copied().reduce(f32::max) {
                let ranked = evaluator.ranked(&position, position.legal_candidates().iter());
                let total: f32 =
                    ranked.iter().map(|rated| (f32::from(rated.rating - ranked[0].rating) / LOGIT).exp()).sum();
                assert!((1.0 / total - likeliest).abs() < 0.03, "{} and {likeliest}", 1.0 / total);
            }
        }
    }
}

#[test]
fn moves_keep_their_order_when_all_their_logits_are_huge() {
    let with_lift = |lift: f32| {
        let mut weights = released_network().to_floats();
        // Every move's last feature is then as high as it goes, and the context weighs it by the lift.
        for row in layout::POLICY_EDGE.chain(layout::POLICY_RING).chain(layout::POLICY_OFFSET) {
            weights[row][15] = 16.0;
        }
        weights[layout::CONTEXT_BIAS.at(0, 0)][15] += lift;
        let network = Network::quantise(&weights);
        let (position, _) = &samples(&self_play(Rule::Freestyle, 1))[0];
        let ranked = Evaluator::new(Some(&network), position).ranked(position, position.nearby().iter());
        (ranked[0].cell, ranked[0].rating > ranked[ranked.len() - 1].rating)
    };
    let (favourite, _) = with_lift(0.0);
    assert_eq!(with_lift(8.0), (favourite, true));
}

#[test]
fn streaming_visits_every_training_position_once_whatever_the_window() {
    let games = self_play(Rule::Freestyle, 20);
    let fingerprint = |sample: &Sample| (sample.expectation.to_bits(), sample.points.len());
    let mut expected: Vec<_> = samples(&games).iter().map(|(_, sample)| fingerprint(sample)).collect();
    expected.sort_unstable();
    for window in [1, 300, 1_000_000] {
        let data = dataset(&games).with_window(window);
        let mut seen = Vec::new();
        data.each_batch(50, 1, |batch| {
            assert_eq!(seen.len() % 50, 0);
            seen.extend(batch.iter().map(fingerprint));
        });
        let training = seen.len();
        data.each_held_out(|sample| seen.push(fingerprint(sample)));
        assert_eq!(data.sizes(), (training, seen.len() - training));
        seen.sort_unstable();
        assert_eq!(seen, expected);
    }
}

#[test]
fn training_from_a_network_starts_where_it_left_off() {
    let games = self_play(Rule::Renju, 2);
    for network in [released_network(), Network::clone(&Network::embedded())] {
        assert_eq!(values(&Fit::new(Some(&network), 1).network(), &games), values(&network, &games));
    }
}

#[test]
fn a_network_of_version_1_gives_the_scores_that_it_always_gave() {
    let mut searcher = Searcher::new(Some(released_network().into()), Searcher::SMALL_TABLE);
    let limits = Limits { depth: Some(1), ..Limits::default() };
    for (rule, expected) in [(Rule::Freestyle, 254), (Rule::Standard, 239), (Rule::Renju, 85), (Rule::Caro, 185)] {
        let problem = game_of(rule, "h8 h9 j10 i9 g9 i7 i8 j8").state().into();
        assert_eq!(searcher.search(&problem, &limits, &NEVER).score(), expected);
    }
}

#[test]
fn a_fine_tune_changes_its_own_rule_and_no_other() {
    let start = Network::embedded();
    let games = Rule::OFFERED.map(|rule| self_play(rule, 4));
    for (rule, own_games) in Rule::OFFERED.into_iter().zip(&games) {
        let mut fit = Fit::new(Some(&start), 1);
        fit.keep_to(rule);
        fit.epoch(&dataset(own_games), Schedule { epochs: 1, batch: 16, rate: 0.004, seed: 1 }, &mut |_| {});
        for games in &games {
            assert_eq!(values(&fit.network(), games) != values(&start, games), games[0].rule == rule);
        }
    }
}

#[test]
fn a_checkpoint_of_version_1_resumes_with_its_history_and_its_weights() {
    let measures = r#"{"value_loss":0.25,"policy_loss":3.0,"accuracy":0.5}"#;
    let history = format!(r#"[{{"training":{measures},"validation":{measures}}}]"#);
    let count = version_1::ROWS + 2 * 16 * version_1::CODE_ROWS + 6;
    let mut parts = vec![ZERO; 3 * count];
    // The value's bias: freestyle's own part, and the part that all variants shared.
    parts[version_1::VALUE_BIAS.start][0] = 0.5;
    parts[count - 1][0] = 1.0;
    let mut bytes = [b"TENGENCK\x01", history.as_bytes(), b"\n", &7_u64.to_le_bytes()].concat();
    bytes.extend(parts.as_flattened().iter().flat_map(|number| number.to_le_bytes()));

    let fit = Fit::resume(&bytes).unwrap();
    assert_eq!(fit.history[0].validation.policy_loss, 3.0);
    assert_eq!(values(&fit.network(), &self_play(Rule::Freestyle, 1))[0], 300);
    assert_eq!(values(&fit.network(), &self_play(Rule::Standard, 1))[0], 200);
    assert!(Fit::resume(&bytes[..bytes.len() - 1]).err().unwrap().to_string().contains("wrong number"));
}

#[test]
fn training_resumes_from_a_checkpoint_exactly() {
    let games = self_play(Rule::Standard, 6);
    let data = dataset(&games);
    let schedule = Schedule { epochs: 2, batch: 64, rate: 0.004, seed: 1 };
    let mut first = Fit::new(None, 1);
    first.epoch(&data, schedule, &mut |_| {});
    let mut resumed = Fit::resume(&first.checkpoint()).unwrap();
    resumed.epoch(&data, schedule, &mut |_| {});
    assert!(resumed.network().to_bytes() == fitted(&data, 2).network().to_bytes());
}
