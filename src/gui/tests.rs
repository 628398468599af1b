//! The game's systems, with no window.

use std::time::{Duration, Instant};

use bevy::{prelude::*, state::app::StatesPlugin};

use super::{
    board::{
        Layout,
        stones::{BoardPosition, Stone},
    },
    model::{AppSession, Asked, DataFolder, MoveHistory},
    states::{Pause, ScreenState},
    thinking::Thinking,
};
use crate::{
    app::{Dialog, FileCommand, Intent, Locale, MatchCommand, Rewind, Screen, Seating, StudyCommand},
    rules::{Board, ByColour, Rule},
    screens::Geometry,
    storage::{Home, Writer},
};

struct Headless {
    app: App,
    folder: tempfile::TempDir,
}

/// In place of the screens.
fn lay_out(mut layout: ResMut<Layout>, history: Res<MoveHistory>) {
    layout.0 = Some(Geometry::spanning(egui::pos2(400.0, 400.0), 700.0, 1.0, history.state().board().size()));
}

impl Headless {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut app = App::new();
        app.insert_resource(DataFolder(Home::at(folder.path().into())));
        app.add_plugins((MinimalPlugins, StatesPlugin));
        super::add_logic(&mut app, Locale::default());
        app.add_systems(Update, lay_out.after(super::steps::Step::Act));
        app.world_mut().resource_mut::<Thinking>().is_hasty = true;
        Self { app, folder }
    }

    fn ask(&mut self, intent: impl Into<Intent>) {
        self.app.world_mut().write_message(Asked(intent.into()));
        self.app.update();
        self.until(|game| game.session().waited().is_none());
    }

    fn start(&mut self, players: [&str; 2], rule: Rule, size: u8) {
        let seating = ByColour(players.map(|name| Some(name.parse().unwrap())));
        self.ask(MatchCommand::Launch { seating, rule: Some(rule), size: Some(size) });
    }

    fn click(&mut self, points: &str) {
        for point in points.split(' ') {
            self.ask(self.session().intent_at(self.history(), point.parse().unwrap()).unwrap());
        }
    }

    fn session(&self) -> &AppSession {
        self.app.world().resource()
    }

    fn history(&self) -> &MoveHistory {
        self.app.world().resource()
    }

    fn until(&mut self, is_done: impl Fn(&Self) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < Duration::from_secs(120), "stuck at {:?}", self.history().state());
            std::thread::sleep(Duration::from_micros(200));
            self.app.update();
        }
    }

    /// It gives the number of stones.
    #[track_caller]
    fn expect_entities_to_match_history(&mut self) -> usize {
        let board = self.history().state().board().clone();
        let mut shown = Board::new(board.size()).unwrap();
        let world = self.app.world_mut();
        for (position, stone) in world.query::<(&BoardPosition, &Stone)>().iter(world) {
            shown.place(position.0, stone.0).unwrap();
        }
        assert_eq!(shown, board);
        shown.stones().count()
    }
}

#[test]
fn the_stones_follow_moves_undo_and_redo() {
    let mut game = Headless::new();
    game.start(["human", "shapes"], Rule::Freestyle, 15);
    game.click("h8");
    game.until(|game| game.history().is_persons_turn());
    assert_eq!(game.expect_entities_to_match_history(), 2);
    game.ask(Rewind::Undo);
    assert_eq!(game.expect_entities_to_match_history(), 0);
    game.ask(Rewind::Redo);
    assert_eq!(game.expect_entities_to_match_history(), 2);
}

#[test]
fn an_undo_stops_the_computers_task() {
    let mut game = Headless::new();
    game.start(["human", "level10"], Rule::Freestyle, 15);
    game.click("h8");
    let question = game.session().questions(game.history()).remove(0);
    assert!(game.app.world().resource::<Thinking>().is_about(&question));
    game.ask(Rewind::Undo);
    assert!(!game.app.world().resource::<Thinking>().is_about(&question));
}

#[test]
fn the_states_follow_the_screen_and_the_menu() {
    let mut game = Headless::new();
    game.start(["human", "human"], Rule::Freestyle, 15);
    game.ask(Dialog::Menu);
    game.app.update();
    assert_eq!(*game.app.world().resource::<State<ScreenState>>().get(), ScreenState(Screen::Play));
    assert_eq!(*game.app.world().resource::<State<Pause>>().get(), Pause::Paused);
}

#[test]
fn an_exit_that_sends_no_message_still_writes_everything() {
    let mut game = Headless::new();
    let path = game.folder.path().join("club.sgf");
    std::fs::write(&path, "(;B[hh])").unwrap();
    game.start(["human", "human"], Rule::Freestyle, 15);
    game.click("h8 a1 i8 a2 j8 a3 k8 a4 l8");
    game.ask(FileCommand::Open(path, Seating::default()));
    game.ask(StudyCommand::Play("c3".parse().unwrap()));
    // All that Bevy does when macOS ends the program.
    game.app.world_mut().clear_all();

    let (_, stored) = Writer::open(Home::at(game.folder.path().into()));
    assert_eq!(stored.draft.unwrap().record.moves().len(), 2);
    assert_eq!(stored.autosave.unwrap().state().moves().len(), 9);
    assert_eq!(stored.statistics.results().len(), 1);
}

#[test]
fn the_writer_tries_again_by_itself() {
    let mut game = Headless::new();
    let autosave = game.folder.path().join("autosave.ron");
    std::fs::create_dir(&autosave).unwrap();
    game.start(["human", "human"], Rule::Freestyle, 15);
    game.until(|game| game.session().unwritten().is_some());
    std::fs::remove_dir(&autosave).unwrap();
    game.until(|game| game.session().unwritten().is_none());
    assert!(autosave.is_file());
}

#[test]
fn two_hundred_computer_games_in_a_row_never_stick_or_pile_up() {
    let mut game = Headless::new();
    let mut entities_on_empty_board = Vec::new();
    for number in 0..200 {
        let opponent = ["shapes", "lines", "balance", "instinct", "level2"][number % 5];
        game.start(["level1", opponent], Rule::OFFERED[number % 4], 5 + (number / 2 % 11) as u8);
        game.until(|game| game.history().is_over());
        assert!(game.expect_entities_to_match_history() >= 9);
        if number % 50 == 49 {
            game.start(["human", "human"], Rule::Freestyle, 15);
            entities_on_empty_board.push(game.app.world().entities().count_spawned());
        }
    }
    assert_eq!(entities_on_empty_board, [entities_on_empty_board[0]; 4]);
    assert_eq!(game.session().statistics().results().len(), 200);
    assert!(game.session().dialogs().is_empty());
}
