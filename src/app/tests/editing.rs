//! The blank board, and the study's tools.

use super::table::Table;
use crate::{app::*, rules::Rule};

fn open_blank_board(table: &mut Table) {
    table.ask(NavigationCommand::BlankBoard(table.session.blank_board()));
}

#[test]
fn a_blank_board_has_the_rule_and_size_of_the_last_one_after_a_restart() {
    let mut table = Table::new();
    table.ask(NavigationCommand::BlankBoard(BlankBoard { rule: Rule::Standard, size: 19 }));
    table.click("h8");
    table.ask(StudyCommand::Rule(Rule::Renju));
    table.kill_and_restart();
    open_blank_board(&mut table);
    table.answer(Choice::Other);
    assert!(table.study().is_still_blank());
    assert_eq!(table.study().record().rule, Rule::Renju);
    assert_eq!(table.study().record().size(), 19);
}

#[test]
fn the_rule_of_a_file_is_not_taken_for_that_of_a_blank_board() {
    let mut table = Table::studying("a.sgf", "(;B[hh])");
    table.ask(StudyCommand::Rule(Rule::Caro));
    assert_eq!(table.session.blank_board().rule, Rule::Freestyle);
}

#[test]
fn another_blank_board_asks_about_the_moves_on_this_one() {
    let mut table = Table::new();
    open_blank_board(&mut table);
    table.click("h8 i9");
    open_blank_board(&mut table);
    assert!(matches!(table.question(), Some(Confirmation::UnsavedStudy(_))));
}
