use std::collections::HashSet;

use super::*;
use crate::{
    app::Language,
    engine::Network,
    records::{self, Format, Record},
    rules::{Colour, Forbidden, Symmetry, TimeControl},
    testing::game_of,
    text::Text,
};

static NEVER: AtomicBool = AtomicBool::new(false);

fn with_coach<T>(work: impl FnOnce(&mut Coach) -> T) -> T {
    let mut searcher = Searcher::new(Some(Network::embedded()), 4 << 20);
    work(&mut Coach::new(&mut searcher, &NEVER).with_nodes(30_000))
}

fn after(moves: &str) -> Problem {
    game_of(Rule::Freestyle, moves).state().into()
}

fn point(name: &str) -> Point {
    name.parse().unwrap()
}

fn reviewed(moves: &str) -> (Record, Vec<Reviewed>) {
    let record = Record::of_game(&game_of(Rule::Freestyle, moves), TimeControl::None);
    let review = with_coach(|coach| coach.review(&record, record.end(), &mut |_, _| {})).unwrap();
    (record, review)
}

/// Plays a win out against the coach's defence, and counts the moves.
fn play_out(coach: &mut Coach, mut problem: Problem) -> usize {
    for moves in 1..30 {
        let next = coach.assess(&problem).win.unwrap_or_else(|| panic!("no win in {problem:?}")).line[0];
        match coach.answer(&problem, Goal::Win, next) {
            Answer::Solved => return moves,
            Answer::Reply(reply) => problem = problem.after(next).after(reply),
            Answer::Refuted { .. } => panic!("{next} is refused in {problem:?}"),
        }
    }
    panic!("the win never ends in {problem:?}")
}

#[test]
fn a_planted_blunder_is_named_with_the_move_that_held() {
    // White has an open three on the ninth row, and Black looks away.
    let (_, review) = reviewed("h8h9j6i9e11j9a1k9l9g9");
    let Reviewed { number, judgement, .. } = review.iter().rfind(|entry| entry.judgement.grade.is_error()).unwrap();
    assert_eq!((*number, judgement.played), (7, point("a1")));
    assert!([point("g9"), point("k9")].contains(&judgement.best[0]));
    assert!(
        Text::of(Language::En).judgement(judgement).starts_with("a1 allows a win by continuous fours in 2 moves; ")
    );
    assert!(judgement.deserves_second_chance());
}

#[test]
fn a_missed_win_is_named_and_saved_as_a_variation() {
    let (mut record, review) = reviewed("h8c3i8d3j8e3n14f3");
    let missed = &review[6].judgement;
    assert_eq!(missed.grade, Grade::MissedWin, "{missed:?}");
    assert!([point("g8"), point("k8")].contains(&missed.best[0]));
    annotate(&mut record, &review, |judgement| Text::of(Language::En).judgement(judgement));
    let sgf = records::write(std::slice::from_ref(&record), Format::Sgf).0;
    assert!(sgf.contains("n14 lets a win slip"), "{sgf}");
    assert_eq!((record.moves().len(), record.children(review[5].node).count()), (8, 2));
}

#[test]
fn a_slower_win_is_not_a_missed_one() {
    let problem = after("h8e8i8a15j8o1c3b2d3o15e3b3");
    assert!(with_coach(|coach| coach.judge(&problem, point("f3"))).grade <= Grade::Good);
}

#[test]
fn a_stopped_review_gives_nothing() {
    let (record, _) = reviewed("h8i9");
    let stop = AtomicBool::new(true);
    assert_eq!(Coach::new(&mut Searcher::default(), &stop).review(&record, record.end(), &mut |_, _| {}), None);
}

#[test]
fn any_winning_move_counts_and_a_wrong_one_is_refuted() {
    let problem = after("h8c3i8d3j8e3");
    with_coach(|coach| {
        for name in ["g8", "k8"] {
            assert!(matches!(coach.answer(&problem, Goal::Win, point(name)), Answer::Reply(_)));
            assert_eq!(coach.answer(&problem, Goal::Improve, point(name)), Answer::Solved);
        }
        assert!(matches!(coach.answer(&problem, Goal::Win, point("o15")), Answer::Refuted { loses: true, .. }));
    });
}

#[test]
fn a_hint_says_what_the_position_is_about() {
    for (moves, theme) in [
        ("h8a1i8a15j8o1k8g8", Theme::Five),
        ("h8a1i8a15j8o1", Theme::Win { by_fours: true, moves: 2 }),
        ("h8g8i8i9j8j9k8", Theme::FacesFour),
        ("h9h8a15i8o15j8i7i9", Theme::Lost),
    ] {
        let hint = with_coach(|coach| coach.hint(&after(moves))).unwrap();
        assert_eq!(hint.theme, theme, "{moves}");
        let corner = hint.area(15).unwrap();
        let target = hint.line[0];
        assert!(
            (0..4).contains(&(target.column() - corner.column())) && (0..4).contains(&(target.row() - corner.row()))
        );
    }
}

#[test]
fn threats_are_fours_and_open_threes_of_both_colours() {
    let found = threats(&after("h8c3i8d4k8e5a15f6b2o1"));
    let found: Vec<String> =
        found.iter().map(|line| format!("{} {} {:?}", line.colour, line.is_four, line.ends)).collect();
    assert_eq!(found, ["black false [h8, k8]", "white true [c3, f6]"]);
}

#[test]
fn every_step_of_the_lesson_can_be_done() {
    for step in &LESSON {
        let problem = step.problem();
        with_coach(|coach| match step.goal {
            None => assert_eq!(Forbidden::all(&problem.board).len(), 1),
            Some(Goal::Win) => assert!(play_out(coach, problem.clone()) <= 3, "{}", step.name),
            Some(goal) => {
                let blocks: Vec<Point> = problem
                    .board
                    .vacant()
                    .filter(|&point| coach.answer(&problem, goal, point) == Answer::Solved)
                    .collect();
                assert!(blocks == [point("h8")] || blocks == [point("d6"), point("h6")], "{blocks:?}");
                assert!(blocks.contains(&coach.hint(&problem).unwrap().line[0]));
                assert!(matches!(coach.answer(&problem, goal, point("a11")), Answer::Refuted { loses: true, .. }));
            }
        });
        for language in [Language::En, Language::Zh] {
            assert!(!Text::of(language).format(&format!("lesson-{}.done", step.name), []).starts_with("lesson"));
        }
    }
}

#[test]
fn every_shipped_puzzle_is_proved_again() {
    let mut searcher = Searcher::new(Some(Network::embedded()), Searcher::SMALL_TABLE);
    for puzzle in Puzzle::all() {
        searcher.forget();
        let problem = puzzle.problem();
        let coach = &mut Coach::new(&mut searcher, &NEVER).with_nodes(Miner::CLOSER);
        match puzzle.kind {
            PuzzleKind::Defence => {
                let defence = coach.only_defence(&problem).unwrap_or_else(|| panic!("{puzzle}"));
                assert_eq!(coach.answer(&problem, Goal::Defend, defence), Answer::Solved, "{puzzle}");
            }
            PuzzleKind::Threes => {
                assert!(coach.win_by_fours(&problem).is_none() && play_out(coach, problem) > 2, "{puzzle}")
            }
            _ => assert_eq!(coach.win_by_fours(&problem).map(|proof| proof.moves), Some(puzzle.length), "{puzzle}"),
        }
        assert!(
            puzzle.kind != PuzzleKind::Trap || (puzzle.rule, puzzle.problem().to_move) == (Rule::Renju, Colour::White)
        );
    }
}

#[test]
fn there_are_many_puzzles_of_each_kind_and_no_two_alike() {
    let shapes: HashSet<_> = Puzzle::all().iter().map(|puzzle| Symmetry::shape(&puzzle.problem().board)).collect();
    let ids: HashSet<u32> = Puzzle::all().iter().map(|puzzle| puzzle.id).collect();
    assert!(shapes.len() >= 500 && [shapes.len(), ids.len()] == [Puzzle::all().len(); 2]);
    assert!(PuzzleKind::ALL.into_iter().all(|kind| Puzzle::range_of(kind).len() >= 50));
}
