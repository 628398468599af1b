//! What the unit tests share.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    path::{Path, PathBuf},
    sync::atomic::AtomicBool,
};

use proptest::test_runner::{Config, RngSeed};

use crate::{
    records::read_opening,
    rules::{Action, Game, Opening, Point, Rule, Setup},
};

/// The same cases on every run. `TENGEN_FUZZ=N` tries N times as many, and new ones.
pub(crate) fn seeded(cases: u32) -> Config {
    let more: Option<u32> = std::env::var("TENGEN_FUZZ").ok().and_then(|times| times.parse().ok());
    let rng_seed = if more.is_some() { RngSeed::Random } else { RngSeed::Fixed(1) };
    Config { cases: cases * more.unwrap_or(1), rng_seed, failure_persistence: None, ..Config::default() }
}

/// A stop that is never raised.
pub(crate) static NEVER: AtomicBool = AtomicBool::new(false);

pub(crate) fn point(name: &str) -> Point {
    name.parse().unwrap()
}

pub(crate) fn points(names: &str) -> Vec<Point> {
    read_opening(names, 15).unwrap()
}

/// A file or a folder in `tests/fixtures`.
pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

pub(crate) fn game_of(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Setup::new(15, rule)).unwrap();
    for point in points(moves) {
        game.play(Action::Place(point)).unwrap();
    }
    game
}

/// A game of renju after some steps: points, the words `swap`, `keep` and `ten`, and numbers to declare.
pub(crate) fn opened(opening: Opening, steps: &str, point_of: impl Fn(&str) -> Point) -> Game {
    let mut game = Game::new(Setup { opening, ..Setup::new(15, Rule::Renju) }).unwrap();
    for step in steps.split_whitespace() {
        let action = match (step, step.parse()) {
            ("swap", _) => Action::Swap,
            ("keep", _) => Action::Keep,
            ("ten", _) => Action::OfferTen,
            (_, Ok(count)) => Action::Declare(count),
            _ => game.state().action_at(point_of(step)),
        };
        game.play(action).unwrap();
    }
    game
}

/// A legal action, with those that are not stones far likelier than their number would make them.
pub(crate) fn random_action(game: &Game, rng: &mut fastrand::Rng) -> Option<Action> {
    let choices = game.state().choices();
    let others: Vec<Action> = choices.iter().copied().filter(|action| !matches!(action, Action::Place(_))).collect();
    if !others.is_empty() && rng.u8(..8) == 0 { rng.choice(others) } else { rng.choice(choices) }
}

pub(crate) fn random_start(rng: &mut fastrand::Rng) -> Game {
    let setup = Setup::new(rng.u8(9..=25), rng.choice(Rule::OFFERED).unwrap());
    Game::new(Setup { opening: rng.choice(Opening::ALL).unwrap(), ..setup }).unwrap()
}

thread_local!(static ALLOCATIONS: Cell<u64> = const { Cell::new(0) });

/// How often this thread has allocated.
pub(crate) fn allocations() -> u64 {
    ALLOCATIONS.get()
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes straight to the system's allocator.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ALLOCATIONS.set(ALLOCATIONS.get() + 1);
        // SAFETY: the caller's promises are passed on.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the caller's promises are passed on.
        unsafe { System.dealloc(pointer, layout) }
    }
}
