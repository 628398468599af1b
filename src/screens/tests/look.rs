//! The settings of the look and the sound.

use egui::{Key, Modifiers};

use super::window::Window;
use crate::{
    app::{
        tests::table::{Table, outline, point},
        *,
    },
    text::Text,
};

#[test]
fn a_slider_answers_a_tap_within_one_frame_and_the_arrows() {
    let mut window = Window::smallest(Table::new());
    window.ask(Dialog::Settings(SettingsPage::General));
    window.expect_in_sight("80%");
    window.click("Effects");
    assert_eq!(window.table().session.settings().effects, 50);
    window.click("Effects");
    assert_eq!(window.table().session.settings().effects, 50);
    window.focus("Effects");
    for (key, shown) in [(Key::ArrowRight, "55%"), (Key::ArrowRight, "60%"), (Key::ArrowLeft, "55%")] {
        window.key(Modifiers::NONE, key);
        window.expect_in_sight(shown);
    }
}

#[test]
fn a_board_stones_and_music_are_chosen_and_kept() {
    let mut window = Window::smallest(Table::new());
    window.ask(Dialog::Settings(SettingsPage::General));
    for label in ["Night flute", "Look", "Paper", "Glass", "High-contrast board", "Celadon"] {
        window.click(label);
    }
    window.table().kill_and_restart();
    let chosen =
        Settings { tune: Tune::Flute, board: BoardStyle::Celadon, stones: StoneStyle::Glass, ..Settings::default() };
    assert_eq!(*window.table().session.settings(), chosen);
}

#[test]
fn points_are_in_capitals_in_the_window_alone() {
    let mut window = Window::new(Table::studying("game.txt", "h8 h9 h7 i9 g7 j9 a1 k9 l9 g9"));
    window.click("Review");
    window.click("Review the game");
    window.think();
    for shown in ["A1, move 7", "a1, move 7"] {
        window.ask(Dialog::Settings(SettingsPage::Board));
        window.click_part("Points in capitals");
        window.escape();
        window.expect(shown);
        let table = window.table();
        let for_file =
            Text::for_window(&table.session).annotated(table.study().record(), table.study().reviewed_moves());
        assert!(outline(&for_file).concat().contains("a1, move 7"));
    }
}

#[test]
fn chinese_has_capitals_until_the_player_says_otherwise() {
    let mut table = Table::new();
    let point = point("l14");
    table.ask(Setting::Language(Some(Language::CHINESE)));
    assert_eq!(Text::for_window(&table.session).point(point), "L14");
    assert_eq!(Text::of(Language::CHINESE).point(point), "l14");
    table.ask(Setting::CapitalPoints(false));
    assert_eq!(Text::for_window(&table.session).point(point), "l14");
}
