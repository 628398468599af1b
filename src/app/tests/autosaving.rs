//! The autosave, the player's games, and writes that fail.

use std::fs;

use super::table::{BLACK_WINS, Table, outline};
use crate::{
    app::*,
    rules::{BySeat, Colour},
};

fn wins(table: &Table) -> [u32; 2] {
    table.session.statistics().tally(&BySeat::from_fn(|seat| Participant::Person(Person::Numbered(seat)))).wins.0
}

fn list(table: &Table) -> &GameList {
    let Some(Dialog::Games(list)) = table.session.dialogs().last() else { panic!("no list is open") };
    list
}

#[test]
fn a_game_lost_undone_and_won_counts_once_and_is_kept_once_with_both_endings() {
    let mut table = Table::playing("human", "human", "h8 a1 i8 a2 j8 a3 k8 a4 o15 a5");
    table.ask(Rewind::Undo);
    table.ask(Rewind::Undo);
    table.click("l8");
    table.kill_and_restart();
    assert_eq!(wins(&table), [1, 0]);
    let [game] = &table.my_games()[..] else { panic!("not one game") };
    assert_eq!(outline(game), ["l8", "a5"]);
    assert_eq!(game.winner(), Some(Some(Colour::Black)));
}

#[test]
fn a_game_that_is_set_aside_resumed_and_finished_is_listed_once() {
    let mut table = Table::playing("human", "human", "h8 a1");
    let slot = Slot::new(1).unwrap();
    table.ask(FileCommand::SaveSlot(slot));
    table.click("i8 a2");
    table.start("human", "human");
    assert_eq!(table.session.notice(), Some(&Notice::GameSetAside));
    assert_eq!(table.my_games()[0].moves().len(), 4);
    table.ask(FileCommand::LoadSlot(slot, Seating::default()));
    table.click("i8 a2 j8 a3 k8 a4 l8");
    assert_eq!(table.my_games().iter().map(outline).collect::<Vec<_>>(), [["l8"]]);
}

#[test]
fn a_failed_write_is_tried_again_and_warned_of_until_it_succeeds() {
    let mut table = Table::playing("human", "human", "h8");
    table.block("home/autosave.ron");
    table.click("i9");
    table.wait(600.0);
    table.run_disk();
    assert_eq!(table.session.unwritten().unwrap().path, table.path("home/autosave.ron"));
    table.unblock("home/autosave.ron");
    table.run_disk();
    assert_eq!(table.session.unwritten(), None);
    assert_eq!(table.games_in("home/autosave.ron")[0].moves().len(), 2);
}

#[test]
fn a_result_and_a_setting_that_failed_are_written_later() {
    let mut table = Table::playing("human", "human", "");
    let files = ["home/statistics.ron", "home/settings.ron"];
    for file in files {
        table.block(file);
    }
    table.click(BLACK_WINS);
    table.ask(Setting::Music(5));
    for file in files {
        assert!(table.session.unwritten().is_some());
        table.unblock(file);
        table.run_disk();
    }
    table.kill_and_restart();
    assert_eq!(wins(&table), [1, 0]);
    assert_eq!(table.session.settings().music, 5);
}

#[test]
fn a_game_that_cannot_be_set_aside_is_not_replaced() {
    for moves in ["h8 i9 j10", BLACK_WINS] {
        let mut table = Table::new();
        table.block("home/games");
        table.start("human", "human");
        table.click(moves);
        let stones = table.stones();
        table.start("human", "level1");
        assert!(matches!(table.question(), Some(Confirmation::GameNotKept { .. })));
        assert_eq!(table.stones(), stones);
        assert_eq!(table.games_in("home/autosave.ron")[0].moves().len(), stones);
        table.unblock("home/games");
        table.answer(Choice::Main);
        assert_eq!(table.stones(), 0);
        assert_eq!(table.my_games()[0].moves().len(), stones);
    }
}

#[test]
fn a_move_made_while_the_game_is_being_set_aside_is_kept_too() {
    let mut table = Table::playing("human", "human", "h8 i9");
    table.disk_is_slow = true;
    table.start("human", "human");
    table.click("j10");
    table.run_disk();
    table.run_disk();
    assert_eq!(table.stones(), 0);
    assert_eq!(table.my_games()[0].moves().len(), 3);
}

#[test]
fn an_ending_that_could_not_be_written_is_written_by_the_next_run() {
    let mut table = Table::playing("human", "human", "");
    table.block("home/games");
    table.click(BLACK_WINS);
    table.unblock("home/games");
    table.kill_and_restart();
    assert_eq!(table.my_games().len(), 1);
    assert_eq!(wins(&table), [1, 0]);
    assert!(!table.read("home/autosave.ron").contains("unwritten"));
}

#[test]
fn quitting_waits_for_the_disk_and_asks_if_it_fails() {
    let mut table = Table::playing("human", "human", "");
    table.block("home/autosave.ron");
    table.disk_is_slow = true;
    table.click("h8");
    table.ask(NavigationCommand::Quit);
    table.run_disk();
    assert!(!table.has_exited);
    table.unblock("home/autosave.ron");
    table.answer(Choice::Main);
    assert!(!table.has_exited);
    table.run_disk();
    assert!(table.has_exited);
    assert_eq!(table.games_in("home/autosave.ron")[0].moves().len(), 1);
}

#[test]
fn a_disk_that_does_not_answer_does_not_keep_the_player_from_quitting() {
    let mut table = Table::playing("human", "human", "h8");
    table.disk_is_slow = true;
    table.ask(NavigationCommand::Quit);
    table.wait(3.0);
    table.ask(NavigationCommand::Quit);
    table.answer(Choice::Other);
    assert!(table.has_exited);
}

#[test]
fn ending_a_game_again_leaves_the_players_edits_to_its_record() {
    let mut table = Table::playing("human", "human", BLACK_WINS);
    table.ask(FileCommand::MyGames);
    table.ask(FileCommand::PickGame(0));
    let details = crate::records::Details { black: "Ann".into(), ..table.study().record().details.clone() };
    table.ask(StudyCommand::Details(details));
    table.comment("mine");
    table.ask(FileCommand::SaveStudy);
    table.ask(NavigationCommand::Go(Screen::Play));
    table.ask(Rewind::Undo);
    table.click("g8");
    let [game] = &table.my_games()[..] else { panic!("not one game") };
    assert_eq!(game.details.black, "Ann");
    assert_eq!(outline(game), ["g8", "mine", "l8"]);
}

#[test]
fn notes_on_the_game_just_played_go_into_my_games_even_if_it_ends_again_meanwhile() {
    let mut table = Table::playing("human", "human", BLACK_WINS);
    let review = |table: &mut Table| {
        let record = crate::records::Record::of_game(&table.game.save().game, Default::default());
        table.ask(NavigationCommand::Study(Box::new(record), Tab::Moves));
    };
    review(&mut table);
    table.comment("mine");
    table.ask(NavigationCommand::Go(Screen::Play));
    table.ask(Rewind::Undo);
    table.click("g8");
    review(&mut table);
    table.ask(FileCommand::SaveStudy);
    assert_eq!(table.session.notice(), Some(&Notice::SavedToMyGames));
    assert_eq!(table.my_games().iter().map(outline).collect::<Vec<_>>(), [["g8", "mine", "l8"]]);
}

#[test]
fn a_file_with_a_game_that_is_not_listed_is_named_and_not_deleted() {
    let mut table = Table::new();
    table.write("home/games/two.sgf", "(;SZ[15];B[hh])(;SZ[40];B[hh])");
    table.ask(FileCommand::MyGames);
    assert_eq!(list(&table).unreadable().len(), 1);
    table.ask(FileCommand::DeleteGame(0));
    table.answer(Choice::Main);
    assert!(table.read("home/games/two.sgf").contains("SZ[40]"));
}

#[test]
fn a_slot_that_another_copy_has_just_filled_is_asked_about() {
    let mut table = Table::playing("human", "human", "h8");
    table.write("home/slots/1.ron", "another copy's");
    table.ask(FileCommand::SaveSlot(Slot::new(1).unwrap()));
    assert_eq!(table.read("home/slots/1.ron"), "another copy's");
    table.answer(Choice::Main);
    assert_eq!(table.outlines("home/slots/1.ron"), ["h8"]);
}

#[test]
fn a_game_can_be_deleted_and_does_not_come_back() {
    let mut table = Table::playing("human", "human", BLACK_WINS);
    table.ask(FileCommand::MyGames);
    table.ask(FileCommand::DeleteGame(0));
    table.answer(Choice::Main);
    assert!(list(&table).games().is_empty());
    table.kill_and_restart();
    table.start("human", "human");
    assert!(table.my_games().is_empty());
}

#[test]
fn the_stages_of_a_game_that_the_first_release_kept_are_one_entry_and_go_together() {
    let mut table = Table::new();
    table.write("home/games/20261225-110000-aaaaaaaa.sgf", "(;SZ[15];B[hh];W[ig];B[ii])");
    table.write("home/games/20261225-110000-bbbbbbbb.sgf", "(;SZ[15];B[hh];W[ig])");
    table.write("home/games/20261225-110000-cccccccc.sgf", "(;SZ[15];B[hh]C[mine];W[ig])");
    table.write("home/games/20261224-090000-dddddddd.sgf", "(;SZ[15];B[hh];W[ig])");
    table.ask(FileCommand::MyGames);
    let outlines: Vec<_> = list(&table).games().iter().map(|game| outline(&game.record).join(" ")).collect();
    assert_eq!(outlines, ["mine i9", "i7", "i9"]);
    table.ask(FileCommand::DeleteGame(1));
    table.answer(Choice::Main);
    assert_eq!(fs::read_dir(table.path("home/games")).unwrap().count(), 2);
}

#[test]
fn the_list_names_the_files_that_it_cannot_read() {
    let mut table = Table::playing("human", "human", BLACK_WINS);
    table.write("home/games/spoilt.sgf", "?!");
    table.ask(FileCommand::MyGames);
    assert_eq!(list(&table).games().len(), 1);
    assert_eq!(list(&table).unreadable(), [Cause::NotARecord.at(table.path("home/games/spoilt.sgf"))]);
}
