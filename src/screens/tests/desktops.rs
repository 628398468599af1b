use super::window::Window;
use crate::app::{Desktop, Dialog, tests::table::Table};

#[test]
fn a_drop_and_a_copied_picture_are_offered_only_where_they_work() {
    for (desktop, is_offered) in [(Desktop::USUAL, true), (Desktop::WAYLAND, false)] {
        let mut table = Table::playing("human", "human", "h8 h9");
        table.session.set_desktop(desktop);
        let mut window = Window::new(table);
        for dialog in [Dialog::Records, Dialog::Library] {
            window.ask(dialog);
            assert_eq!(window.shows("also drop"), is_offered);
            window.escape();
        }
        window.click("Menu");
        window.click_part("Copy");
        window.expect("Save the picture");
        assert_eq!(window.shows("Copy the picture"), is_offered);
    }
}

#[test]
fn the_title_screen_leads_to_the_version_the_licences_and_the_log() {
    let mut window = Window::smallest(Table::new());
    window.click("About");
    for part in [env!("CARGO_PKG_VERSION"), "THIRD-PARTY-LICENSES.html", "tengen.log"] {
        window.expect_in_sight(part);
    }
    window.click("Done");
    window.expect_no_dialog();
}
