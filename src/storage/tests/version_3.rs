//! A whole data folder as it was written when version 3 was the newest, which every later release must open. Its files
//! are never made again, so the values here never change either.

use std::fs;

use jiff::Timestamp;
use tempfile::TempDir;

use crate::{
    app::*,
    coach::{self, Finding, MistakeKind, OpeningEvidence},
    records::{Format, Merit, NodeId, Record, Symbol},
    rules::{Action, BySeat, Clocks, Colour, Entry, Game, Opening, Rule, Seat, Setup, TimeControl},
    storage::{Home, Writer, files_under, list_my_games},
    testing::{fixture, game_of, point, points},
};

const ANN: ProfileId = ProfileId(0xa11ce);
const DELETED: ProfileId = ProfileId(7);

/// Opening takes locks, so it is done on a copy.
fn opened() -> (TempDir, Home, Stored) {
    let folder = tempfile::tempdir().unwrap();
    let original = fixture("version-3");
    for file in files_under(&original).map(Result::unwrap) {
        let copy = folder.path().join(file.strip_prefix(&original).unwrap());
        fs::create_dir_all(copy.parent().unwrap()).unwrap();
        fs::copy(file, copy).unwrap();
    }
    let home = Home::at(folder.path().into());
    let (_, stored) = Writer::open(home.clone());
    assert_eq!(stored.unreadable, []);
    (folder, home, stored)
}

fn my_games(home: &Home) -> Vec<ListedGame> {
    let Ok(FileContents::Games { games, unreadable, .. }) = list_my_games(home) else { panic!("no list") };
    assert_eq!(unreadable, []);
    games
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn at(time: &str) -> Timestamp {
    format!("2026-12-20T{time}:00Z").parse().unwrap()
}

fn occupants(names: [&str; 2]) -> BySeat<Occupant> {
    BySeat(names.map(|name| name.parse().unwrap()))
}

fn position() -> Setup {
    Setup { black: points("h8 i9"), white: points("h9"), to_move: Colour::White, ..Setup::new(19, Rule::Caro) }
}

fn settings() -> Settings {
    let mut guests = Guests::default();
    guests.add("/engines/pbrain-rapfi".into(), None);
    guests.add("/engines/other".into(), GuestName::new("My engine").ok());
    Settings {
        language: Language::tagged("ko"),
        music: 15,
        effects: 35,
        muted: true,
        tune: Tune::Flute,
        board: BoardStyle::Celadon,
        stones: StoneStyle::Jade,
        move_numbers: true,
        coordinates: false,
        capital_points: Some(true),
        threats: true,
        confirm_moves: true,
        light_theme: true,
        high_contrast: true,
        reduced_motion: true,
        text_size: 115,
        full_screen: true,
        window: WindowSize { width: 1400, height: 900, is_maximised: true },
        guests,
        guest_seconds: 9,
        guest_analyses: true,
        analyst: GuestName::new("My engine").unwrap(),
        analysis: AnalysisSettings { lines: None, threads: Some(3), megabytes: 256, seconds: Some(30) },
        recent: vec!["/records/名局.sgf".into(), "/records/club.sgf".into()],
        new_game: GameChoices {
            occupants: occupants(["guest:Rapfi", "instinct"]),
            random_colours: true,
            size: 17,
            rule: Rule::Renju,
            opening: Opening::Taraguchi10,
            time_control: TimeControl::PerMove { seconds: 20 },
            coached: true,
        },
        relay: "relay.example.org".into(),
        link_key: Some(Token([0x5a; 32])),
    }
}

fn profiles() -> Profiles {
    let all = vec![
        Profile { id: ProfileId::FIRST, names: Vec::new(), is_deleted: false },
        Profile { id: DELETED, names: vec![name("Bo")], is_deleted: true },
        Profile { id: ANN, names: vec![name("Anne"), name("Ann 李")], is_deleted: false },
    ];
    Profiles::new(all, ANN)
}

fn study_preferences() -> StudyPreferences {
    StudyPreferences { blank_board: Some(BlankBoard { rule: Rule::Standard, size: 20 }), shows_tree: true }
}

#[test]
fn the_settings_the_profiles_and_the_editor_open_whole() {
    let (_folder, _, stored) = opened();
    assert_eq!(stored.settings, settings());
    assert_eq!(stored.profiles, profiles());
    assert_eq!(stored.study_preferences, study_preferences());
    assert_eq!(stored.editor, Some(position()));
}

/// Between them they have every kind of participant.
fn results() -> Vec<GameResult> {
    let person = Participant::Person;
    let program = |name: &str| Participant::new(name.parse().unwrap(), Person::Numbered(Seat::First));
    let pairs = [
        [Participant::of_profile(ANN), program("level3")],
        [program("guest:My engine"), Participant::of_profile(ProfileId::FIRST)],
        [person(Person::Named(name("Cy"))), person(Person::Numbered(Seat::Second))],
        [Participant::of_profile(ANN), person(Person::Distant(Some(name("Di"))))],
        [person(Person::Distant(None)), Participant::of_profile(DELETED)],
        [program("shapes"), program("guest")],
    ];
    let result = |(index, players): (usize, [Participant; 2])| GameResult {
        id: u64::MAX - index as u64,
        players: BySeat(players),
        winner: [Some(Seat::First), Some(Seat::Second), None][index % 3],
        helped: index == 1,
        opponent_rating: (index == 0).then_some(777),
        details: (index < 5).then(|| ResultDetails {
            ended_at: at("09:30"),
            rule: Rule::Renju,
            size: 17,
            actions: 30 + index,
        }),
    };
    pairs.into_iter().enumerate().map(result).collect()
}

#[test]
fn the_results_open_whole() {
    let (_folder, _, stored) = opened();
    assert_eq!(stored.statistics.results(), results());
}

fn progress() -> ProgressByProfile {
    let recall = Recall {
        answers: points("g9 g8"),
        found: points("j9"),
        equals: points("f7"),
        offers: points("g9 g8 k10"),
        is_offering: true,
    };
    let mistake = Card { last_move: Some(point("i9")), streak: 2, due: 20_810, ..Card::new(position(), point("a1")) };
    let missed_line = Card { lesson: Lesson::Recall(recall), streak: 1, due: 20_808, ..mistake.clone() };
    let attempts = [
        Attempt { puzzle: 0xb3e2_c90d, rating: 420, is_clean: true, at: at("10:00"), day: 20_807 },
        Attempt { puzzle: 0x7bc7_6bfb, rating: 700, is_clean: false, at: at("10:05"), day: 20_807 },
    ];
    let of_ann = Progress {
        solved: [0xb3e2_c90d, 5].into(),
        solved_on: [(0xb3e2_c90d, 20_807)].into(),
        clean: [0xb3e2_c90d].into(),
        helped: [0x7bc7_6bfb].into(),
        attempts: attempts.into_iter().collect(),
        deck: vec![mistake, missed_line],
        learnt: ["five-1".to_owned(), "five-2".to_owned()].into(),
        slips: vec![Slip { id: 11, kind: MistakeKind::IgnoredThree }, Slip { id: 12, kind: MistakeKind::MissedTrap }],
    };
    let of_first = Progress { solved: [6].into(), ..Progress::default() };
    ProgressByProfile([(ProfileId::FIRST, of_first), (ANN, of_ann)].into())
}

#[test]
fn each_profiles_progress_opens_whole() {
    let (_folder, _, stored) = opened();
    assert_eq!(stored.progress, progress());
}

/// The third of a series, with a swap, offers, clocks, and a move to redo.
fn unfinished_game() -> Save {
    let mut game = Game::new(Setup { opening: Opening::Yamaguchi, ..Setup::new(15, Rule::Renju) }).unwrap();
    let stone = |name| Action::Place(point(name));
    let offer = |name| Action::Offer(point(name));
    let opening = [stone("h8"), stone("h9"), stone("j10"), Action::Declare(2), Action::Swap, stone("i9")];
    let rest = [offer("g9"), offer("i8"), stone("g9"), stone("i7"), Action::Pass];
    for (index, action) in (0..).zip(opening.into_iter().chain(rest)) {
        game.push(Entry { action, clocks: Some(Clocks(600_000 - 1500 * index, 600_000 - 250 * index)) }).unwrap();
    }
    game.undo();
    let choices = GameChoices {
        occupants: occupants(["human", "human"]),
        time_control: TimeControl::Total { seconds: 600, increment: 5 },
        coached: true,
        ..GameChoices::default()
    };
    Save {
        saved_at: at("11:20"),
        profile: ANN,
        people: BySeat([Person::Named(name("Cy")), Person::Profile(ANN)]),
        series: Some(BestOf { games: 5, played: 2, wins: BySeat([0, 1]), last_game: Some(99) }),
        clocks: Some(Clocks(580_123, 597_750)),
        helped: true,
        ..Save::new(game, &choices, 0x1234_5678_9abc_def0, at("11:00"))
    }
}

/// It was played on from a record, and Black has won.
fn finished_game() -> Save {
    let choices = GameChoices { occupants: occupants(["human", "level3"]), coached: false, ..GameChoices::default() };
    let game = game_of(Rule::Standard, "h8 a1 i8 a2 j8 a3 k8 a4 l8");
    Save { profile: ANN, inherited_moves: 4, ..Save::new(game, &choices, 0xf1, at("12:00")) }
}

fn save_in(stored: &Stored, slot: u8) -> &Save {
    let SlotContents::Game { save, .. } = stored.slots.get(Slot::new(slot).unwrap()) else { panic!("no game") };
    save
}

#[test]
fn the_slots_and_the_autosave_open_whole() {
    let (_folder, _, stored) = opened();
    assert_eq!(*save_in(&stored, 1), unfinished_game());
    assert_eq!(stored.autosave, Some(finished_game()));
    assert!(stored.has_unwritten_ending);
}

#[test]
fn games_over_the_internet_keep_their_routes() {
    let (_folder, _, stored) = opened();
    let [host, joiner] = [5, 6].map(|slot| save_in(&stored, slot).distant.clone().unwrap());
    let relay = Relay::new("https://relay.example.org").unwrap();
    assert_eq!(host.pairing.route, Route::PublicRelays);
    assert!(host.is_ending_delivered);
    assert_eq!(joiner.pairing.route, Route::Relay(relay.clone()));
    assert_eq!(joiner.pairing.host.unwrap().relay, Some(relay));
    assert_eq!(joiner.pairing.own_name, Some(name("Di")));
    assert!(joiner.pairing.waits_to_be_asked);
}

#[test]
fn my_games_know_their_players_and_the_unfinished_one_can_go_on() {
    let (_folder, home, stored) = opened();
    let games = my_games(&home);
    let [finished, unfinished] = &games[..] else { panic!("not two games") };
    let players =
        |record: &Record| Colour::BOTH.map(|colour| participant_in(record, colour, &stored.profiles).unwrap());

    assert_eq!(finished.started_at, Some(at("12:00")));
    assert_eq!(players(&finished.record), finished_game().participants().0);
    assert_eq!(finished.record.game_at(finished.record.end()), finished_game().game);
    assert_eq!(finished.record.inherited_moves(), 4);
    assert_eq!(finished.unfinished, None);

    let whole = unfinished_game().redone();
    let after_swap = [Participant::of_profile(ANN), Participant::Person(Person::Named(name("Cy")))];
    assert_eq!(players(&unfinished.record), after_swap);
    assert_eq!(unfinished.record.game_at(unfinished.record.end()), whole.game);
    assert_eq!(unfinished.record.time_control(), whole.time_control);
    assert_eq!(unfinished.unfinished.as_deref(), Some(&whole));
}

fn drafts_source() -> Source {
    Source {
        path: "/records/club.sgf".into(),
        format: Some(Format::Sgf),
        encoding: "gbk".parse().ok(),
        fingerprint: 0xfeed_f00d,
        index: 2,
        games: 9,
    }
}

#[test]
fn the_draft_opens_at_its_last_change_with_its_marks_and_its_file() {
    let (_folder, _, stored) = opened();
    let Draft { id, record, source, place } = stored.draft.unwrap();
    assert_eq!(id, 0xd4af7);
    assert_eq!(source, Some(drafts_source()));
    assert_eq!(record.moves(), points("h8 h9 j10"));
    assert_eq!(record.view(place).moves, points("h8 i9"));
    assert_eq!(record.details.date, "2024年4月25日");
    assert_eq!(record.notes(NodeId::ROOT).comment, "疏星 [sic]");
    let notes = record.notes(place);
    assert_eq!(notes.label(point("g7")), Some("A"));
    assert_eq!(notes.symbol(point("h8")), Some(Symbol::Triangle));
    assert_eq!(notes.merit(), Some(Merit::Bad));
    assert_eq!(notes.noted_chance(), Some(63));
}

/// One of each kind.
fn findings() -> Vec<Finding> {
    let opening = OpeningEvidence {
        played: Action::Swap,
        best: Action::Keep,
        best_chance: 0.625,
        chance: 0.375,
        black_chance: 0.4,
    };
    let evidence = coach::Evidence {
        best: points("i8 j8"),
        best_chance: 1.0,
        chance: 0.125,
        reply: Some(point("g8")),
        win: Some(coach::Proof { line: points("i8 j8 k9"), by_fours: true, moves: 2 }),
        loss: Some(coach::Proof { line: points("g8"), by_fours: false, moves: 7 }),
        was_lost: false,
        is_avoidable: true,
    };
    let lost = coach::Evidence { reply: None, win: None, was_lost: true, is_avoidable: false, ..evidence.clone() };
    vec![Finding::Opening(opening), Finding::Move(evidence), Finding::Move(lost), Finding::AfterFive]
}

#[test]
fn a_review_is_found_by_its_game_and_opens_whole() {
    let (_folder, home, _) = opened();
    let record = &my_games(&home)[1].record;
    assert_eq!(home.load_review(coach::review_key(record, record.end())).unwrap().findings, findings());
}
