//! Copying, encodings and guests.

use super::window::Window;
use crate::app::{tests::table::Table, *};

const GAME: &str = "(;PB[Ann]PW[Bo]RE[W+R];B[hh];W[ig](;B[ii])(;B[aa]))";

fn copy(window: &mut Window, buttons: &[&str]) -> String {
    for label in ["Menu", "Copy or export…"].iter().chain(buttons) {
        window.click(label);
    }
    assert!(window.table().session.dialogs().is_empty());
    window.table().clipboard.clone()
}

#[test]
fn a_position_or_the_whole_game_is_copied_in_each_form() {
    let mut window = Window::smallest(Table::studying("club.sgf", GAME));
    assert_eq!(copy(&mut window, &["Copy the moves"]), "h8i9i7");
    window.click("Previous move");
    assert_eq!(copy(&mut window, &["Copy a gomocalc link"]), "https://www.gomocalc.com/#/h8i9");
    assert!(copy(&mut window, &["Copy as SGF"]).ends_with("PW[Bo]RU[freestyle]XR[freestyle]\n;B[hh];W[ig])\n"));
    assert!(copy(&mut window, &["Whole game", "Copy as SGF"]).contains("(;B[aa])"));

    copy(&mut window, &["Whole game", "Crop to the stones", "Copy the picture"]);
    let picture = window.table().copied_picture.take().unwrap();
    let caption = picture.caption.unwrap();
    assert!(picture.is_cropped && picture.view.moves.len() == 3);
    assert_eq!((caption.names.0, caption.remark.as_str()), (["Ann".into(), "Bo".into()], "White wins"));
}

#[test]
fn a_game_in_progress_is_copied_too() {
    let mut window = Window::smallest(Table::playing("human", "human", "h8 i9"));
    assert_eq!(copy(&mut window, &["Copy the moves"]), "h8i9");
}

#[test]
fn a_file_is_read_again_in_a_chosen_encoding_and_saved_whole() {
    let mut table = Table::new();
    let bytes = encoding_rs::BIG5.encode("(;CA[GBK]PB[林海峰];B[hh])(;PB[王立誠];B[aa])").0;
    std::fs::write(table.path("club.sgf"), bytes).unwrap();
    table.open("club.sgf");
    let mut window = Window::new(table);
    window.click("Encoding");
    window.click("Traditional Chinese (Big5)");
    window.click_part("王立誠");
    let table = window.table();
    table.comment("note");
    table.kill_and_restart();
    table.ask(FileCommand::SaveStudy);
    let names: Vec<String> = table.games_in("club.sgf").into_iter().map(|game| game.details.black).collect();
    assert_eq!((names, table.study().source().unwrap().encoding), (vec!["林海峰".into(), "王立誠".into()], None));
}

#[test]
fn the_open_game_takes_up_an_encoding_at_once() {
    let mut table = Table::new();
    let bytes = encoding_rs::WINDOWS_1257.encode("(;B[hh])(;CA[GBK]PB[Šarūnas];B[aa])").0;
    std::fs::write(table.path("club.sgf"), bytes).unwrap();
    table.open("club.sgf");
    table.ask(FileCommand::PickGame(1));
    table.ask(Dialog::Details);
    table.ask(FileCommand::Reopen(table.path("club.sgf"), "windows-1257".parse().ok()));
    assert_eq!(table.study().record().details.black, "Šarūnas");
    assert!(matches!(table.session.dialogs(), [Dialog::Details]));
}

#[test]
fn a_list_comes_back_with_its_search() {
    let mut table = Table::studying("club.sgf", "(;PB[Ann];B[hh])(;PB[Bo];B[aa])(;PB[Bob];B[bb])");
    table.ask(FileCommand::Search { query: "bo".into(), found: vec![1, 2] });
    table.ask(FileCommand::PickGame(2));
    table.ask(FileCommand::OtherGames);
    assert!(matches!(table.session.dialogs(), [Dialog::Games(list)] if list.query() == "bo" && list.found() == [1, 2]));
}

#[test]
fn several_guests_are_kept_under_their_own_names() {
    let mut window = Window::new(Table::new());
    window.click("Settings");
    window.click("Guest engine");
    for program in ["old/pbrain-rapfi.exe", "new/pbrain-rapfi", "new/pbrain-rapfi"] {
        window.click("Add an engine…");
        window.table().pick(program);
        window.settle();
    }
    window.click("Analysis by");
    window.click("Rapfi 2");
    window.type_into("Name of pbrain-rapfi", "5");
    let table = window.table();
    table.kill_and_restart();
    let names: Vec<String> = table.session.settings().guests.iter().map(|guest| guest.name.to_string()).collect();
    assert_eq!(names, ["Rapfi", "Rapfi 25"]);
    assert_eq!(table.session.settings().analysing_guest().unwrap().program, table.path("new/pbrain-rapfi"));

    table.start("guest:Rapfi 25", "human");
    table.kill_and_restart();
    assert_eq!(table.names().pairing(table.game.save()), "Rapfi 25 vs You");
    let [old, new] = ["Rapfi 25", "Newer"].map(|name| GuestName::new(name).unwrap());
    table.ask(Setting::RenameGuest { old, new });
    assert_eq!(table.names().pairing(table.game.save()), "Newer vs You");
    table.ask(Setting::RemoveGuest(new));
    table.ask(NavigationCommand::Go(Screen::Play));
    table.wait(0.1);
    assert!(matches!(table.session.dialogs(), [Dialog::Message(Message::NoGuest(_))]));
    assert_eq!(table.session.settings().analysing_guest(), None);
}
