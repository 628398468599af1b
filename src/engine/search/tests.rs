use std::{
    sync::atomic::{AtomicBool, AtomicU64},
    time::Instant,
};

use super::{
    table::{Bound, Entry, Table},
    worker::{Shared, Worker},
    *,
};
use crate::{
    engine::{
        Network,
        grid::Cell,
        position::Position,
        score::{is_loss, is_win, win_at},
        tests::{NEVER, after, random},
    },
    rules::Rule,
};

#[test]
fn an_interrupted_search_never_plays_a_move_that_it_has_refuted_while_others_stand() {
    let network = Network::embedded();
    let mut close_calls = 0;
    for seed in 0..1500 {
        let problem = random(Rule::Freestyle, 15, 12 + seed as usize % 8, seed / 10);
        let position = Position::new(&problem);
        if position.verdict().is_some() || position.faces_four() {
            continue;
        }
        let shared = Shared {
            table: &Table::new(Searcher::SMALL_TABLE),
            network: Some(&network),
            params: Params::default(),
            limits: &Limits::judge(256 * (1 + seed % 10)),
            started: Instant::now(),
            stop: &NEVER,
            finished: AtomicBool::new(false),
            helper_nodes: AtomicU64::new(0),
        };
        let mut worker = Worker::new(&shared, position.clone(), false);
        let analysis = worker.deepen(1, &mut |_| {});
        let mut is_refuted = |cell: Cell| {
            worker.position.make(cell);
            let reply = worker.probe();
            worker.position.unmake();
            reply.is_some_and(|entry| entry.is_proof() && is_win(entry.score))
        };
        let refuted = position.legal_candidates().iter().filter(|&cell| is_refuted(cell)).count();
        if refuted > 0 && !is_loss(analysis.score()) {
            close_calls += 1;
            assert!(!is_refuted(analysis.best().unwrap().into()), "seed {seed}: {analysis:?} in {problem:?}");
        }
    }
    assert!(close_calls > 50, "{close_calls}");
}

#[test]
fn the_move_that_makes_five_scores_as_a_win_whatever_the_enemy_threatens() {
    for moves in ["h8a1i8a2j8a3k8a4", "h8a1i8b1j8c1k8g8"] {
        let problem = after(Rule::Freestyle, moves);
        let analysis = Searcher::default().search(&problem, &Limits::default(), &NEVER);
        assert!(problem.makes_five(analysis.best().unwrap()));
        assert_eq!(analysis.score(), win_at(1));
    }
}

#[test]
fn the_table_keeps_the_quickest_proof() {
    let table = Table::new(0);
    let win = |plies| Entry { cell: Cell::NONE, score: win_at(plies), eval: 0, depth: 16, bound: Bound::Lower };
    for plies in [9, 5, 11] {
        table.store(7, 0, win(plies));
    }
    table.store(7, 0, Entry { score: 40, depth: 400, bound: Bound::Exact, ..win(1) });
    assert_eq!(table.probe(7, 0).unwrap().score, win_at(5));
}

#[test]
fn the_search_gets_by_at_either_end_of_every_range() {
    let problem = after(Rule::Renju, "h8h9j10i9g9i7i8j8");
    for seed in 0..40 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut searcher = Searcher::new(Some(Network::embedded()), Searcher::SMALL_TABLE);
        for dial in Params::DIALS {
            assert!(dial.range.contains((dial.value)(&mut searcher.params)), "{}", dial.name);
            *(dial.value)(&mut searcher.params) = if rng.bool() { *dial.range.start() } else { *dial.range.end() };
        }
        assert!(searcher.search(&problem, &Limits::judge(5000), &NEVER).depth > 1);
    }
}
