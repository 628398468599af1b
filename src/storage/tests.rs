use std::{fs, time::Duration};

use proptest::prelude::*;

use super::*;
use crate::{
    engine::{Level, Player},
    rules::{Action, Colour, Rule, Seat, Setup, TimeControl},
    testing::{game_of, random_action, random_start, seeded},
};

const BLACK_WINS: &str = "h8a1i8a2j8a3k8a4l8";

fn home() -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().into());
    (folder, home)
}

fn against_computer(moves: &str) -> Save {
    Save::new(game_of(Rule::Freestyle, moves), &GameChoices::default())
}

#[test]
fn files_in_the_first_formats_open_whole() {
    let home = Home::at(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/version-1"));
    let mut save = home.load_slot(Slot::new(1).unwrap()).unwrap().unwrap();
    assert_eq!((save.game.state().offers().len(), save.game.state().seat(Colour::Black)), (1, Seat::Second));
    assert_eq!(save.clocks.unwrap().left(Seat::First), Duration::from_millis(291_500));
    assert!(save.game.redo());
    assert_eq!(home.load::<Save>().unwrap().unwrap().game.state().moves().len(), 1);
    let settings: Settings = home.load().unwrap().unwrap();
    assert_eq!((settings.music, settings.new_game.rule, settings.recent.len()), (20, Rule::Renju, 1));
    assert_eq!(home.load::<Statistics>().unwrap().unwrap().tally(GameChoices::default().players).wins, [1, 0]);
    let progress: Progress = home.load().unwrap().unwrap();
    assert_eq!((progress.solved.len(), progress.deck_size()), (2, 1));
}

#[test]
fn a_damaged_or_newer_slot_is_named_and_left_alone() {
    let (_folder, home) = home();
    let [first, second] = [1, 2].map(|number| Slot::new(number).unwrap());
    for slot in [first, second] {
        home.save_slot(slot, &against_computer("h8i9")).unwrap();
    }
    let sound = fs::read_to_string(home.slot_path(first)).unwrap();
    for (text, cause) in [
        (sound[..sound.len() / 2].to_owned(), "damaged"),
        (sound.replace("i9", "h8"), "has a stone already"),
        (sound.replace("version: 1", "version: 2").replace("players", "seats"), "newer version"),
    ] {
        fs::write(home.slot_path(first), &text).unwrap();
        assert!(home.load_slot(first).unwrap_err().to_string().contains(cause), "{cause}");
        assert_eq!(fs::read_to_string(home.slot_path(first)).unwrap(), text);
        assert!(home.load_slot(second).unwrap().is_some());
    }
}

#[test]
fn settings_that_cannot_be_read_are_kept_aside() {
    let (folder, home) = home();
    fs::write(home.path_of::<Settings>(), "(version: 1, music: loud)").unwrap();
    assert!(home.load::<Settings>().is_err());
    assert!(home.update(|settings: &mut Settings| settings.muted = true).unwrap().muted);
    assert_eq!(fs::read_to_string(folder.path().join("settings.ron.kept-1")).unwrap(), "(version: 1, music: loud)");
}

#[test]
fn a_folder_that_cannot_be_written_gives_an_error() {
    let (folder, home) = home();
    fs::write(folder.path().join("slots"), "a file in the way").unwrap();
    assert!(home.save_slot(Slot::new(1).unwrap(), &against_computer("h8")).is_err());
}

#[test]
fn two_copies_lose_none_of_each_others_results() {
    let (_folder, home) = home();
    let count = || {
        (0..20)
            .for_each(|_| drop(home.update(|all: &mut Statistics| all.count(&against_computer(BLACK_WINS))).unwrap()))
    };
    std::thread::scope(|scope| drop([scope.spawn(count), scope.spawn(count)]));
    assert_eq!(home.load::<Statistics>().unwrap().unwrap().tally(GameChoices::default().players).wins, [40, 0]);
}

#[test]
fn a_game_lost_undone_and_won_counts_once_for_the_winner() {
    let (mut save, mut statistics) = (against_computer("h8a1i8a2j8a3k8a4o15a5"), Statistics::default());
    statistics.count(&save);
    assert_eq!(statistics.tally(save.players).wins, [0, 1]);
    assert!(save.undo());
    save.play(Action::Place("l8".parse().unwrap())).unwrap();
    statistics.count(&save);
    let tally = statistics.tally([save.players[1], save.players[0]]);
    assert_eq!((tally.wins, tally.helped), ([0, 1], 1));
}

#[test]
fn undo_and_redo_stop_at_the_persons_turns() {
    let mut save = against_computer("h8a1i8a2j8");
    let mut stones = |step: fn(&mut Save) -> bool| (step(&mut save), save.game.state().moves().len());
    assert_eq!([(); 4].map(|()| stones(Save::undo)), [(true, 4), (true, 2), (true, 0), (false, 0)]);
    assert_eq!([(); 4].map(|()| stones(Save::redo)), [(true, 2), (true, 4), (true, 5), (false, 5)]);
}

#[test]
fn the_increment_comes_once_a_turn_and_clocks_follow_the_seat() {
    let choices = GameChoices {
        time_control: TimeControl::Total { seconds: 60, increment: 5 },
        opening: crate::rules::Opening::Swap2,
        ..GameChoices::default()
    };
    let mut save = Save::new(choices.game(), &choices);
    for action in ["h8", "i9", "j10"].map(|name| Action::Place(name.parse().unwrap())) {
        save.play(action).unwrap();
    }
    save.clocks.as_mut().unwrap().spend(Seat::Second, Duration::from_secs(20));
    save.play(Action::Swap).unwrap();
    assert_eq!(Seat::BOTH.map(|seat| save.clocks.unwrap().left(seat).as_secs()), [65, 45]);
}

#[test]
fn unaided_wins_suggest_the_next_level() {
    let mut statistics = Statistics::default();
    let mut suggest = |helped| {
        let mut save = against_computer(BLACK_WINS);
        save.helped = helped;
        statistics.count(&save);
        statistics.suggested_level().map(Level::number)
    };
    assert_eq!([false, true, false].map(&mut suggest), [Some(3), Some(3), Some(4)]);
}

#[test]
fn a_card_comes_back_at_growing_intervals() {
    let (mut progress, position) = (Progress::default(), Setup::default());
    progress.add(Card::new(position.clone(), "h8".parse().unwrap()));
    let asked = (0..30).filter(|&day| {
        let due = progress.due(day).count() == 1;
        progress.answer(&position, true, day);
        due
    });
    assert_eq!(asked.collect::<Vec<_>>(), [0, 1, 4, 11, 27]);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn saving_and_loading_at_any_step_changes_nothing(seed: u64) {
        let ((_folder, home), mut rng) = (home(), fastrand::Rng::with_seed(seed));
        let choices = GameChoices { players: [Player::Human; 2], time_control: TimeControl::PerMove { seconds: 9 }, ..GameChoices::default() };
        let mut save = Save::new(random_start(&mut rng), &choices);
        for _ in 0..22 {
            match random_action(&save.game, &mut rng).filter(|_| rng.u8(..8) > 0) {
                Some(action) => save.play(action).unwrap(),
                None => drop(save.undo()),
            }
            home.store(&save).unwrap();
            prop_assert_eq!(&home.load::<Save>().unwrap().unwrap(), &save);
        }
    }
}
