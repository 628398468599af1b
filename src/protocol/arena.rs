//! Matches between built-in players and outside engines.

use std::{
    process::Command,
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use super::{Fault, Guest, Pace};
use crate::{
    engine::{Budget, Computer, Player, Searcher, Thinking},
    rules::{Action, Game, Refusal, Seat, State},
};

#[derive(Debug, Clone)]
pub(crate) enum Contestant {
    BuiltIn(Player),
    /// A program and its arguments.
    Program(String, Vec<String>),
}

pub(crate) struct Match {
    pub contestants: [Contestant; 2],
    /// Each is played with both colours, and the list starts again when it runs out.
    pub openings: Vec<Game>,
    pub pairs: usize,
    pub pace: Pace,
    /// Whether built-in players must keep to the pace too.
    pub timed: bool,
    /// A game with this many stones is drawn.
    pub longest: usize,
    pub jobs: usize,
    pub seed: u64,
}

pub(crate) struct GameResult {
    pub game: Game,
    /// The seat of the first contestant.
    pub first: Seat,
    /// Who broke the protocol, by index, and how.
    pub forfeit: Option<(usize, Fault)>,
}

impl GameResult {
    /// The first contestant's score, in half-points.
    pub fn half_points(&self) -> usize {
        let state = self.game.state();
        state
            .outcome()
            .and_then(|outcome| outcome.winner)
            .map_or(1, |winner| if state.seat(winner) == self.first { 2 } else { 0 })
    }
}

/// A contestant at one table. An outside engine is started when it is first needed, and again after a fault.
struct Entrant<'a> {
    contestant: &'a Contestant,
    guest: Option<Guest>,
    /// For an outside engine, this takes the steps of an opening rule.
    computer: Computer,
}

impl Match {
    /// Plays the pairs, handing each to `report` as it ends, until they run out or `report` returns false.
    pub fn run(&self, mut report: impl FnMut([GameResult; 2]) -> bool) {
        let (next, stop) = (&AtomicUsize::new(0), &AtomicBool::new(false));
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.jobs.min(self.pairs) {
                let sender = sender.clone();
                scope.spawn(move || {
                    let entrant = |contestant| Entrant {
                        contestant,
                        guest: None,
                        computer: Computer::new(Searcher::default(), 0),
                    };
                    let mut entrants = self.contestants.each_ref().map(entrant);
                    let pairs = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
                    for pair in pairs.take_while(|&pair| pair < self.pairs && !stop.load(Relaxed)) {
                        sender.send(Seat::BOTH.map(|first| self.play(pair, first, &mut entrants, stop))).ok();
                    }
                });
            }
            drop(sender);
            results.iter().all(&mut report);
            stop.store(true, Relaxed);
        });
    }

    fn play(&self, pair: usize, first: Seat, entrants: &mut [Entrant; 2], stop: &AtomicBool) -> GameResult {
        let (mut game, mut forfeit) = (self.openings[pair % self.openings.len()].clone(), None);
        for (index, entrant) in entrants.iter_mut().enumerate() {
            entrant.computer.reset(self.seed.wrapping_mul(1 << 32) ^ (4 * pair + 2 * first as usize + index) as u64);
            entrant.guest.iter_mut().for_each(Guest::new_game);
        }
        while game.state().outcome().is_none() {
            let state = game.state();
            let (index, resign) = (usize::from(state.actor() != first), Action::Resign(state.colour(state.actor())));
            let action = match state.moves().len() {
                stones if stones >= self.longest || stop.load(Relaxed) => Action::AgreeDraw,
                _ => self.ask(&mut entrants[index], state, stop).unwrap_or_else(|fault| {
                    // A forbidden move loses by the rules of renju; it is no fault of the protocol.
                    if !matches!(fault, Fault::Illegal(_, Refusal::Forbidden(_))) {
                        (entrants[index].guest, forfeit) = (None, Some((index, fault)));
                    }
                    resign
                }),
            };
            game.play(action).or_else(|_| game.play(resign)).ok();
        }
        GameResult { game, first, forfeit }
    }

    fn ask(&self, entrant: &mut Entrant, state: &State, stop: &AtomicBool) -> Result<Action, Fault> {
        let thinking = Thinking { time: self.timed.then(|| Budget::exactly(self.pace.turn)), threads: 1, stop };
        match entrant.contestant {
            Contestant::BuiltIn(player) => Ok(entrant.computer.act(*player, state, thinking)),
            Contestant::Program(..) if state.in_opening() => Ok(entrant.computer.act(Player::Guest, state, thinking)),
            Contestant::Program(program, arguments) => {
                let mut command = Command::new(program);
                command.args(arguments);
                let guest = entrant.guest.take().map_or_else(|| Guest::launch(command), Ok)?;
                entrant.guest.insert(guest).ask(state, self.pace, stop).map(Action::Place)
            }
        }
    }
}
