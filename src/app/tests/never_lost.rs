//! After any sequence of edits, saves, failures and exits, the player's last work is in a file.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::table::{Table, outline};
use crate::{
    app::*,
    records::{Record, write_sgf},
    rules::Point,
    testing::seeded,
};

const BLOCKABLE: [&str; 7] =
    ["home/autosave.ron", "home/games", "home/drafts", "home/slots", "home/statistics.ron", "club.sgf", "copy.sgf"];
const FILES: [&str; 3] = ["club.sgf", "copy.sgf", "list.txt"];
const NAMES: [&str; 3] = ["Ann", "Bo", "Cy"];

/// A player who does anything, but never gives up work when asked.
struct Player {
    table: Table,
    rng: fastrand::Rng,
    blocked: BTreeSet<&'static str>,
    /// Games and records as they were when something else took their place.
    replaced_games: Vec<Save>,
    strangers: usize,
}

fn sgf(record: &Record) -> String {
    write_sgf(std::slice::from_ref(record))
}

impl Player {
    fn new(seed: u64) -> Self {
        let table = Table::playing("human", "human", "");
        table.write("club.sgf", &NAMES.map(|name| format!("(;SZ[9]PB[{name}];B[ee];W[ff])")).concat());
        let rng = fastrand::Rng::with_seed(seed);
        Self { table, rng, blocked: BTreeSet::new(), replaced_games: Vec::new(), strangers: 0 }
    }

    fn step(&mut self) {
        let game_before = self.table.game.save().clone();
        let edited = self.table.session.study().filter(|study| study.is_edited());
        let study_before = edited.map(|study| (study.version().id, outline(study.record())));
        match self.rng.u8(..20) {
            // In a step of its own, so that one step never both changes the work and replaces it.
            _ if !self.table.disk_is_slow && !self.table.disk_is_idle() => self.table.run_disk(),
            0 => self.table.disk_is_slow = !self.table.disk_is_slow,
            1 | 2 => self.table.run_disk(),
            3 => self.break_or_mend(),
            4 => self.change_collection(),
            5 if self.rng.bool() => return self.kill(),
            5 => self.table.ask(NavigationCommand::Quit),
            _ if self.table.question().is_some() => self.answer(),
            _ if self.table.path_request.is_some() && self.rng.bool() => {
                self.table.pick(self.rng.choice(FILES).unwrap());
            }
            _ => self.act(),
        }
        if !self.table.game.save().holds(&game_before) && self.table.game.save().id != game_before.id {
            self.replaced_games.push(game_before);
        }
        if let Some((id, work)) = study_before
            && self.table.session.study().is_none_or(|study| study.version().id != id)
        {
            let files = FILES.iter().filter_map(|name| crate::storage::open_games(&self.table.path(name)).ok());
            assert!(
                files.flat_map(|file| file.games).any(|game| outline(&game) == work),
                "{work:?} is in no file: {:?}",
                self.table.session.notice()
            );
        }
        if self.table.has_exited {
            self.expect_work_after_restart();
        }
    }

    fn act(&mut self) {
        let Self { table, rng, .. } = self;
        let point = Point::new(rng.i32(0..9), rng.i32(0..3)).unwrap().to_string();
        let rewind = if rng.u8(..3) == 0 { Rewind::Redo } else { Rewind::Undo };
        let slot = Slot::new(rng.u8(1..=2)).unwrap();
        match (table.session.dialogs().last(), table.session.screen(), rng.u8(..16)) {
            (Some(Dialog::Games(list)), ..) => table.ask(FileCommand::PickGame(rng.usize(..=list.games().len()))),
            (Some(_), ..) => table.ask(NavigationCommand::Escape),
            (_, _, 0) => table.open("club.sgf"),
            (_, _, 1) => table.ask(NavigationCommand::Go(rng.choice([Screen::Play, Screen::Study]).unwrap())),
            (_, Screen::Title, _) => table.ask(NavigationCommand::Go(Screen::Study)),
            (_, Screen::Play, 2) => table.start("human", "human"),
            (_, Screen::Play, 3) => table.ask(FileCommand::SaveSlot(slot)),
            (_, Screen::Play, 4) => table.ask(FileCommand::LoadSlot(slot, Seating::default())),
            (_, Screen::Play, 5) => table.ask(rewind),
            (_, Screen::Play, 6) => table.click("a9 a8 b9 b8 c9 c8 d9 d8 e9"),
            (_, Screen::Study, 2 | 3) => table.ask(FileCommand::SaveStudy),
            (_, Screen::Study, 4) => table.save_as(),
            (_, Screen::Study, 5 | 6) => table.ask(StudyCommand::Rewind(rewind)),
            (_, Screen::Study, 7) => table.ask(StudyCommand::Delete),
            (_, Screen::Study, 8) => table.ask(StudyCommand::Seek(rng.usize(..4))),
            (_, Screen::Study, 9 | 10) => table.comment(&format!("note{}", rng.u16(..))),
            (_, Screen::Study, 11) => table.ask(NavigationCommand::CloseStudy),
            _ => table.click(&point),
        }
    }

    fn answer(&mut self) {
        let safe = match self.table.question().unwrap() {
            Confirmation::SaveOver { hazard, .. } if hazard.can_add => Some(Choice::Other),
            Confirmation::SaveOver { .. } => Some(Choice::SaveElsewhere),
            Confirmation::OverwriteSlot(_) => None,
            _ => Some(Choice::Main),
        };
        match safe.filter(|_| self.rng.u8(..4) > 0) {
            Some(choice) => self.table.answer(choice),
            None => self.table.ask(NavigationCommand::Escape),
        }
    }

    fn break_or_mend(&mut self) {
        let name = self.rng.choice(BLOCKABLE).unwrap();
        if self.rng.bool() {
            self.mend_all();
        } else if self.blocked.insert(name) {
            self.table.block(name);
        }
    }

    fn mend_all(&mut self) {
        for name in std::mem::take(&mut self.blocked) {
            self.table.unblock(name);
        }
    }

    /// Another program puts a game at the head of the file.
    fn change_collection(&mut self) {
        if !self.blocked.contains("club.sgf") {
            self.strangers += 1;
            let stranger = format!("(;SZ[9]PB[Stranger{}];B[aa])", self.strangers);
            self.table.write("club.sgf", &(stranger + &self.table.read("club.sgf")));
        }
    }

    /// A kill may cost only what the writer had not reached yet, or what the screen warned of.
    fn kill(&mut self) {
        if self.table.disk_is_idle() && self.table.session.unwritten().is_none() {
            self.expect_work_after_restart();
        } else {
            self.replaced_games.retain(|old| old.id != self.table.game.save().id);
            self.mend_all();
            self.table.kill_and_restart();
        }
    }

    fn expect_work_after_restart(&mut self) {
        let game = self.table.game.save().clone();
        let study = self
            .table
            .session
            .study()
            .map(|study| (study.record().clone(), study.source().cloned(), study.is_edited()));
        self.mend_all();
        self.table.kill_and_restart();
        self.table.run_disk();

        assert_eq!(self.table.game.save().game, game.game);
        match study {
            Some((record, _, true)) => assert_eq!(sgf(self.table.study().record()), sgf(&record)),
            Some((record, Some(source), false)) => {
                let games = crate::storage::open_games(&source.path).unwrap().games;
                assert!(games.iter().any(|game| outline(game) == outline(&record)), "{}", sgf(&record));
            }
            _ => {}
        }
        let kept = self.table.my_games();
        for old in self.replaced_games.iter().filter_map(worth_keeping) {
            let record = Record::of_game(&old.game, old.time_control);
            let in_slot = |slot| matches!(self.table.session.slots().get(slot), SlotContents::Game { save, .. } if save.holds(&old));
            assert!(kept.iter().any(|game| record.is_start_of(game)) || Slot::all().any(in_slot), "{}", sgf(&record));
        }
        let names: Vec<String> = self.table.games_in("club.sgf").into_iter().map(|game| game.details.black).collect();
        let strangers = (1..=self.strangers).map(|number| format!("Stranger{number}"));
        for name in NAMES.map(String::from).into_iter().chain(strangers) {
            assert!(names.contains(&name), "{name}'s game has left the collection");
        }
    }
}

fn worth_keeping(save: &Save) -> Option<Save> {
    Some(save.redone()).filter(|whole| whole.state().moves().len() > 1)
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..seeded(40) })]

    #[test]
    fn the_players_last_work_is_always_in_a_file(seed: u64) {
        let mut player = Player::new(seed);
        for _ in 0..250 {
            player.step();
        }
        player.mend_all();
        player.table.disk_is_slow = false;
        player.table.run_disk();
        player.table.ask(NavigationCommand::Quit);
        prop_assert!(player.table.has_exited);
        player.expect_work_after_restart();
    }
}
