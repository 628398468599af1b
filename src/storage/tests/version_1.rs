//! A data folder of the first release, which every later one must open. Its files are never made again.

use std::time::Duration;

use crate::{
    app::*,
    rules::{BySeat, Colour, Rule, Seat},
    storage::{
        Home, Writer,
        document::{Autosave, Document},
        home::Single,
    },
    testing::fixture,
};

fn first_release() -> Home {
    Home::at(fixture("version-1"))
}

#[test]
fn files_in_the_first_formats_open_whole() {
    let (_, stored) = Writer::open(first_release());
    assert_eq!(stored.unreadable, []);
    let SlotContents::Game { save, .. } = stored.slots.get(Slot::new(1).unwrap()) else { panic!("no game") };
    assert_eq!(save.state().offers().len(), 1);
    assert_eq!(save.state().seat(Colour::Black), Seat::Second);
    assert_eq!(save.clocks.unwrap().left(Seat::First), Duration::from_millis(291_500));
    assert!(save.game.can_redo());
    assert_eq!(stored.autosave.unwrap().state().moves().len(), 1);
    assert_eq!(stored.settings.music, 20);
    assert_eq!(stored.settings.new_game.rule, Rule::Renju);
    assert_eq!(stored.settings.recent.len(), 1);
    let [(opponent, tally)] = &stored.statistics.opponents(ProfileId::FIRST)[..] else { panic!("not one opponent") };
    assert_eq!(opponent.to_string(), "level3");
    assert_eq!(tally.wins.0, [1, 0]);
    assert_eq!(stored.statistics.standing(ProfileId::FIRST).ladder.next().number(), 4);
    let between_people = stored.statistics.tally(&BySeat::from_fn(|seat| Participant::Person(Person::Numbered(seat))));
    assert_eq!(between_people, Tally { wins: BySeat([0, 0]), draws: 1, helped: 1 });
    assert_eq!(stored.progress.of(ProfileId::FIRST).solved.len(), 2);
    assert_eq!(stored.progress.of(ProfileId::FIRST).deck.len(), 1);
}

#[test]
fn a_game_of_the_first_release_is_rated_by_what_its_level_was_worth_then() {
    let (_, stored) = Writer::open(first_release());
    let ratings: Vec<_> = stored.statistics.results().iter().map(|result| result.opponent_rating).collect();
    assert_eq!(ratings, [Some(710), None]);
}

#[test]
fn files_in_the_first_formats_lose_nothing_when_they_are_written_again() {
    fn rewritten<T: Document>(name: &str) -> (T, T) {
        let folder = tempfile::tempdir().unwrap();
        let copy = folder.path().join("copy.ron");
        let original = T::read(&first_release().folder().join(name)).unwrap().unwrap();
        original.write(&copy).unwrap();
        (original, T::read(&copy).unwrap().unwrap())
    }
    fn check<T: Document + PartialEq + std::fmt::Debug>(name: &str) {
        let (original, copy) = rewritten::<T>(name);
        assert_eq!(original, copy);
    }
    check::<Save>("slots/1.ron");
    check::<Save>(Autosave::FILE);
    check::<Settings>(Settings::FILE);
    check::<Statistics>(Statistics::FILE);
    check::<ProgressByProfile>(ProgressByProfile::FILE);
}
