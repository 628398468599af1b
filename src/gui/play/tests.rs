//! The game's systems, with no window.

use std::time::{Duration, Instant};

use bevy::{prelude::*, state::app::StatesPlugin};

use super::*;
use crate::{
    gui::{
        job::Job,
        screens::Dialog,
        shell::Dialogs,
        slots::{LoadSlot, SaveSlot},
        store::{ChangeSettings, DataFolder, Stored},
    },
    rules::{Colour, Ending, Rule, TimeControl},
    storage::{Home, Slot, Statistics},
    testing::game_of,
};

struct Table {
    app: App,
    folder: tempfile::TempDir,
}

impl Table {
    fn in_folder(folder: tempfile::TempDir) -> Self {
        let mut app = App::new();
        app.insert_resource(DataFolder(Home::at(folder.path().into())));
        app.add_plugins((MinimalPlugins, StatesPlugin, crate::gui::logic)).update();
        app.world_mut().resource_mut::<Opponent>().least_time = Duration::ZERO;
        Self { app, folder }
    }

    fn with(players: [&str; 2], moves: &str, choices: GameChoices) -> Self {
        let mut table = Self::in_folder(tempfile::tempdir().unwrap());
        let choices = GameChoices { players: players.map(|name| name.parse().unwrap()), ..choices };
        table.send(StartGame(Save::new(game_of(choices.rule, moves), &choices)));
        table
    }

    fn send<'a>(&mut self, event: impl Event<Trigger<'a>: Default>) {
        self.app.world_mut().trigger(event);
        self.app.world_mut().flush();
        self.app.update();
    }

    fn click(&mut self, point: &str) {
        self.app.world_mut().write_message(PointChosen(point.parse().unwrap()));
        self.app.update();
    }

    fn history(&self) -> &MoveHistory {
        self.app.world().resource()
    }

    fn stones(&self) -> usize {
        self.history().state().moves().len()
    }

    fn dialogs(&mut self) -> &mut Vec<Dialog> {
        &mut self.app.world_mut().resource_mut::<Dialogs>().into_inner().0
    }

    fn until(&mut self, done: impl Fn(&mut Self) -> bool) {
        let started = Instant::now();
        while !done(self) {
            assert!(started.elapsed() < Duration::from_secs(120), "stuck at {:?}", self.history().state());
            std::thread::sleep(Duration::from_micros(200));
            self.app.update();
        }
    }

    fn idle(&mut self, time: Duration) {
        let started = Instant::now();
        self.until(|_| started.elapsed() > time);
    }
}

#[test]
fn a_click_out_of_turn_on_a_stone_or_on_a_forbidden_point_places_nothing() {
    let mut table =
        Table::with(["human", "level10"], "h8a1i8a15j9o1j10o15", GameChoices { rule: Rule::Renju, ..default() });
    for point in ["h8", "j8"] {
        table.click(point);
        assert_eq!(table.stones(), 8);
    }
    table.app.world_mut().write_message_batch(["c3", "d3"].map(|name| PointChosen(name.parse().unwrap())));
    table.app.update();
    assert_eq!(table.history().state().moves()[8..], ["c3".parse().unwrap()]);
}

#[test]
fn an_answer_to_an_undone_position_never_lands() {
    let mut table = Table::with(["human", "level10"], "", default());
    table.click("h8");
    let stale = table.history().revision;
    table.send(Edit::Undo);
    table.app.world_mut().write_message(MoveRequested(Action::Place("a1".parse().unwrap()), Source::Program(stale)));
    table.idle(Duration::from_millis(200));
    assert_eq!(table.stones(), 0);
}

#[test]
fn after_losing_undoing_and_winning_the_right_side_is_named_once() {
    let mut table = Table::with(["human", "shapes"], "h8a1i8a2j8a3k8a4", default());
    table.send(Edit::Seat(Seat::Second, Player::Human));
    ["o15", "a5"].into_iter().for_each(|point| table.click(point));
    assert_eq!(table.history().state().outcome().unwrap().winner, Some(Colour::White));
    (0..2).for_each(|_| table.send(Edit::Undo));
    table.click("l8");
    assert_eq!(table.history().state().outcome().unwrap().winner, Some(Colour::Black));

    let table = Table::in_folder(table.folder);
    assert_eq!(table.app.world().resource::<Stored<Statistics>>().tally([Player::Human; 2]).wins, [1, 0]);
    assert_eq!((table.stones(), table.app.world().resource::<DataFolder>().kept_games().len()), (9, 2));
}

#[test]
fn a_computer_that_was_to_move_goes_on_after_loading() {
    let mut table = Table::with(["human", "level1"], "h8i9", default());
    table.dialogs().push(Dialog::Menu);
    table.idle(Duration::from_millis(10));
    table.click("j8");
    table.idle(Duration::from_millis(100));
    assert_eq!(table.stones(), 3, "the computer moved during the pause");
    table.send(SaveSlot(Slot::new(2).unwrap()));

    let mut table = Table::in_folder(table.folder);
    table.send(LoadSlot(Slot::new(2).unwrap(), [None; 2]));
    table.until(|table| table.stones() == 4);
    table.send(Edit::Undo);
    assert_eq!(table.stones(), 2);
}

#[test]
fn an_unfinished_game_is_kept_when_another_starts() {
    let mut table = Table::with(["human", "human"], "h8i9j10", default());
    table.send(StartGame(Save::new(Game::default(), &default())));
    let kept = table.app.world().resource::<DataFolder>().kept_games();
    assert_eq!(crate::storage::open(&kept[0]).unwrap().into_library().games[0].moves().len(), 3);
}

#[test]
fn the_clock_stands_in_the_menu_and_loses_the_game_when_it_runs_out() {
    let mut table = Table::with(
        ["human", "human"],
        "h8",
        GameChoices { time_control: TimeControl::PerMove { seconds: 2 }, ..default() },
    );
    table.dialogs().push(Dialog::Menu);
    (0..2).for_each(|_| table.app.update());
    let stopped = table.history().clocks;
    table.idle(Duration::from_millis(50));
    assert_eq!(table.history().clocks, stopped);
    table.dialogs().clear();
    table.until(|table| table.history().actor().is_none());
    let outcome = table.history().state().outcome().unwrap();
    assert_eq!((outcome.winner, &outcome.ending), (Some(Colour::Black), &Ending::Time));
}

#[test]
fn the_coach_offers_a_losing_move_back_before_the_computer_answers() {
    let mut table = Table::with(["human", "level5"], "h8h9j6i9e11j9", GameChoices { coached: true, ..default() });
    table.click("a1");
    table.until(|table| table.app.world().resource::<Advice>().offer().is_some());
    assert_eq!((table.stones(), table.history().helped), (7, true));
    table.app.world_mut().resource_mut::<Advice>().decline_offer();
    table.until(|table| table.stones() == 8);
}

#[test]
fn a_panic_in_a_job_is_reported_and_the_game_goes_on() {
    let mut table = Table::with(["human", "shapes"], "", default());
    let mut job = Some(Job::<()>::start(|_| panic!("planted")));
    table.app.add_systems(Update, move |mut shell: Shell| _ = shell.finish(&mut job));
    table.until(|table| matches!(table.dialogs().pop(), Some(Dialog::Message(_))));
    table.click("h8");
    table.until(|table| table.stones() == 2);
}

#[cfg(unix)]
#[test]
fn a_misbehaving_guest_is_reported_and_leaves_the_game_intact() {
    use std::os::unix::fs::PermissionsExt;
    for (reply, message) in [
        ("exit 3", "quit unexpectedly"),
        ("echo 7,7", "stone there already"),
        ("echo ERROR no", "ERROR no"),
        ("sleep 60", "no answer in time"),
    ] {
        let mut table = Table::with(["human", "guest"], "", default());
        let program = table.folder.path().join("pbrain-mock");
        std::fs::write(
            &program,
            format!("#!/bin/sh\nwhile read -r line; do case $line in START*) echo OK;; DONE*) {reply};; esac; done\n"),
        )
        .unwrap();
        std::fs::set_permissions(&program, PermissionsExt::from_mode(0o755)).unwrap();
        table.send(ChangeSettings(std::sync::Arc::new(move |settings| {
            (settings.guest, settings.guest_seconds) = (Some(program.clone()), 1)
        })));
        table.click("h8");
        table.until(|table| !table.dialogs().is_empty());
        let Some(Dialog::Message(text)) = table.dialogs().pop() else { panic!("no message") };
        assert!(text.contains(message), "{text}");
        assert_eq!((table.stones(), table.app.world().resource::<Opponent>().is_held), (1, true));
    }
}

#[test]
fn two_hundred_computer_games_in_a_row_never_stick_or_pile_up() {
    let mut table = Table::with(["level1", "shapes"], "", default());
    let mut entities = Vec::new();
    for game in 0..200 {
        table.until(|table| table.history().actor().is_none());
        entities.push(table.app.world().entities().count_spawned());
        let players = ["level1", ["shapes", "lines", "balance", "instinct", "level2"][game % 5]]
            .map(|name| name.parse().unwrap());
        let choices = GameChoices { players, rule: Rule::OFFERED[game % 4], size: 5 + game as u8 % 11, ..default() };
        table.send(StartGame(Save::new(choices.game(), &choices)));
    }
    assert_eq!(entities[1], entities[199]);
    assert!(table.dialogs().is_empty());
}
