//! The shipped puzzles are proved again, and their chapters checked.

use std::collections::HashSet;

use strum::IntoEnumIterator;

use super::support::*;
use crate::{
    coach::*,
    engine::{Limits, Problem, Searcher, score::is_loss},
    rules::{Action, Colour, Game, Rule, Setup, Symmetry},
};

fn of_kind(kind: PuzzleKind) -> impl Iterator<Item = &'static Puzzle> {
    Puzzle::all().iter().filter(move |puzzle| puzzle.kind == kind)
}

/// The mover has exactly one move that is not proved to lose.
fn has_one_defence(coach: &mut Coach, problem: &Problem) -> bool {
    let limits = Limits { proof: true, lines: 2, ..Limits::judge(8 * Miner::CLOSER) };
    let analysis = coach.searcher.search(problem, &limits, &NEVER);
    let [best, second] = &analysis.lines[..] else { return false };
    is_loss(second.score) && matches!(coach.answer(problem, Goal::Defend, best.moves[0]), Answer::Solved(_))
}

fn is_proved(coach: &mut Coach, puzzle: &Puzzle) -> bool {
    let problem = puzzle.problem();
    let by_fours = coach.win_by_fours(&problem);
    match puzzle.kind {
        PuzzleKind::Defence => has_one_defence(coach, &problem),
        PuzzleKind::Fours | PuzzleKind::Trap => by_fours.is_some_and(|proof| proof.moves == puzzle.length),
        _ if by_fours.is_some() => false,
        _ if puzzle.is_hard() => coach.prove_loss(&problem.after(puzzle.solution[0]), 300 * Miner::CLOSER).is_some(),
        _ => play_out(coach, problem) > 2,
    }
}

#[test]
fn every_shipped_puzzle_is_proved_again() {
    let mut searcher = Searcher::with_table(4 << 20);
    let is_unproved = |puzzle: &&Puzzle| {
        searcher.forget();
        !is_proved(&mut Coach::new(&mut searcher, &NEVER).with_nodes(Miner::CLOSER), puzzle)
    };
    let unproved: Vec<String> = Puzzle::all().iter().filter(is_unproved).map(ToString::to_string).collect();
    assert_eq!(unproved, [""; 0]);
}

#[test]
fn a_defence_that_loses_to_a_quiet_move_makes_no_puzzle() {
    // Only d8 stops the fours, and then f14 wins.
    let problem = after("e10 d11 e12 e11 c9 f10 e9 d12 c13 f11 g11 f8 f9 d9");
    let mut searcher = Searcher::default();
    assert_eq!(Coach::new(&mut searcher, &NEVER).with_nodes(Miner::CLOSER).only_defence(&problem), None);
}

#[test]
fn the_solution_of_a_hard_puzzle_is_legal_and_wins() {
    for puzzle in Puzzle::all().iter().filter(|puzzle| puzzle.is_hard()) {
        let mut game = Game::new(Setup::new(puzzle.size, puzzle.rule)).unwrap();
        for &point in puzzle.moves.iter().chain(&puzzle.solution) {
            game.play(Action::Place(point)).unwrap();
        }
        let plan = Plan::of_line(&puzzle.problem(), &puzzle.solution);
        let winner = game.state().outcome().and_then(|outcome| outcome.winner);
        assert!(winner == Some(plan.colour) || matches!(plan.method, Method::Trap(..)), "{puzzle}");
        assert!(puzzle.kind != PuzzleKind::Quiet || plan.starts_quietly(), "{puzzle}");
    }
}

#[test]
fn the_puzzles_run_from_clean_to_long_and_no_two_are_alike() {
    let shapes: HashSet<_> = Puzzle::all().iter().map(|puzzle| Symmetry::shape(&puzzle.problem().board)).collect();
    let ids: HashSet<u32> = Puzzle::all().iter().map(|puzzle| puzzle.id).collect();
    assert_eq!(shapes.len(), Puzzle::all().len());
    assert_eq!(ids.len(), Puzzle::all().len());
    assert!(Puzzle::all().iter().filter(|puzzle| puzzle.moves.len() <= 12).count() >= 36);
    assert!(Puzzle::all().iter().filter(|puzzle| puzzle.length >= 15).count() >= 12);
    assert!(of_kind(PuzzleKind::Quiet).count() >= 12);
    assert!(
        of_kind(PuzzleKind::Trap).all(|puzzle| puzzle.rule == Rule::Renju && puzzle.problem().to_move == Colour::White)
    );
}

#[test]
fn every_puzzle_is_in_one_chapter_of_about_a_dozen() {
    let chapters: Vec<_> = PuzzleTheme::iter().flat_map(PuzzleChapter::of).collect();
    assert_eq!(chapters.iter().map(|chapter| chapter.puzzles.len()).sum::<usize>(), Puzzle::all().len());
    for chapter in chapters {
        assert!((4..=17).contains(&chapter.puzzles.len()), "{chapter:?}");
        assert!(chapter.puzzles.is_sorted_by_key(|puzzle| puzzle.rating()));
        assert!(chapter.puzzles.iter().all(|puzzle| puzzle.rule == chapter.rule && puzzle.theme() == chapter.theme));
    }
}
