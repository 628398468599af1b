use super::table::{Table, point};
use crate::{app::*, coach::Puzzle, rules::Setup};

fn status(table: &Table) -> &PracticeStatus {
    table.session.practice().unwrap().status()
}

#[test]
fn a_wrong_try_is_refuted_and_the_right_one_solves_the_step() {
    let mut table = Table::new();
    table.ask(PracticeCommand::Start(Course::Lesson, 0));
    table.click("a1");
    table.think();
    assert!(matches!(status(&table), PracticeStatus::Wrong { .. }));
    table.ask(PracticeCommand::TryAgain);
    table.click("h6");
    table.think();
    assert_eq!(*status(&table), PracticeStatus::Solved);
}

#[test]
fn the_lesson_ends_in_a_coached_game() {
    let mut table = Table::new();
    table.ask(PracticeCommand::Start(Course::Lesson, Course::Lesson.len() - 1));
    table.ask(PracticeCommand::Next);
    assert_eq!(table.session.screen(), Screen::Play);
    assert!(table.game.save().coached);
}

#[test]
fn a_puzzle_solved_by_its_hints_stays_solved() {
    let mut table = Table::new();
    table.ask(PracticeCommand::Start(Course::Puzzles, 0));
    while *status(&table) == PracticeStatus::Trying {
        table.ask(PracticeCommand::Hint);
        table.think();
        let (hint, _) = table.session.practice().unwrap().hint().unwrap();
        table.click(&hint.line[0].to_string());
        table.think();
    }
    table.kill_and_restart();
    assert!(table.session.progress().solved.contains(&Puzzle::all()[0].id));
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
