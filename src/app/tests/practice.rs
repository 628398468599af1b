//! The course, the puzzles, the deck and the editor.

use super::table::{Table, point};
use crate::{
    app::*,
    coach::{COURSE, Chapter, Puzzle, PuzzleChapter, PuzzleTheme, Shape, ShapeKind},
    rules::{Point, Setup},
};

fn practice(table: &Table) -> &Practice {
    table.session.practice().unwrap()
}

fn first_puzzles() -> &'static PuzzleChapter {
    PuzzleChapter::of(PuzzleTheme::Finish).next().unwrap()
}

/// Follows the hints to the end, and gives the moves that it made.
pub fn solve_by_hints(table: &mut Table) -> Vec<String> {
    let mut moves = Vec::new();
    while *practice(table).status() == PracticeStatus::Trying {
        table.ask(PracticeCommand::Hint);
        table.think();
        let next = practice(table).hint().unwrap().line[0].to_string();
        table.click(&next);
        table.think();
        moves.push(next);
    }
    assert!(practice(table).is_solved());
    moves
}

#[test]
fn a_chapter_is_finished_by_its_exercises_and_stays_so() {
    let mut table = Table::new();
    table.ask(PracticeCommand::Start(Series::Course(&COURSE[0]), 0));
    table.click("a1");
    assert_eq!(*practice(&table).status(), PracticeStatus::Reading);
    table.ask(PracticeCommand::Next);
    table.click("a1");
    table.think();
    assert!(matches!(practice(&table).status(), PracticeStatus::Wrong(_)));
    table.ask(PracticeCommand::TryAgain);
    for _ in COURSE[0].exercises() {
        assert_eq!(table.session.progress().next_chapter(), Some(&COURSE[0]));
        solve_by_hints(&mut table);
        table.ask(PracticeCommand::Next);
    }
    table.kill_and_restart();
    assert_eq!(table.session.progress().next_chapter(), Some(&COURSE[1]));
}

#[test]
fn the_basics_end_in_a_coached_game() {
    let mut table = Table::new();
    let last = Chapter::named("initiative").unwrap();
    table.ask(PracticeCommand::Start(Series::Course(last), last.steps.len() - 1));
    solve_by_hints(&mut table);
    table.ask(PracticeCommand::Next);
    assert_eq!(table.session.screen(), Screen::Play);
    assert!(table.game.save().coached);
}

#[test]
fn a_slower_win_is_told_apart_and_can_be_started_over() {
    let mut table = Table::new();
    let mut puzzles = PuzzleChapter::of(PuzzleTheme::Finish)
        .flat_map(|chapter| (0..chapter.puzzles.len()).map(move |index| (chapter, index)));
    let has_slower_win = puzzles.any(|(chapter, index)| {
        simple_fours(chapter.puzzles[index]).into_iter().any(|four| {
            table.ask(PracticeCommand::Start(Series::Puzzles(chapter), index));
            table.click(&four.to_string());
            table.think();
            practice(&table).is_under_way()
        })
    });
    assert!(has_slower_win && practice(&table).has_strayed());

    table.ask(PracticeCommand::StartOver);
    assert!(!practice(&table).is_under_way());
    solve_by_hints(&mut table);
    assert!(practice(&table).is_solved() && !practice(&table).has_strayed());
}

/// The first moves that make a four which can be blocked.
fn simple_fours(puzzle: &Puzzle) -> Vec<Point> {
    let problem = puzzle.problem();
    let is_four = |point| Shape::made_by(&problem, point).is_some_and(|shape| shape.kind == ShapeKind::Four);
    problem.board.vacant().filter(|&point| is_four(point)).collect()
}

#[test]
fn a_helped_solve_is_kept_apart_from_a_clean_one_and_never_undoes_it() {
    let mut table = Table::new();
    let id = first_puzzles().puzzles[0].id;
    let start = |table: &mut Table| table.ask(PracticeCommand::Start(Series::Puzzles(first_puzzles()), 0));
    start(&mut table);
    let moves = solve_by_hints(&mut table);
    table.kill_and_restart();
    assert!(table.session.progress().solved.contains(&id));
    assert!(!table.session.progress().clean.contains(&id));

    start(&mut table);
    for name in moves {
        table.click(&name);
        table.think();
    }
    start(&mut table);
    solve_by_hints(&mut table);
    table.kill_and_restart();
    assert!(table.session.progress().clean.contains(&id));
}

#[test]
fn help_on_an_unsolved_puzzle_outlives_a_restart() {
    let start = |table: &mut Table| table.ask(PracticeCommand::Start(Series::Puzzles(first_puzzles()), 0));
    let wrong_try = PracticeCommand::Try(point("a1"));
    for help in [PracticeCommand::Hint, PracticeCommand::ShowSolution, PracticeCommand::Analyse, wrong_try] {
        let mut table = Table::new();
        start(&mut table);
        table.ask(help.clone());
        if matches!(help, PracticeCommand::Try(_)) {
            table.think();
        }
        table.kill_and_restart();
        start(&mut table);
        assert!(!practice(&table).is_clean(), "{help:?}");
    }
}

#[test]
fn the_hardest_puzzles_can_be_solved_by_their_hints() {
    let mut table = Table::new();
    for theme in [PuzzleTheme::Threes, PuzzleTheme::Quiet] {
        let chapter = PuzzleChapter::of(theme).last().unwrap();
        table.ask(PracticeCommand::Start(Series::Puzzles(chapter), chapter.puzzles.len() - 1));
        assert!(solve_by_hints(&mut table).len() >= 13);
    }
}

#[test]
fn the_solution_is_played_a_stone_at_a_time_and_solves_nothing() {
    let mut table = Table::new();
    let chapter = PuzzleChapter::of(PuzzleTheme::Fours).last().unwrap();
    let stones = chapter.puzzles[0].moves.len();
    table.ask(PracticeCommand::Start(Series::Puzzles(chapter), 0));
    table.ask(PracticeCommand::ShowSolution);
    table.think();
    for shown in 1..=7 {
        let ghosts = table.session.demonstration().playback.as_ref().unwrap().ghosts();
        let settled = table.session.board(&table.game).unwrap().stones().count() - stones;
        assert_eq!(ghosts.len(), shown.min(5));
        assert_eq!(ghosts.len() + settled, shown);
        table.wait(0.9);
    }
    table.ask(PracticeCommand::TryAgain);
    assert_eq!(table.session.board(&table.game).unwrap().stones().count(), stones);
    assert!(table.session.progress().solved.is_empty());
    assert!(!practice(&table).is_clean());
}

#[test]
fn a_card_comes_back_at_growing_intervals() {
    let mut progress = Progress::default();
    progress.apply(&ProgressChange::AddCard(Card::new(Setup::default(), point("h8"))));
    let mut asked = Vec::new();
    for today in 0..30 {
        if progress.due(today).count() == 1 {
            asked.push(today);
        }
        progress.apply(&ProgressChange::Answered { position: Setup::default(), is_right: true, today });
    }
    assert_eq!(asked, [0, 1, 4, 11, 27]);
}

#[test]
fn the_editors_position_can_be_undone_and_outlives_a_kill() {
    let mut table = Table::new();
    let stones = |table: &Table| table.session.editor().position().board.stones().count();
    table.ask(NavigationCommand::Go(Screen::Editor));
    table.click("h8 o15 a1");
    table.ask(EditorCommand::Size(9));
    table.ask(EditorCommand::Clear);
    table.ask(EditorCommand::Rewind(Rewind::Undo));
    assert_eq!(stones(&table), 2);
    table.ask(EditorCommand::Rewind(Rewind::Undo));
    table.kill_and_restart();
    assert_eq!(stones(&table), 3);
}
