//! The writer, the data folder, and writing a file whole.

use std::{
    fs,
    io::Write,
    path::Path,
    time::{Duration, SystemTime},
};

use proptest::prelude::*;

use crate::{
    app::*,
    records::{Format, NodeId, Record},
    rules::{BySeat, Entry, Rule, TimeControl},
    storage::*,
    testing::{game_of, random_action, random_start, seeded},
};

fn home() -> (tempfile::TempDir, Home) {
    let folder = tempfile::tempdir().unwrap();
    let home = Home::at(folder.path().into());
    (folder, home)
}

fn save_of(id: u64, moves: &str) -> Save {
    Save::new(game_of(Rule::Freestyle, moves), &GameChoices::default(), id, jiff::Timestamp::UNIX_EPOCH)
}

fn record_with(moves: &str) -> Record {
    Record::of_game(&game_of(Rule::Freestyle, moves), TimeControl::None)
}

fn update(writer: &mut Writer, update: Update) {
    writer.work(vec![DiskJob::Update(update)], &Save::plain_names, &mut |_| {});
    assert!(!writer.has_backlog());
}

fn draft(id: u64, moves: &str) -> Update {
    Update::Draft(Box::new(Draft { id, record: record_with(moves), source: None, place: NodeId::ROOT }))
}

fn save_new(record: Record, path: &Path) -> Result<SaveOutcome, Cause> {
    let format = Format::of(path).unwrap();
    save_record(&SaveRequest {
        record,
        source: None,
        path: path.into(),
        format,
        is_in_place: false,
        consent: Consent::None,
    })
}

fn make_old(path: &Path) {
    fs::File::create(path).unwrap().set_modified(SystemTime::now() - Duration::from_secs(3600)).unwrap();
}

#[test]
fn progress_from_before_profiles_becomes_the_first_profiles() {
    let (_folder, home) = home();
    let old = "(version: 2, solved: [5, 6], clean: [5], helped: [7], deck: [], learnt: [\"five-1\"], slips: [(id: 1, kind: \"ignored-four\")])";
    fs::write(home.path_of::<ProgressByProfile>(), old).unwrap();
    home.update(|all: &mut ProgressByProfile| all.apply(ProfileId(9), &ProgressChange::Learnt("five-2".into())))
        .unwrap();
    let all: ProgressByProfile = home.load().unwrap().unwrap();
    let first = all.of(ProfileId::FIRST);
    assert_eq!([&first.solved, &first.clean, &first.helped], [&[5, 6].into(), &[5].into(), &[7].into()]);
    assert_eq!(first.learnt, ["five-1".to_owned()].into());
    assert_eq!(first.slips.len(), 1);
}

#[test]
fn only_the_newest_reviews_are_kept() {
    let (_folder, home) = home();
    let folder = home.reviews_folder();
    fs::create_dir_all(&folder).unwrap();
    make_old(&folder.join("notes.ron"));
    for key in 1..=reviews::MOST_REVIEWS {
        make_old(&folder.join(format!("{key:016x}.ron")));
    }
    let newest = KeptReview { key: 0, findings: Vec::new() };
    home.save_review(&newest).unwrap();
    assert_eq!(home.load_review(0), Some(newest));
    assert!(folder.join("notes.ron").exists());
    assert_eq!(fs::read_dir(folder).unwrap().count(), reviews::MOST_REVIEWS + 1);
}

#[test]
fn a_damaged_or_newer_slot_is_named_and_left_alone() {
    let (_folder, home) = home();
    let [first, second] = [1, 2].map(|number| Slot::new(number).unwrap());
    for slot in [first, second] {
        home.save_slot(slot, &save_of(1, "h8i9")).unwrap();
    }
    let sound = fs::read_to_string(home.slot_path(first)).unwrap();
    for (text, cause) in [
        (sound[..sound.len() / 2].to_owned(), "damaged"),
        (sound.replace("i9", "h8"), "has a stone already"),
        (sound.replace("version: 2", "version: 3").replace("players", "seats"), "newer version"),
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
fn two_copies_lose_none_of_each_others_results() {
    let (_folder, home) = home();
    // Both have read the folder first, since Windows may refuse to replace a file that is being read.
    let [first, second] = [(); 2].map(|()| Writer::open(home.clone()).0);
    let count = |mut writer: Writer, ids: std::ops::Range<u64>| {
        for id in ids {
            update(
                &mut writer,
                Update::Result(save_of(id, "h8a1i8a2j8a3k8a4l8").result(jiff::Timestamp::UNIX_EPOCH).unwrap()),
            );
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| count(first, 0..20));
        scope.spawn(|| count(second, 20..40));
    });
    assert_eq!(home.load::<Statistics>().unwrap().unwrap().tally(&save_of(0, "h8").participants()).wins.0, [40, 0]);
}

#[test]
fn a_game_in_the_other_copys_autosave_is_kept_once() {
    let (_folder, home) = home();
    let [mut first, mut second] = [(); 2].map(|()| Writer::open(home.clone()).0);
    for moves in ["h8i9", "h8i9j10"] {
        update(&mut first, Update::Autosave(Box::new(save_of(1, moves))));
        update(&mut second, Update::Autosave(Box::new(save_of(2, "a1"))));
    }
    let Ok(FileContents::Games { games, .. }) = list_my_games(&home) else { panic!("no list") };
    assert_eq!(games.iter().map(|game| game.record.moves().len()).collect::<Vec<_>>(), [3]);
}

#[test]
fn two_copies_that_go_on_with_one_game_keep_both_ways() {
    let (_folder, home) = home();
    update(&mut Writer::open(home.clone()).0, Update::Autosave(Box::new(save_of(1, "h8i9"))));
    let [mut first, mut second] = [(); 2].map(|()| Writer::open(home.clone()).0);
    update(&mut first, Update::Autosave(Box::new(save_of(1, "h8i9j10k11"))));
    update(&mut second, Update::Autosave(Box::new(save_of(1, "h8i9a1"))));
    let Ok(FileContents::Games { games, .. }) = list_my_games(&home) else { panic!("no list") };
    assert_eq!(games[0].record.moves().len(), 4);
}

#[test]
fn a_draft_stays_with_the_copy_that_has_it_and_none_that_is_left_is_lost() {
    let (_folder, home) = home();
    let (mut first, _) = Writer::open(home.clone());
    update(&mut first, draft(1, "h8"));
    let (mut second, stored) = Writer::open(home.clone());
    assert!(stored.draft.is_none());
    update(&mut second, draft(2, "a1"));
    drop((first, second));

    let (_, stored) = Writer::open(home.clone());
    let Ok(FileContents::Games { games, .. }) = list_my_games(&home) else { panic!("no list") };
    assert!(stored.has_moved_drafts);
    let mut found = [stored.draft.unwrap().record.moves(), games[0].record.moves()].concat();
    found.sort();
    assert_eq!(format!("{found:?}"), "[a1, h8]");
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_stays_and_its_target_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("real")).unwrap();
    fs::write(path("real/game.sgf"), "old").unwrap();
    fs::set_permissions(path("real/game.sgf"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("game.sgf", path("real/near.sgf")).unwrap();
    symlink("real/near.sgf", path("link.sgf")).unwrap();
    symlink("real/new.sgf", path("dangling.sgf")).unwrap();
    symlink("loop.sgf", path("loop.sgf")).unwrap();
    for (link, target) in [("link.sgf", "real/game.sgf"), ("dangling.sgf", "real/new.sgf")] {
        write_atomically(&path(link), b"new").unwrap();
        assert!(path(link).is_symlink());
        assert_eq!(fs::read_to_string(path(target)).unwrap(), "new");
    }
    assert_eq!(fs::metadata(path("real/game.sgf")).unwrap().permissions().mode() & 0o777, 0o640);
    assert!(write_atomically(&path("loop.sgf"), b"new").is_err());
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("game.sgf");
    fs::write(&path, "old").unwrap();
    let mut permissions = fs::metadata(&path).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    assert!(write_atomically(&path, b"new").is_err());
    assert_eq!(fs::read_to_string(&path).unwrap(), "old");
}

#[test]
fn what_a_killed_write_left_is_cleared_and_a_persons_own_hidden_files_are_not() {
    let (folder, home) = home();
    let path = |name: &str| folder.path().join(name);
    for name in ["mine", "unfinished"] {
        fs::create_dir(path(name)).unwrap();
    }
    let left = ["mine/.game.sgf.x3KfQ9", ".autosave.ron.abc123", "unfinished/.000000f1.ron.abc123"];
    let kept = ["mine/.game.sgf.backup", "mine/.game.sgf.Before", "mine/.game.sgf.260101", "mine/.other.sgf.x3KfQ9"];
    for name in left.iter().chain(&kept) {
        make_old(&path(name));
    }
    write_users_file(&path("mine/game.sgf"), b"new").unwrap();
    Writer::open(home);
    assert!(left.iter().all(|name| !path(name).exists()));
    assert!(kept.iter().all(|name| path(name).exists()));
}

#[test]
fn a_file_that_could_not_be_opened_again_is_not_written() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("empty.txt");
    assert_eq!(save_new(record_with(""), &path), Err(Cause::WouldNotOpen));
    assert!(!path.exists());
}

#[test]
fn a_record_that_is_larger_than_any_other_format_may_be_opens_again() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.sgf");
    let mut record = record_with("h8");
    record.notes_mut(NodeId::ROOT).comment = "x".repeat(65 << 20);
    save_new(record.clone(), &path).unwrap();
    assert_eq!(open_games(&path).unwrap().games[0].fingerprint(), record.fingerprint());
}

#[test]
fn the_log_stays_small_and_keeps_the_latest() {
    let (folder, home) = home();
    let mut log = LogFile(home.log_path());
    for number in 0..1000 {
        log.write_all(format!("{number:1000}\n").as_bytes()).unwrap();
    }
    let sizes = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().metadata().unwrap().len());
    assert!(sizes.sum::<u64>() < 300_000);
    assert!(fs::read_to_string(home.log_path()).unwrap().ends_with(" 999\n"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn saving_and_loading_at_any_step_changes_nothing(seed: u64) {
        let (_folder, home) = home();
        let mut rng = fastrand::Rng::with_seed(seed);
        let slot = Slot::new(1).unwrap();
        let time_control = TimeControl::PerMove { seconds: 9 };
        let choices = GameChoices { occupants: BySeat([Occupant::Person, "guest:My engine".parse().unwrap()]), time_control, ..GameChoices::default() };
        let mut save = Save::new(random_start(&mut rng), &choices, seed, jiff::Timestamp::UNIX_EPOCH);
        for _ in 0..22 {
            if let Some(action) = random_action(&save.game, &mut rng).filter(|_| rng.u8(..8) > 0) {
                save.game.push(Entry { action, clocks: save.clocks }).unwrap();
            } else {
                save.game.undo();
            }
            home.save_slot(slot, &save).unwrap();
            prop_assert_eq!(&home.load_slot(slot).unwrap().unwrap(), &save);
        }
    }
}
