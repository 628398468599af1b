//! The blank board, and the study's tools.

use super::table::Table;
use crate::{
    app::*,
    records::{Merit, Mismatch, Symbol, Transform, write_sgf},
    rules::{Rule, Symmetry},
};

fn open_blank_board(table: &mut Table) {
    table.ask(NavigationCommand::BlankBoard(table.session.blank_board()));
}

fn take_tool(table: &mut Table, tool: Tool, text: &str) {
    table.ask(EditCommand::Toolbox(Toolbox { is_open: true, tool, text: text.into(), shows_transforms: false }));
}

/// The study's SGF from the first move on, on one line.
fn tree(table: &Table) -> String {
    let text = write_sgf(std::slice::from_ref(table.study().record())).replace('\n', "");
    text[text.find(";B[").unwrap()..].to_owned()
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

#[test]
fn letters_and_numbers_count_on_and_a_second_click_takes_a_mark_off() {
    let mut table = Table::studying("a.sgf", "(;B[hh])");
    take_tool(&mut table, Tool::Letter, "");
    table.click("a15 b15 a15 h8");
    take_tool(&mut table, Tool::Number, "");
    table.click("c15 d15");
    take_tool(&mut table, Tool::Text, "黑必胜了吧");
    table.click("d15");
    take_tool(&mut table, Tool::Symbol(Symbol::Square), "");
    table.click("e15 f15 g15 f15");
    take_tool(&mut table, Tool::Eraser, "");
    table.click("g15");
    table.ask(EditCommand::Merit(Some(Merit::Bad)));
    let marked = ";B[hh]BM[1]LB[ba:B][hh:A][ca:1][da:黑必胜了]SQ[ea])";
    assert_eq!(tree(&table), marked);
    table.kill_and_restart();
    assert_eq!(tree(&table), marked);
}

#[test]
fn a_mark_is_undone_and_erasing_nothing_is_no_edit() {
    let mut table = Table::studying("a.sgf", "(;B[hh])");
    take_tool(&mut table, Tool::Eraser, "");
    table.click("a1");
    take_tool(&mut table, Tool::Text, " ");
    table.click("a1");
    assert_eq!(table.session.notice(), Some(&Notice::NoLabelTyped));
    assert!(!table.study().is_edited());
    take_tool(&mut table, Tool::Letter, "");
    table.click("a1");
    assert!(table.study().is_edited());
    table.ask(StudyCommand::Rewind(Rewind::Undo));
    assert!(!table.study().is_edited());
}

#[test]
fn a_click_is_a_stone_again_once_the_tools_are_out_of_sight() {
    let mut table = Table::studying("a.sgf", "(;B[hh])");
    take_tool(&mut table, Tool::Letter, "");
    table.ask(StudyCommand::ShowTab(Tab::Review));
    table.click("a15");
    assert_eq!(tree(&table), ";B[hh];W[aa])");
}

#[test]
fn marking_or_turning_a_position_keeps_the_variation_that_is_on_the_board() {
    let mut table = Table::studying("a.sgf", "(;B[hh](;W[hg])(;W[ig];B[jf]))");
    table.ask(StudyCommand::NextVariation);
    table.ask(StudyCommand::Seek(1));
    take_tool(&mut table, Tool::Letter, "");
    table.click("a1");
    table.ask(EditCommand::Transform(Transform::Turn(Symmetry::CLOCKWISE)));
    assert_eq!([table.study().line().index(), table.study().line().last_index()], [1, 3]);
}

#[test]
fn a_shift_off_the_board_is_refused_in_the_study_and_in_the_editor() {
    let left = Transform::Shift { right: -1, up: 0 };
    let refusal = Notice::OffBoard("a8".parse().unwrap());
    let mut table = Table::studying("a.sgf", "(;B[bh])");
    table.ask(NavigationCommand::EditPosition);
    for _ in 0..2 {
        table.ask(EditorCommand::Transform(left));
    }
    assert_eq!(table.session.notice(), Some(&refusal));
    assert_eq!(table.session.editor().setup().black, ["a8".parse().unwrap()]);
    table.wait(60.0);
    for _ in 0..2 {
        table.ask(EditCommand::Transform(left));
    }
    assert_eq!(table.session.notice(), Some(&refusal));
    assert_eq!(tree(&table), ";B[ah])");
    table.ask(StudyCommand::Seek(0));
    table.ask(EditCommand::Transform(left));
    assert_eq!(table.session.notice(), Some(&Notice::OffBoardElsewhere("a8".parse().unwrap())));
}

#[test]
fn merging_a_file_of_games_is_one_step_to_undo_and_the_next_file_opens_as_usual() {
    let mut table = Table::studying("a.sgf", "(;B[hh];W[hg])");
    table.write("more.sgf", "(;B[hh];W[gh];B[ff])(;B[hh];W[ig])");
    table.ask(FileCommand::MergeFile);
    table.pick("more.sgf");
    assert_eq!(tree(&table), ";B[hh](;W[hg];B[jf])(;W[ig]))");
    table.clipboard = "h8 i9".into();
    table.ask(FileCommand::MergeClipboard);
    assert_eq!(table.session.notice(), Some(&Notice::NothingToMerge));
    table.ask(StudyCommand::Rewind(Rewind::Undo));
    assert!(!table.study().is_edited());
    table.open("more.sgf");
    assert!(matches!(table.session.dialogs(), [Dialog::Games(_)]));
}

#[test]
fn a_collection_of_over_a_million_moves_is_not_merged() {
    let mut table = Table::studying("a.sgf", "(;B[hh])");
    table.clipboard = format!("(;B[aa]{})", ";W[];B[]".repeat(5_000)).repeat(101);
    table.ask(FileCommand::MergeClipboard);
    assert_eq!(table.session.notice(), Some(&Notice::TooMuchToMerge));
    assert!(!table.study().is_edited());
}

#[test]
fn the_games_that_fit_are_merged_and_the_player_is_told_of_the_rest() {
    let mut table = Table::studying("a.sgf", "(;B[hh])");
    table.clipboard = "(;SZ[19];B[aa])(;B[hh];W[ig])".into();
    table.ask(FileCommand::MergeClipboard);
    assert_eq!(tree(&table), ";B[hh];W[ig])");
    let [Dialog::Message(Message::MergedInPart(report, _))] = table.session.dialogs() else { panic!("no message") };
    assert_eq!(report.first_mismatch, Some(Mismatch::Size { ours: 15, theirs: 19 }));
}

#[test]
fn the_choice_of_the_tree_outlasts_a_restart() {
    let mut table = Table::new();
    open_blank_board(&mut table);
    table.ask(EditCommand::ShowTree(true));
    table.kill_and_restart();
    assert!(table.session.shows_tree());
}
