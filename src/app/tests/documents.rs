//! A record as a document: undo, drafts and saving.

use std::fs;

use super::table::{Table, outline};
use crate::{
    app::*,
    records::{Format, Loss},
    rules::Rule,
};

const GAME: &str = "(;GM[4]SZ[15]PB[Ann];B[hh];W[ig](;B[ii];W[gg])(;B[aa]))";
const THREE_GAMES: &str = "(;SZ[15];B[aa])\n(;SZ[15];B[bb])\n(;SZ[15];B[cc])\n";
const UNDO: StudyCommand = StudyCommand::Rewind(Rewind::Undo);
const REDO: StudyCommand = StudyCommand::Rewind(Rewind::Redo);

fn shown(table: &Table) -> String {
    outline(table.study().record()).join(" ")
}

fn harms(table: &Table) -> &[Harm] {
    let Some(Confirmation::SaveOver { hazard, .. }) = table.question() else { panic!("{:?}", table.session.dialogs()) };
    &hazard.harms
}

/// With the second of three games open, and a comment on it.
fn editing_second_game() -> Table {
    let mut table = Table::studying("club.sgf", THREE_GAMES);
    table.ask(FileCommand::PickGame(1));
    table.comment("mine");
    table
}

#[test]
fn edits_are_offered_again_after_a_quit_or_a_kill_and_then_save_to_their_file() {
    let mut table = Table::studying("club.sgf", GAME);
    table.ask(StudyCommand::Seek(1));
    table.comment("first");
    table.ask(NavigationCommand::Quit);
    assert!(table.has_exited);
    table.kill_and_restart();
    assert_eq!(table.study().line().index(), 1);
    table.comment("second");
    table.kill_and_restart();
    table.kill_and_restart();
    assert!(table.study().is_edited());
    assert_eq!(table.read("club.sgf"), GAME);

    table.open("club.sgf");
    assert_eq!(table.session.screen(), Screen::Study);
    table.ask(FileCommand::SaveStudy);
    assert_eq!(table.outlines("club.sgf"), ["second g9 a15"]);
    table.kill_and_restart();
    assert!(table.session.study().is_none());
    assert_eq!(fs::read_dir(table.path("home/drafts")).unwrap().count(), 0);
}

#[test]
fn trying_a_move_copies_nothing_into_my_games_and_leaving_asks() {
    let mut table = Table::studying("club.sgf", GAME);
    table.write("other.txt", "h8");
    table.click("c3");
    table.open("other.txt");
    table.ask(NavigationCommand::Escape);
    assert_eq!(shown(&table), "c3 a15");
    table.open("other.txt");
    table.answer(Choice::Other);
    assert_eq!(shown(&table), "h8");
    assert_eq!(table.read("club.sgf"), GAME);
    assert!(table.my_games().is_empty());
    table.kill_and_restart();
    assert!(table.session.study().is_none());
}

#[test]
fn a_pasted_record_is_saved_under_a_new_name_before_the_next_one_opens() {
    let mut table = Table::new();
    table.clipboard = "h8 i9".into();
    table.ask(FileCommand::Paste);
    table.click("c3");
    table.clipboard = "h8 j10".into();
    table.ask(FileCommand::Paste);
    table.answer(Choice::Main);
    table.pick("new");
    assert_eq!(table.outlines("new.sgf"), ["c3"]);
    assert_eq!(shown(&table), "j10");
}

#[test]
fn save_as_writes_what_was_there_when_the_player_asked() {
    let mut table = Table::studying("club.sgf", GAME);
    table.save_as();
    table.ask(NavigationCommand::Escape);
    table.click("c3");
    table.ask(NavigationCommand::Go(Screen::Title));
    table.pick("copy.sgf");
    assert_eq!(table.outlines("copy.sgf"), ["g9 a15"]);
    assert!(table.study().is_edited());
}

#[test]
fn a_game_is_found_again_in_a_file_that_has_changed() {
    let mut table = editing_second_game();
    table.write("club.sgf", &format!("(;SZ[15];B[dd])\n{THREE_GAMES}"));
    table.ask(FileCommand::SaveStudy);
    assert_eq!(table.outlines("club.sgf"), ["d12", "a15", "mine b14", "c13"]);
    table.comment("again");
    table.ask(FileCommand::SaveStudy);
    assert_eq!(table.outlines("club.sgf"), ["d12", "a15", "again b14", "c13"]);
}

#[test]
fn a_game_that_has_left_its_file_replaces_no_other() {
    let mut table = editing_second_game();
    table.write("club.sgf", "(;SZ[15];B[aa])(;SZ[15];B[cc])");
    table.ask(FileCommand::SaveStudy);
    assert_eq!(harms(&table), [Harm::ChangedOnDisk, Harm::OtherGames(2)]);
    table.answer(Choice::Other);
    assert_eq!(table.outlines("club.sgf"), ["a15", "c13", "mine b14"]);
    assert!(!table.study().is_edited());
}

#[test]
fn consent_holds_only_for_the_file_that_the_player_was_told_about() {
    let mut table = Table::studying("club.sgf", GAME);
    table.write("club.sgf", "(;B[aa])");
    table.ask(FileCommand::SaveStudy);
    table.write("club.sgf", THREE_GAMES);
    table.answer(Choice::Main);
    assert_eq!(harms(&table), [Harm::ChangedOnDisk, Harm::OtherGames(3)]);
    assert_eq!(table.read("club.sgf"), THREE_GAMES);
}

#[test]
fn a_game_played_on_does_not_replace_its_collection_unasked() {
    let mut table = Table::studying("club.sgf", THREE_GAMES);
    table.ask(FileCommand::PickGame(0));
    table.ask(FileCommand::SaveCopy(Box::new(table.study().record().clone())));
    table.pick("club.sgf");
    assert_eq!(harms(&table), [Harm::OtherGames(3)]);
    assert_eq!(table.read("club.sgf"), THREE_GAMES);
}

#[test]
fn a_game_whose_file_has_moved_is_saved_under_any_new_name_or_into_the_moved_file() {
    for (name, expected) in [("new.sgf", &["mine b14"][..]), ("moved.sgf", &["a15", "mine b14", "c13"])] {
        let mut table = editing_second_game();
        fs::rename(table.path("club.sgf"), table.path("moved.sgf")).unwrap();
        table.ask(FileCommand::SaveStudy);
        table.pick(name);
        assert_eq!(table.outlines(name), expected);
        assert!(!table.path("club.sgf").exists());
    }
}

#[test]
fn a_file_is_not_saved_over_with_less_until_the_player_agrees() {
    let comments = Harm::Format(Loss::Comments);
    for (name, contents, expected) in [
        ("flawed.sgf", "(;SZ[15];B[hh];W[hh];B[aa])", &[Harm::UnreadParts][..]),
        ("prefaced.sgf", "From the club's notes\n(;SZ[15];B[hh])", &[Harm::UnreadParts]),
        ("list.txt", "h8 i9", &[comments]),
    ] {
        let mut table = Table::studying(name, contents);
        table.ask(NavigationCommand::Go(Screen::Study));
        table.comment("mine");
        table.ask(FileCommand::SaveStudy);
        assert_eq!(harms(&table), expected);
        assert_eq!(table.read(name), contents);
        table.answer(Choice::Main);
        assert_ne!(table.read(name), contents);
        assert_eq!(table.study().is_edited(), expected == [comments]);
    }
}

#[test]
fn a_record_goes_back_to_its_file_in_the_files_own_format() {
    for (name, contents, format) in [("list.txt", "h8 i9", Format::MoveList), ("named.txt", GAME, Format::Sgf)] {
        let mut table = Table::studying(name, contents);
        table.click("c3");
        table.ask(FileCommand::SaveStudy);
        assert!(!table.study().is_edited());
        assert_eq!(table.study().source().unwrap().format, Some(format));
        assert!(table.outlines(name)[0].starts_with("c3"));
    }
}

#[test]
fn a_game_saved_out_of_a_collection_is_named_by_its_number_and_keeps_its_list() {
    let mut table = editing_second_game();
    table.save_as();
    assert_eq!(table.path_request.as_ref().unwrap().suggested_name.as_deref(), Some("club-2.sgf"));
    table.pick("club-2.sgf");
    table.ask(FileCommand::OtherGames);
    assert!(matches!(table.session.dialogs(), [Dialog::Games(list)] if list.games().len() == 3));
}

#[test]
fn a_save_that_fails_can_go_elsewhere() {
    let mut table = Table::studying("club.sgf", GAME);
    table.click("c3");
    table.block("club.sgf");
    table.ask(FileCommand::SaveStudy);
    assert!(table.study().is_edited());
    table.answer(Choice::SaveElsewhere);
    table.pick("spare.sgf");
    assert_eq!(table.outlines("spare.sgf"), ["c3 a15"]);
}

#[test]
fn saving_twice_before_the_disk_answers_asks_nothing() {
    let mut table = editing_second_game();
    table.disk_is_slow = true;
    table.ask(FileCommand::SaveStudy);
    table.click("c3");
    table.ask(FileCommand::SaveStudy);
    table.run_disk();
    table.run_disk();
    assert!(table.session.dialogs().is_empty());
    assert_eq!(table.outlines("club.sgf"), ["a15", "mine c3", "c13"]);
}

#[test]
fn moves_restored_after_a_save_are_unsaved_work() {
    let mut table = Table::studying("club.sgf", GAME);
    table.ask(StudyCommand::Seek(3));
    table.ask(StudyCommand::Delete);
    table.answer(Choice::Main);
    table.ask(FileCommand::SaveStudy);
    assert_eq!(table.outlines("club.sgf"), ["a15"]);
    table.ask(UNDO);
    table.ask(NavigationCommand::Quit);
    table.kill_and_restart();
    assert_eq!(shown(&table), "g9 a15");
}

#[test]
fn moves_restored_while_a_save_is_under_way_are_unsaved_work() {
    let mut table = Table::studying("club.sgf", GAME);
    table.ask(StudyCommand::Delete);
    table.disk_is_slow = true;
    table.ask(FileCommand::SaveStudy);
    table.ask(UNDO);
    table.ask(NavigationCommand::CloseStudy);
    assert!(matches!(table.question(), Some(Confirmation::UnsavedStudy(_))));
}

#[test]
fn agreeing_to_a_poorer_format_lets_the_record_close() {
    let mut table = Table::studying("list.txt", "h8 i9");
    table.comment("mine");
    table.ask(NavigationCommand::CloseStudy);
    table.answer(Choice::Main);
    table.answer(Choice::Main);
    assert!(table.session.study().is_none() && table.session.dialogs().is_empty());
}

#[test]
fn a_review_enters_the_study_only_once_it_is_in_the_new_file() {
    let mut table = Table::studying("club.sgf", "h8");
    let mut annotated = table.study().record().clone();
    annotated.notes_mut(annotated.end()).comment = "the coach's".into();
    table.ask(FileCommand::SaveStudyAs(Box::new(annotated)));
    assert_eq!(shown(&table), "h8");
    table.pick("reviewed.sgf");
    assert_eq!(shown(&table), "the coach's h8");
    assert!(!table.study().is_edited());
}

#[test]
fn only_the_latest_read_lands_and_escape_calls_it_off() {
    let mut table = Table::playing("human", "level1", "h8");
    let request = |name| ReadRequest::to_study(table.path(name), None);
    let requests = ["slow.sgf", "other.sgf"].map(request);
    for name in ["slow.sgf", "other.sgf"] {
        table.session.apply(&mut table.game, Command::File(FileCommand::Open(name.into(), Seating::default())));
    }
    assert_eq!(table.session.questions(&table.game).len(), 1);
    for request in requests {
        table.session.take_report(&mut table.game, DiskReport::Read(request, crate::storage::read_pasted("a1")));
        assert!(table.session.study().is_none());
        table.session.apply(&mut table.game, Command::Navigate(NavigationCommand::Escape));
    }
    assert_eq!(table.session.waited(), None);
}

#[test]
fn every_kind_of_edit_is_undone_and_redone_in_order() {
    let mut table = Table::studying("club.sgf", GAME);
    let mut states = vec![table.study().record().clone()];
    let mut details = table.study().record().details.clone();
    details.event = "Club night".into();
    let end = table.study().line().node();
    for commands in [
        vec![StudyCommand::Comment(end, "good".into())],
        vec![StudyCommand::Play("c3".parse().unwrap())],
        vec![StudyCommand::Rule(Rule::Renju)],
        vec![StudyCommand::Details(details)],
        vec![StudyCommand::Seek(3), StudyCommand::NextVariation, StudyCommand::Promote],
        vec![StudyCommand::Delete],
    ] {
        for command in commands {
            table.ask(command);
        }
        assert_ne!(states.last(), Some(table.study().record()));
        states.push(table.study().record().clone());
    }
    for state in states.iter().rev().skip(1) {
        table.ask(UNDO);
        assert_eq!(table.study().record(), state);
    }
    assert!(!table.study().is_edited());
    for state in &states[1..] {
        table.ask(REDO);
        assert_eq!(table.study().record(), state);
    }
}

#[test]
fn typing_is_undone_from_pause_to_pause_and_never_past_a_save() {
    let mut table = Table::studying("club.sgf", "h8");
    for (comment, pause) in [("a", 0.2), ("ab", 2.0), ("abc", 0.2), ("abcd", 0.2)] {
        table.comment(comment);
        table.wait(pause);
    }
    table.ask(UNDO);
    assert_eq!(shown(&table), "ab h8");
    table.comment("abx");
    table.save_as();
    table.pick("saved.sgf");
    table.comment("abxy");
    table.ask(UNDO);
    assert!(!table.study().is_edited());
}

#[test]
fn a_review_hides_the_moves_that_are_deleted_and_shows_them_again_on_undo() {
    let mut table = Table::studying("game.txt", "h8 h9 j6 i9 e11 j9 a1 k9");
    table.ask(StudyCommand::StartReview);
    table.think();
    table.ask(StudyCommand::Seek(8));
    table.ask(StudyCommand::Delete);
    assert_eq!(table.study().reviewed_moves().len(), 7);
    table.ask(UNDO);
    assert_eq!(table.study().reviewed_moves().len(), 8);
}

#[test]
fn autoplay_steps_by_itself_and_stops_behind_a_dialog() {
    let mut table = Table::studying("club.sgf", GAME);
    table.ask(StudyCommand::ToggleAutoplay);
    table.wait(1.0);
    table.wait(1.0);
    table.ask(Dialog::Menu);
    table.wait(1.0);
    assert_eq!(table.study().line().index(), 2);
    assert!(!table.study().is_autoplaying());
}

#[test]
fn moves_tried_after_a_finished_game_are_variations_in_its_file_too() {
    for ending in ["", "XA[resign:b]"] {
        let mut table = Table::studying("club.sgf", &format!("(;GM[4]RE[W+R];B[hh];W[ig]{ending})"));
        for tried in ["a1 a2", "b1"] {
            table.click(tried);
            assert!(table.study().is_in_variation());
            table.ask(FileCommand::SaveStudy);
            assert!(table.question().is_none() && !table.study().is_edited());
            table.kill_and_restart();
            table.open("club.sgf");
        }
        let saved = &table.games_in("club.sgf")[0];
        assert_eq!(saved.moves().len(), 2);
        assert!(saved.is_ending(saved.end()));
        assert_eq!(outline(saved), ["a2", "b1"]);
    }
}

#[test]
fn a_finished_game_is_changed_by_deleting_its_last_move_or_by_promoting_a_try() {
    let mut table = Table::studying("club.sgf", "(;GM[4]RE[W+R];B[hh];W[ig])");
    table.click("a1");
    table.ask(StudyCommand::Promote);
    table.click("a2");
    assert_eq!(table.study().record().moves().len(), 4);
    table.ask(StudyCommand::Seek(2));
    table.ask(StudyCommand::Delete);
    table.answer(Choice::Main);
    table.click("b1 b2");
    assert_eq!(table.study().record().moves().len(), 3);
}

#[test]
fn pasted_moves_and_a_new_set_up_take_the_rule_of_a_blank_board() {
    let mut table = Table::new();
    table.ask(NavigationCommand::BlankBoard(BlankBoard { rule: Rule::Renju, size: 15 }));
    for (pasted, rule, is_assumed) in [("h8 i9", Rule::Renju, true), ("(;RU[freestyle];B[hh])", Rule::Freestyle, false)]
    {
        table.clipboard = pasted.into();
        table.ask(FileCommand::Paste);
        let record = table.study().record();
        assert_eq!((record.rule, record.rule_is_assumed), (rule, is_assumed));
    }
    table.ask(NavigationCommand::Go(Screen::Editor));
    assert_eq!(table.session.editor().position().rule, Rule::Renju);
    table.ask(EditorCommand::Rule(Rule::Standard));
    table.ask(NavigationCommand::Go(Screen::Title));
    table.ask(NavigationCommand::Go(Screen::Editor));
    assert_eq!(table.session.editor().position().rule, Rule::Standard);
}
