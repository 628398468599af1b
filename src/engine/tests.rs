//! Each fast structure against a slow, obvious one, and what the search promises.

use std::{
    collections::HashMap,
    sync::{Arc, atomic::AtomicBool},
};

use proptest::prelude::*;
use strum::VariantArray;

use super::{evaluator::Evaluator, network::Backend, position::Position, search::ProofGraph, shape::Threat, *};
use crate::{
    rules::{Board, Colour, Forbidden, Point, Rule},
    testing::{NEVER, allocations, points, seeded},
};

pub(super) const RULES: [Rule; 5] = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro, Rule::CaroOverline];

pub(super) fn after(rule: Rule, moves: &str) -> Problem {
    Problem::new(Board::new(15).unwrap(), rule, Colour::Black).after_all(&points(moves))
}

pub(super) fn legal_moves(problem: &Problem) -> Vec<Point> {
    problem.board.vacant().filter(|&point| problem.is_legal(point)).collect()
}

/// Random moves that make no five, crowded into one corner of at most 9×9.
pub(super) fn random(rule: Rule, size: u8, stones: usize, seed: u64) -> Problem {
    let mut problem = Problem::new(Board::new(size).unwrap(), rule, Colour::Black);
    let mut rng = fastrand::Rng::with_seed(seed);
    for _ in 0..stones {
        let mut moves: Vec<Point> = problem.board.vacant().filter(|p| p.column() < 9 && p.row() < 9).collect();
        rng.shuffle(&mut moves);
        let is_quiet = |&point: &Point| !problem.makes_five(point) && Forbidden::at(&problem.board, point).is_none();
        if let Some(point) = moves.into_iter().find(is_quiet) {
            problem.play(point);
        }
    }
    problem
}

pub(super) fn best_first(searcher: &Searcher, problem: &Problem, nodes: u64) -> Analysis {
    let mut graph = ProofGraph::new(100 << 20);
    searcher.search_best_first(problem, &mut graph, nodes, &Limits { proof: true, ..Limits::default() }, &NEVER)
}

/// Whether `attacker` wins, by trying everything. In renju the defender may also pass.
pub(super) fn brute_force(problem: &Problem, attacker: Colour, known: &mut HashMap<(Board, Colour), bool>) -> bool {
    let key = (problem.board.clone(), problem.to_move);
    if let Some(&wins) = known.get(&key) {
        return wins;
    }
    let moves = legal_moves(problem);
    let attacking = problem.to_move == attacker;
    let wins = if moves.iter().any(|&point| problem.makes_five(point)) {
        attacking
    } else if attacking {
        moves.iter().any(|&point| brute_force(&problem.after(point), attacker, known))
    } else {
        let pass = (problem.rule == Rule::Renju).then(|| problem.passed());
        let mut defences = moves.iter().map(|&point| problem.after(point)).chain(pass);
        !problem.board.is_full() && defences.all(|next| brute_force(&next, attacker, known))
    };
    known.insert(key, wins);
    wins
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn making_and_unmaking_agree_with_a_fresh_position(rule in 0..5_usize, size in 5..=25_u8, seed: u64) {
        let network = Network::embedded();
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut line = vec![random(RULES[rule], size, 12, seed)];
        let mut position = Position::new(&line[0]);
        let mut evaluator = Evaluator::new(Some(&network), &position);
        for _ in 0..24 {
            let problem = line.last().unwrap();
            let corner: Vec<Point> = problem.board.vacant().filter(|p| p.column() < 9 && p.row() < 9).collect();
            match rng.choice(corner) {
                Some(point) if line.len() == 1 || rng.u8(..3) > 0 => {
                    position.make(point.into());
                    line.push(problem.after(point));
                }
                _ => {
                    position.unmake();
                    line.pop();
                }
            }
            let fresh = Position::new(line.last().unwrap());
            prop_assert_eq!(position.key(), fresh.key());
            for cell in fresh.vacant().iter() {
                for colour in Colour::BOTH {
                    prop_assert_eq!(position.classes(cell, colour), fresh.classes(cell, colour));
                }
                prop_assert_eq!(position.ring(cell), fresh.ring(cell));
            }
            for threat in &Threat::VARIANTS[1..] {
                prop_assert_eq!(position.count(Colour::Black, *threat), fresh.count(Colour::Black, *threat));
            }
            if rng.bool() {
                prop_assert_eq!(evaluator.value(&position), Evaluator::new(Some(&network), &fresh).value(&fresh));
            }
        }
    }

    #[test]
    fn fives_and_forbidden_points_agree_with_the_rules(rule in 0..5_usize, size in 6..=15_u8, seed: u64) {
        let mut board = Board::new(size).unwrap();
        let mut rng = fastrand::Rng::with_seed(seed);
        for point in board.points() {
            let stone = match rng.usize(..10) {
                0..3 => Some(Colour::Black),
                3 => Some(Colour::White),
                _ => None,
            };
            board.set(point, stone);
        }
        let problem = Problem::new(board, RULES[rule], Colour::Black);
        let position = Position::new(&problem);
        let legal = legal_moves(&problem);
        for point in problem.board.vacant() {
            prop_assert_eq!(position.is_legal(point.into()), legal.contains(&point), "{}{:?}", point, problem.board);
            prop_assert_eq!(position.threat(point.into(), Colour::Black) == Threat::Five, problem.makes_five(point));
        }
    }

    #[test]
    fn each_vector_path_equals_the_scalar_one(rule in 0..5_usize, size in 5..=25_u8, stones in 1..60_usize, seed: u64) {
        let position = Position::new(&random(RULES[rule], size, stones, seed));
        let evaluate = |backend| {
            let network = Arc::unwrap_or_clone(Network::embedded()).with_backend(backend);
            let mut evaluator = Evaluator::new(Some(&network), &position);
            let ranked = evaluator.ranked(&position, position.vacant().iter());
            let ratings: Vec<_> = ranked.iter().map(|rated| (rated.cell, rated.rating)).collect();
            (evaluator.value(&position), ratings)
        };
        for backend in Backend::available() {
            prop_assert_eq!(evaluate(backend), evaluate(Backend::Scalar), "{:?}", backend);
        }
    }
}

#[test]
fn no_claimed_win_is_false_and_no_win_is_denied() {
    let mut searcher = Searcher::with_table(Searcher::SMALL_TABLE);
    let mut long_wins = 0;
    let mut best_first_wins = 0;
    for seed in 0..6000 {
        let size = 6 + (seed / 5 % 3) as u8;
        let stones = usize::from(size * size) - 9 - seed as usize % 2;
        let problem = random(RULES[seed as usize % 5], size, stones, seed);
        let position = Position::new(&problem);
        if position.count(problem.to_move, Threat::Five) > 0 {
            continue;
        }
        let wins = brute_force(&problem, problem.to_move, &mut HashMap::new());
        let by_search = searcher.search(&problem, &Limits { proof: true, ..Limits::judge(3000) }, &NEVER).score();
        let by_fours = solve_by_fours(&problem, Effort::nodes(100_000, &NEVER)).verdict;
        assert!(wins || !(score::is_win(by_search) || matches!(by_fours, Verdict::Win(_))), "{problem:?}");
        assert!(!wins || !score::is_loss(by_search), "{problem:?}");
        searcher.forget();
        let attack = Limits { proof: true, attacks: true, ..Limits::judge(3000) };
        let by_attack = searcher.search(&problem, &attack, &NEVER).score();
        assert!(!score::is_decided(by_attack) || score::is_win(by_attack) == wins, "{problem:?}");
        searcher.forget();
        let by_best_first = best_first(&searcher, &problem, 100_000);
        assert!(wins || by_best_first.lines.is_empty(), "{problem:?}");
        best_first_wins += by_best_first.lines.len();
        let verdict = searcher.solve(&problem, Effort::nodes(1_000_000, &NEVER)).verdict;
        if wins {
            assert!(matches!(verdict, Verdict::Win(_)), "{problem:?}");
            long_wins += 1;
        } else {
            assert_eq!(verdict, Verdict::NoWin, "{problem:?}");
        }
    }
    assert!(long_wins > 100, "only {long_wins} of the positions were wins");
    assert!(best_first_wins > 100, "only {best_first_wins} were proved best first");
}

pub(super) const QUIET_WIN: &str = "h8h6f9g8g7f8f7e7e6f6e5g6e4f5d5c6";

#[test]
fn a_win_with_a_quiet_first_move_is_found_and_shortened() {
    let solution = Searcher::default().solve(&after(Rule::Renju, QUIET_WIN), Effort::nodes(3_000_000, &NEVER));
    let Verdict::Win(line) = solution.verdict else { panic!("{solution:?}") };
    assert_eq!(line[0].to_string(), "d3");
    assert!(solution.most_plies.unwrap() <= 13, "{:?}", solution.most_plies);
}

#[test]
fn every_answer_to_a_best_first_win_loses_to_a_fresh_search() {
    let problem = after(Rule::Renju, QUIET_WIN);
    let limits = Limits { proof: true, ..Limits::judge(3_000_000) };
    let first = best_first(&Searcher::default(), &problem, 3_000_000).best().unwrap();
    let defending = problem.after(first);
    let mut searcher = Searcher::default();
    for answer in legal_moves(&defending) {
        let limits = Limits { quicker_than: Some(99), ..limits.clone() };
        assert!(score::is_win(searcher.search(&defending.after(answer), &limits, &NEVER).score()), "{answer}");
    }
}

#[test]
fn a_long_win_by_fours_gives_way_to_a_short_one_by_threes() {
    let mut shortened = 0;
    for seed in 0..400 {
        let problem = random(Rule::Freestyle, 15, 30, seed);
        let Verdict::Win(by_fours) = solve_by_fours(&problem, Effort::nodes(10_000, &NEVER)).verdict else { continue };
        let solution = Searcher::default().solve(&problem, Effort::nodes(100_000, &NEVER));
        let Verdict::Win(line) = solution.verdict else { panic!("{problem:?}") };
        assert!(line.len() <= by_fours.len(), "{line:?} and {by_fours:?}");
        if line.len() < by_fours.len() {
            shortened += 1;
        }
    }
    assert!(shortened > 0);
}

#[test]
fn a_caro_proof_takes_the_block_that_wins() {
    let black = points("g12 g15 a14 h11 b8 b14 c11 c8 g10 a10 a11 e12 b9 g9");
    let white = points("g11 a9 g14 h9 g8 d12 d8 h10 f15 a15 b11 f11 f8 c14");
    let mut problem = Problem::new(Board::with_stones(15, &black, &white).unwrap(), Rule::Caro, Colour::Black);
    let verdict = Searcher::default().solve(&problem, Effort::nodes(5_000_000, &NEVER)).verdict;
    let Verdict::Win(line) = verdict else { panic!("{verdict:?}") };
    for (index, &point) in line.iter().enumerate() {
        assert_eq!(problem.makes_five(point), index + 1 == line.len(), "{line:?}");
        problem.play(point);
    }
    assert_eq!(problem.to_move, Colour::White);
}

#[test]
fn a_move_outside_an_exact_list_of_defences_loses() {
    let mut lists = 0;
    for seed in 0..1500 {
        let problem = random(RULES[seed as usize % 5], 9, 14 + seed as usize % 20, seed);
        let position = Position::new(&problem);
        if position.verdict().is_some() || position.faces_four() || !position.candidates().exact {
            continue;
        }
        lists += 1;
        let defences = position.candidates().cells;
        for point in legal_moves(&problem).into_iter().filter(|&point| !defences.contains(point.into())) {
            let verdict = solve_by_fours(&problem.after(point), Effort::nodes(100_000, &NEVER)).verdict;
            assert!(matches!(verdict, Verdict::Win(_)), "{point} holds in {problem:?}");
        }
    }
    assert!(lists > 50);
}

#[test]
fn one_thread_with_a_node_limit_is_deterministic() {
    let problem = after(Rule::Renju, "h8h9j10i9g9i7i8j8");
    let search = || Searcher::default().search(&problem, &Limits::judge(30_000), &NEVER);
    let first = search();
    let second = search();
    assert_eq!(first.lines, second.lines);
    assert_eq!(first.nodes, second.nodes);
}

#[test]
fn making_and_unmaking_allocate_nothing() {
    let mut position = Position::new(&after(Rule::Renju, "h8h9j10"));
    let cells: Vec<_> = position.vacant().iter().collect();
    let before = allocations();
    for &cell in &cells {
        position.make(cell);
    }
    for _ in &cells {
        position.unmake();
    }
    assert_eq!(allocations(), before);
}

#[test]
fn it_answers_when_its_only_defence_is_forbidden() {
    let problem = after(Rule::Renju, "h8g6f6g5f7g4h7g3g2a1");
    for stop in [false, true] {
        let analysis = Searcher::default().search(&problem, &Limits::default(), &AtomicBool::new(stop));
        assert!(legal_moves(&problem).contains(&analysis.best().unwrap()));
        assert!(analysis.nodes < 10_000);
    }
}

#[test]
fn the_shortest_search_makes_an_open_four_whatever_the_policy_says() {
    let mut wins = 0;
    for seed in 0..600 {
        let problem = random(RULES[seed as usize % 5], 15, 30, seed);
        let position = Position::new(&problem);
        if position.faces_four() || !matches!(position.quick_win(), Some((_, 3))) {
            continue;
        }
        let limits = Limits { depth: Some(1), ..Limits::default() };
        let mut searcher = Searcher::with_table(Searcher::SMALL_TABLE);
        assert!(score::is_win(searcher.search(&problem, &limits, &NEVER).score()), "{problem:?}");
        wins += 1;
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn several_threads_give_several_ranked_lines() {
    for ranks in [false, true] {
        let limits = Limits { lines: 3, threads: 2, ranks, ..Limits::judge(40_000) };
        let analysis = Searcher::default().search(&after(Rule::Standard, "h8h9j10i9"), &limits, &NEVER);
        assert_eq!(analysis.lines.len(), 3);
        assert!(analysis.lines.is_sorted_by_key(|line| -line.score));
    }
}
