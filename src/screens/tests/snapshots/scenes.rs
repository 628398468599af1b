//! A way through every screen and dialog.

use jiff::{SignedDuration, civil::date, tz::TimeZone};

use crate::{
    app::{
        tests::{
            distant::room::{self, HOST, JOINER, Room},
            drills::{map_opening, study_book, studying},
            library::{CLUB, write_book, write_irregular_game, write_judging_book},
            practice::solve_by_hints,
            remembering::report,
            table::{BLACK_LOSES, Table},
        },
        *,
    },
    coach::{COURSE, PuzzleChapter, PuzzleTheme},
    engine::Topic,
    rules::{Colour, Opening, RenjuOpening, Rule, Seat, TimeControl},
};

const OPENING: &str = "h8 h9 i9 g7 j8 i8 j10 k11";
const BLACK_WINS: &str = "h8 h9 i9 g7 j8 i7 j10 k11 j9 j11 j7 g9 j6";

/// It is called with the name of each scene, and the table as it then stands.
type Take<'a> = &'a mut dyn FnMut(&str, &mut Table);

pub(super) fn each(take: Take) {
    first_launch(take);
    let mut table = regular_player();
    home(&mut table, take);
    games(&mut table, take);
    records(&mut table, take);
    exercises(&mut table, take);
    editing(take);
    library(take);
    preparation(take);
    openings(take);
    distant_friend(take);
}

/// At ten in the morning, whatever the time zone.
fn new_table() -> Table {
    let mut table = Table::new();
    let timestamp = TimeZone::system().to_timestamp(date(2026, 6, 15).at(10, 0, 0, 0)).unwrap();
    table.session.advance(&mut table.game, Moment { timestamp, today: 20_619, ..Moment::default() });
    table
}

/// Long enough for any notice to go.
fn pause(table: &mut Table) {
    let mut moment = table.session.moment();
    moment.timestamp += SignedDuration::from_mins(7);
    table.session.advance(&mut table.game, moment);
    table.wait(10.0);
}

fn dialog(table: &mut Table, name: &str, opening: impl Into<Intent>, take: Take) {
    table.ask(opening);
    take(name, table);
    table.ask(NavigationCommand::Close);
}

fn first_launch(take: Take) {
    let table = &mut new_table();
    take("title-first", table);
    dialog(table, "progress-first", Dialog::Progress, take);
    dialog(table, "profiles-first", Dialog::Profiles(ProfilesForm::List), take);
    dialog(table, "how-to-play", Dialog::HowToPlay, take);
    dialog(table, "keys", Dialog::Keys, take);
    dialog(table, "about", Dialog::About, take);
    dialog(table, "records", Dialog::Records, take);
    for (name, page) in [
        ("settings-general", SettingsPage::General),
        ("settings-look", SettingsPage::Look),
        ("settings-board", SettingsPage::Board),
        ("settings-network", SettingsPage::Network),
    ] {
        dialog(table, name, Dialog::Settings(page), take);
    }
    for program in ["/engines/pbrain-rapfi", "/engines/pbrain-PentaZen_64.exe"] {
        table.ask(Setting::AddGuest(program.into()));
    }
    dialog(table, "settings-guest", Dialog::Settings(SettingsPage::Guest), take);
    dialog(table, "new-game-guests", NavigationCommand::NewGame, take);
    table.write("club.sgf", "(;PB[Ada]PW[小林]RE[B+R]EV[Spring Open];B[hh];W[ig];B[ii])(;PB[小林]PW[Ada];B[hh];W[hg])");
    table.open("club.sgf");
    take("file-of-games", table);
    table.ask(FileCommand::PickGame(0));
    dialog(table, "details", Dialog::Details, take);
    table.ask(NavigationCommand::Go(Screen::Editor));
    table.click("h8 i9 j8");
    take("editor", table);
}

fn regular_player() -> Table {
    let mut table = new_table();
    table.add_profile("小林");
    table.ask(ProfileCommand::Switch(ProfileId::FIRST));
    table.ask(ProfileCommand::Rename(ProfileId::FIRST, Name::new("Ada").unwrap()));
    table.start_between(["Ada", "小林"], None);
    table.play(BLACK_WINS);
    table.ask(FileCommand::SaveSlot(Slot::new(2).unwrap()));
    let another_loss = BLACK_LOSES.replace("a1", "a15");
    for (opponent, moves) in [
        ("level1", BLACK_WINS),
        ("level2", BLACK_LOSES),
        ("level2", BLACK_WINS),
        ("shapes", &another_loss),
        ("level3", BLACK_LOSES),
    ] {
        pause(&mut table);
        table.finish_against(opponent, moves);
        table.think();
    }
    table.ask(FileCommand::SaveSlot(Slot::new(1).unwrap()));
    table.ask(PracticeCommand::Start(Series::Puzzles(first_puzzles()), 0));
    solve_by_hints(&mut table);
    table.ask(NavigationCommand::Go(Screen::Title));
    pause(&mut table);
    table
}

fn first_puzzles() -> &'static PuzzleChapter {
    PuzzleChapter::of(PuzzleTheme::default()).next().unwrap()
}

fn home(table: &mut Table, take: Take) {
    take("title", table);
    dialog(table, "progress", Dialog::Progress, take);
    dialog(table, "profiles", Dialog::Profiles(ProfilesForm::List), take);
    dialog(table, "profile-name", Dialog::Profiles(ProfilesForm::Creating("ada".into())), take);
    dialog(table, "my-games", FileCommand::MyGames, take);
    dialog(table, "course", Dialog::Course, take);
    dialog(table, "puzzles", Dialog::Puzzles(PuzzleTheme::default()), take);
    table.ask(NavigationCommand::NewGame);
    let Some(Dialog::NewGame(form)) = table.session.dialogs().last() else { panic!("no form") };
    let mut form = form.clone();
    for (name, kind) in [
        ("new-game", GameKind::AgainstComputer),
        ("new-game-two-players", GameKind::TwoPlayers),
        ("new-game-watching", GameKind::Watching),
    ] {
        form.set_kind(kind);
        table.ask(NavigationCommand::Update(Dialog::NewGame(form.clone())));
        take(name, table);
    }
    form.is_unfolded = true;
    form.choices.time_control = TimeControl::Total { seconds: 600, increment: 5 };
    dialog(table, "new-game-rules", NavigationCommand::Update(Dialog::NewGame(form)), take);
}

fn games(table: &mut Table, take: Take) {
    table.start("human", "level3");
    table.play(OPENING);
    take("game", table);
    dialog(table, "menu", Dialog::Menu, take);
    dialog(table, "slots", Dialog::Slots(SlotPurpose::Save), take);
    dialog(table, "question", Dialog::Confirm(Confirmation::Resign(Seat::First)), take);
    dialog(table, "message", Dialog::Message(Message::NoGuest(GuestName::default())), take);
    table.ask(NavigationCommand::Go(Screen::Title));
    take("title-continue", table);

    table.start("human", "level3");
    pause(table);
    table.play("h8 h9 h7 i9 g7 j9");
    table.ask(MatchCommand::Coach(true));
    table.click("a1");
    table.think();
    take("game-coach", table);

    table.start_between(["Ada", "小林"], Some(3));
    pause(table);
    table.play(BLACK_WINS);
    take("ending-series", table);
    table.finish_against("level3", BLACK_WINS);
    take("ending-win", table);
    table.finish_against("level4", BLACK_LOSES);
    take("ending-loss", table);
}

fn records(table: &mut Table, take: Take) {
    table.ask(NavigationCommand::SeeWhy(table.record()));
    table.think();
    take("review-move", table);
    table.ask(StudyCommand::ShowSummary);
    take("review-summary", table);
    table.ask(StudyCommand::ShowTab(Tab::Moves));
    take("study", table);
    dialog(table, "menu-study", Dialog::Menu, take);
    // A Chinese name in the picture would be in whichever font the system prefers.
    let mut record = table.study().record().clone();
    record.details.white = "Bo".into();
    let form = ShareForm::new(record, table.study().line().node());
    dialog(table, "share", Dialog::Share(form), take);
    dialog(table, "path", FileCommand::Browse, take);
    table.ask(StudyCommand::ShowTab(Tab::Analysis));
    table.analyse();
    take("analysis", table);
    table.ask(StudyCommand::Analysis(AnalysisCommand::UnfoldControls(true)));
    take("analysis-controls", table);
    analysis_topics(take);
}

fn analysis_topics(take: Take) {
    let table =
        &mut Table::studying("lesson.sgf", "(;RU[Renju];B[hh];W[hg];B[ig];W[gi];B[jh];W[jj];B[ih]C[Which end?])");
    table.ask(StudyCommand::ShowTab(Tab::Analysis));
    for (name, topic) in [("analysis-defences", Topic::Defences), ("analysis-threat", Topic::Threat)] {
        table.ask(StudyCommand::Analysis(AnalysisCommand::Ask(topic)));
        table.analyse();
        take(name, table);
    }
}

fn exercises(table: &mut Table, take: Take) {
    table.ask(PracticeCommand::Start(Series::Course(&COURSE[0]), 0));
    take("lesson", table);
    table.ask(PracticeCommand::Start(Series::Puzzles(first_puzzles()), 1));
    take("puzzle", table);
}

fn editing(take: Take) {
    const REPERTOIRE: &str = "(;RU[renju]EV[Taraguchi-10];B[hh](;W[hg];B[jf];W[ig]C[Four fifths hold.]TR[jf]SQ[hg]\
        CR[ki]MA[fi]LB[gg:A][kf:win](;B[gg]TE[1];W[ih];B[if]C[The point.])(;B[jg];W[jh](;B[ki])(;B[if]))\
        (;B[ih]BM[1];W[gg]))(;W[ig];B[jj]))";
    let table = &mut new_table();
    table.ask(NavigationCommand::BlankBoard(table.session.blank_board()));
    take("blank-board", table);
    table.write("repertoire.sgf", REPERTOIRE);
    table.open("repertoire.sgf");
    table.ask(StudyCommand::Seek(4));
    table.ask(EditCommand::ShowTree(true));
    take("study-tree", table);
    table.ask(EditCommand::Toolbox(Toolbox { is_open: true, shows_transforms: true, ..Toolbox::default() }));
    take("study-tools", table);
}

fn library(take: Take) {
    let table = &mut new_table();
    table.ask(LibraryCommand::Explore);
    table.ask(StudyCommand::Rule(crate::rules::Rule::Renju));
    take("explorer-empty", table);
    table.write("club/spring.sgf", CLUB);
    table.write("club/notes.sgf", "not a game");
    write_book(table, "club/kagetsu.lib");
    table.ask(LibraryCommand::ChooseFolder);
    table.pick("club");
    take("library", table);
    table.ask(NavigationCommand::Close);
    table.click("h8 h9");
    take("explorer", table);
    dialog(table, "finder", LibraryCommand::FindPosition, take);
    table.ask(StudyCommand::Analysis(AnalysisCommand::GoOnInExplorer(true)));
    report(table, "i9", 20, 5_000_000);
    take("explorer-analysing", table);
    table.ask(StudyCommand::ShowTab(Tab::Analysis));
    for (place, best) in [(1, "h9"), (2, "i9")] {
        table.ask(StudyCommand::Seek(place));
        report(table, best, 4, 1000);
    }
    take("analysis-remembered", table);
}

fn preparation(take: Take) {
    let table = &mut new_table();
    table.write("club/spring.sgf", CLUB);
    table.write("club/notes.sgf", "not a game");
    write_irregular_game(table, "club");
    write_judging_book(table, "club/kagetsu.lib");
    table.ask(LibraryCommand::ChooseFolder);
    table.pick("club");
    take("library-irregular", table);
    table.ask(LibraryCommand::Explore);
    table.ask(StudyCommand::Rule(crate::rules::Rule::Freestyle));
    take("explorer-other-rules", table);
    table.ask(StudyCommand::Rule(crate::rules::Rule::Renju));
    table.click("h8 h9");
    let mut form = FinderForm::default();
    form.search.player = "Ada".into();
    form.search.colour = Some(Colour::Black);
    form.from = "2019".into();
    table.ask(LibraryCommand::Search(Box::new(form)));
    table.ask(LibraryCommand::ExploreFound);
    take("explorer-of-a-search", table);
}

fn openings(take: Take) {
    let table = &mut new_table();
    dialog(table, "openings", Dialog::Openings(OpeningsForm::default()), take);
    table.ask(Setting::Language(Some(Language::ENGLISH)));
    study_book(table, RenjuOpening { direct: true, number: 3 });
    take("book-lines", table);
    dialog(table, "drill-choices", Dialog::Drill(DrillForm::default()), take);
    table.write(
        "sosei.sgf",
        "(;GM[4]RU[Renju];B[hh];W[hg];B[jf];W[ig]C[Keep White off the ninth row.](;B[gg])(;B[jg])(;B[ii]))",
    );
    table.open("sosei.sgf");
    table.ask(StudyCommand::Seek(4));
    table.ask(StudyCommand::ShowTab(Tab::Analysis));
    table.ask(StudyCommand::Analysis(AnalysisCommand::MapOpening(true)));
    map_opening(table, 200_000);
    take("fifth-moves", table);
    table.ask(OpeningsCommand::DrillRecord(DrillForm { colour: Colour::Black, from_here: true }));
    table.click("j9 h7");
    take("drill", table);
    table.click("g9 i7");
    take("drill-summary", table);
    let cards = table.session.progress().deck.clone();
    table.ask(PracticeCommand::Start(Series::Mistakes { cards, from_review: false }, 0));
    take("drill-card", table);
    let table = &mut studying(&["h8 h9 j10 i9 ten +g9 +k10 +j9 +f9"]);
    table.ask(StudyCommand::ShowTab(Tab::Analysis));
    map_opening(table, 20_000);
    take("offers", table);
    table.ask(StudyCommand::Seek(3));
    table.ask(StudyCommand::Analysis(AnalysisCommand::MapOpening(true)));
    map_opening(table, 1);
    take("fourth-moves", table);
}

fn distant_friend(take: Take) {
    let choices = room::choices(Rule::Standard, Opening::Free, TimeControl::Total { seconds: 600, increment: 5 });
    let mut room = Room::inviting(choices);
    take("distant-waiting", &mut room.tables[HOST]);
    let mut form = room::distant_form(choices, "小林");
    form.distant.is_over_internet = true;
    dialog(&mut room.tables[JOINER], "distant-invite", Dialog::NewGame(form.clone()), take);
    form.distant.joins = true;
    form.distant.is_looking = true;
    room.ask(JOINER, Dialog::NewGame(form));
    let game = NearbyGame { host: room.invitation().host, listing: room.listings[HOST].clone().unwrap() };
    room.tables[JOINER].hear(LinkReport::Nearby(Ok(vec![game])));
    take("distant-join", &mut room.tables[JOINER]);
    room.join(JOINER, &room.invitation(), "小林");
    room.play(OPENING);
    room.wait(12.0);
    room.tell(JOINER, Event::Offer(Offer::TakeBack));
    take("distant-offer", &mut room.tables[HOST]);
    room.ask(HOST, NavigationCommand::Go(Screen::Title));
    take("distant-away", &mut room.tables[HOST]);
    dialog(&mut room.tables[HOST], "distant-leaving", MatchCommand::Challenge(Occupant::Person), take);
    room.ask(HOST, NavigationCommand::Go(Screen::Play));
    dialog(&mut room.tables[HOST], "distant-menu", Dialog::Menu, take);
    room.cut();
    room.wait(10.0);
    take("distant-lost", &mut room.tables[HOST]);
    room.settle();
    room.play(BLACK_WINS.strip_prefix("h8 h9 i9 g7 j8 i7 j10 k11").unwrap());
    room.ask(HOST, DistantCommand::Say(Phrase::GoodGame));
    room.tell(HOST, Event::Offer(Offer::Rematch));
    room.wait(10.0);
    take("distant-ending", &mut room.tables[JOINER]);
}
