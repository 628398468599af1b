//! Rankings and proofs, against trying everything where that can be done.

use std::{collections::BTreeSet, time::Duration};

use super::*;
use crate::{
    engine::{
        Analysis, Effort, Problem, Verdict,
        score::{is_loss, is_win, plies_left, win_at},
        solve_by_fours,
        tests::{after, legal_moves, random},
    },
    rules::{Colour, KeyedPosition, Point, Rule},
    testing::{NEVER, point},
};

const WINS_IN_TWO: &str = "h8 i7 i9 g7 h7 h6 j8 i5 f8 g5 h10 k7 g9 j6";
const SYMMETRIC: &str = "h8 h9 f6 i8";
/// Black has two twos that cross, and White's stones are out of play.
const CROSSING_TWOS: &str = "h8 a1 i8 a15 j9 o1 j10 o14";

fn inquiry(problem: Problem, topic: Topic, lines: usize, nodes: u64) -> Inquiry {
    let allowance = Allowance { time: None, nodes: Some(nodes), threads: Some(1), megabytes: 2 };
    Inquiry { problem, topic, lines, filter: MoveFilter::default(), allowance }
}

fn lines(inquiry: &Inquiry) -> Analysis {
    match Analyst::default().answer(inquiry, &NEVER, &mut |_| {}) {
        Insight::Lines(analysis) => analysis,
        other => panic!("{other:?}"),
    }
}

fn proof(problem: Problem, topic: Topic) -> Proof {
    match Analyst::default().answer(&inquiry(problem, topic, 1, 100_000), &NEVER, &mut |_| {}) {
        Insight::Proof(proof) => proof,
        other => panic!("{other:?}"),
    }
}

fn first_moves(analysis: &Analysis) -> Vec<Point> {
    analysis.lines.iter().map(|line| line.moves[0]).collect()
}

/// Whether the move makes five within so many of the mover's moves, by the rules alone.
fn wins_within(problem: &Problem, point: Point, moves: u32) -> bool {
    if problem.makes_five(point) || moves == 1 {
        return problem.makes_five(point);
    }
    let next = problem.after(point);
    let goes_on =
        |problem: &Problem| legal_moves(problem).into_iter().any(|point| wins_within(problem, point, moves - 1));
    let fails = |&reply: &Point| !next.makes_five(reply) && goes_on(&next.after(reply));
    goes_on(&next.passed()) && legal_moves(&next).iter().all(fails)
}

#[test]
fn the_wins_in_two_lead_the_wins_in_three() {
    for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju] {
        let analysis = lines(&inquiry(after(rule, WINS_IN_TWO), Topic::BestMoves, 4, 50_000));
        let leaders: BTreeSet<Point> = first_moves(&analysis)[..2].iter().copied().collect();
        assert_eq!(leaders, [point("e7"), point("i11")].into(), "{rule}");
        let scores: Vec<_> = analysis.lines.iter().map(|line| line.score).collect();
        assert_eq!(scores[..2], [win_at(3); 2]);
        assert!(scores[2] < win_at(3));
        assert_eq!(analysis.lines[0].moves.len(), 3);
    }
}

#[test]
fn short_wins_and_losses_agree_with_trying_everything() {
    let mut wins = 0;
    let mut losses = 0;
    for seed in 0..24 {
        let rule = [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro][seed as usize % 4];
        let problem = random(rule, 7, 24 + seed as usize % 5, seed);
        for line in lines(&inquiry(problem.clone(), Topic::Defences, 1, 20_000)).lines {
            let first = line.moves[0];
            let moves = plies_left(line.score).map(|plies| plies.div_ceil(2));
            let win = (1..=3).find(|&moves| wins_within(&problem, first, moves));
            assert_eq!(moves.filter(|&moves| is_win(line.score) && moves <= 3), win, "{first} in {problem:?}");
            let next = problem.after(first);
            let is_lost_in =
                |&moves: &u32| legal_moves(&next).into_iter().any(|reply| wins_within(&next, reply, moves));
            let loss = (1..=2).find(is_lost_in).filter(|_| win.is_none());
            assert_eq!(moves.filter(|&moves| is_loss(line.score) && moves <= 2), loss, "{first} in {problem:?}");
            wins += usize::from(win.is_some());
            losses += usize::from(loss.is_some());
        }
    }
    assert!(wins > 10 && losses > 50, "{wins} {losses}");
}

#[test]
fn the_best_line_is_never_slower_than_a_win_by_fours() {
    let mut wins = 0;
    for seed in 0..60 {
        let problem = random(Rule::Freestyle, 15, 30, seed);
        let Verdict::Win(line) = solve_by_fours(&problem, Effort::nodes(20_000, &NEVER)).verdict else { continue };
        let score = lines(&inquiry(problem.clone(), Topic::BestMoves, 1, 100_000)).score();
        assert!(score >= win_at(line.len()), "{score} against {line:?} in {problem:?}");
        wins += 1;
    }
    assert!(wins > 15, "{wins}");
}

#[test]
fn every_legal_move_is_a_row_or_a_twin_even_with_no_time() {
    for moves in ["", SYMMETRIC, WINS_IN_TWO, CROSSING_TWOS] {
        let problem = after(Rule::Renju, moves);
        let mut inquiry = inquiry(problem.clone(), Topic::BestMoves, usize::MAX, u64::MAX);
        inquiry.allowance.time = Some(Duration::ZERO);
        let analysis = lines(&inquiry);
        let keyed = KeyedPosition::of(&problem.board, problem.to_move);
        let mut covered: Vec<Point> = first_moves(&analysis).into_iter().flat_map(|first| keyed.twins(first)).collect();
        covered.sort();
        let mut legal = legal_moves(&problem);
        legal.sort();
        assert_eq!(covered, legal);
        assert!(analysis.lines.is_sorted_by_key(|line| -line.score));
    }
}

#[test]
fn a_restriction_holds_for_both_twins() {
    let mut inquiry = inquiry(after(Rule::Renju, SYMMETRIC), Topic::BestMoves, usize::MAX, 1);
    inquiry.filter.set(&inquiry.problem, point("j7"), Some(Restriction::Excluded));
    assert!(first_moves(&lines(&inquiry)).iter().all(|first| ![point("j7"), point("g10")].contains(first)));
    inquiry.filter.set(&inquiry.problem, point("j7"), Some(Restriction::Forced));
    assert_eq!(first_moves(&lines(&inquiry)), [point("g10")]);
}

#[test]
fn with_every_move_excluded_there_is_no_line() {
    let mut inquiry = inquiry(after(Rule::Freestyle, "h8"), Topic::BestMoves, 4, 1000);
    for point in inquiry.distinct_moves() {
        inquiry.filter.set(&inquiry.problem, point, Some(Restriction::Excluded));
    }
    assert_eq!(lines(&inquiry).lines, []);
}

#[test]
fn only_the_ends_of_an_open_three_do_not_lose_in_two() {
    let analysis = lines(&inquiry(after(Rule::Freestyle, "h8 a1 i8 a15 j8"), Topic::Defences, 1, 5_000));
    let others = analysis.lines.iter().filter(|line| line.score != -win_at(4));
    assert_eq!(others.map(|line| line.moves[0]).collect::<BTreeSet<_>>(), [point("g8"), point("k8")].into());
}

#[test]
fn a_win_by_threes_is_no_win_by_fours_and_answers_each_block() {
    let problem = after(Rule::Freestyle, CROSSING_TWOS);
    assert_eq!(proof(problem.clone(), Topic::WinByFours).outcome, ProofOutcome::NoWin);
    let ProofOutcome::Win { moves, tree } = proof(problem.clone(), Topic::WinByThrees).outcome else { panic!() };
    assert_eq!(moves, 3);
    assert!(!tree.is_cut_short);
    for line in &tree.lines {
        let (&five, before) = line.split_last().unwrap();
        let end = problem.after_all(before);
        assert!(end.to_move == Colour::Black && end.makes_five(five), "{line:?}");
    }
}

#[test]
fn a_proof_has_a_line_for_each_defence_that_delays_it() {
    let problem = after(Rule::Freestyle, "h8 a1 i9 a15 j8 o1");
    let ProofOutcome::Win { tree, .. } = proof(problem.clone(), Topic::WinByThrees).outcome else { panic!() };
    let attacked = problem.after(tree.lines[0][0]);
    let keyed = KeyedPosition::of(&attacked.board, attacked.to_move);
    let answered: BTreeSet<Point> = tree.lines.iter().flat_map(|line| keyed.twins(line[1])).collect();
    let mut delays = 0;
    for defence in legal_moves(&attacked) {
        if solve_by_fours(&attacked.after(defence), Effort::nodes(10_000, &NEVER)).verdict == Verdict::NoWin {
            assert!(answered.contains(&defence), "{defence} in {tree:?}");
            delays += 1;
        }
    }
    assert!(delays >= 2, "{tree:?}");
}

#[test]
fn a_threat_is_the_opponents_win_after_a_pass() {
    let threat = proof(after(Rule::Freestyle, "h8 a1 i8 a15 j8"), Topic::Threat);
    assert_eq!(threat.attacker, Colour::Black);
    assert!(matches!(threat.outcome, ProofOutcome::Win { moves: 2, .. }), "{threat:?}");
}
