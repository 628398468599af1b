//! Matches between built-in players and outside engines.

use std::{
    sync::{
        atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use super::{Fault, Guest, Pace, Program};
use crate::{
    engine::{Budget, Computer, Player, Searcher, Thinking},
    rules::{Action, Game, Refusal, Seat, State},
};

#[derive(Debug, Clone)]
pub(crate) enum Contestant {
    BuiltIn(Player),
    Program(Program),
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
        match state.outcome().and_then(|outcome| outcome.winner) {
            Some(winner) if state.seat(winner) == self.first => 2,
            Some(_) => 0,
            None => 1,
        }
    }
}

/// A contestant at one table.
struct Entrant<'a> {
    contestant: &'a Contestant,
    guest: Option<Guest>,
    /// For an outside engine, this takes the steps that it cannot be asked for.
    computer: Computer,
}

impl<'a> Entrant<'a> {
    fn new(contestant: &'a Contestant) -> Self {
        let guest =
            if let Contestant::Program(program) = contestant { Some(Guest::new(program.clone())) } else { None };
        Self { contestant, guest, computer: Computer::new(Searcher::default(), 0) }
    }
}

impl Match {
    /// Plays the pairs, handing each to `report` as it ends, until they run out or `report` returns false.
    pub fn run(&self, mut report: impl FnMut([GameResult; 2]) -> bool) {
        let next_pair = &AtomicUsize::new(0);
        let stop = &AtomicBool::new(false);
        let (sender, results) = mpsc::channel();
        thread::scope(|scope| {
            for _ in 0..self.jobs.min(self.pairs) {
                let sender = sender.clone();
                scope.spawn(move || {
                    let mut entrants = self.contestants.each_ref().map(Entrant::new);
                    loop {
                        let pair = next_pair.fetch_add(1, Relaxed);
                        if pair >= self.pairs || stop.load(Relaxed) {
                            break;
                        }
                        let games = Seat::BOTH.map(|first| self.play(pair, first, &mut entrants, stop));
                        sender.send(games).ok();
                    }
                });
            }
            drop(sender);
            for games in &results {
                if !report(games) {
                    break;
                }
            }
            stop.store(true, Relaxed);
        });
    }

    fn play(&self, pair: usize, first: Seat, entrants: &mut [Entrant; 2], stop: &AtomicBool) -> GameResult {
        let mut game = self.openings[pair % self.openings.len()].clone();
        let mut forfeit = None;
        for (index, entrant) in entrants.iter_mut().enumerate() {
            let serial = 4 * pair + 2 * first as usize + index;
            entrant.computer.reset((self.seed << 32) ^ serial as u64);
            if let Some(guest) = &mut entrant.guest {
                guest.new_game();
            }
        }
        while game.state().outcome().is_none() {
            let state = game.state();
            let index = if state.actor() == first { 0 } else { 1 };
            let resign = Action::Resign(state.colour(state.actor()));
            let action = if state.moves().len() >= self.longest || stop.load(Relaxed) {
                Action::AgreeDraw
            } else {
                match self.ask(&mut entrants[index], state, stop) {
                    Ok(action) => action,
                    // A forbidden move loses by the rules of renju; it is no fault of the protocol.
                    Err(Fault::Illegal(_, Refusal::Forbidden(_))) => resign,
                    Err(fault) => {
                        forfeit = Some((index, fault));
                        resign
                    }
                }
            };
            if game.play(action).is_err() {
                game.play(resign).ok();
            }
        }
        GameResult { game, first, forfeit }
    }

    fn ask(&self, entrant: &mut Entrant, state: &State, stop: &AtomicBool) -> Result<Action, Fault> {
        let thinking = Thinking { time: self.timed.then(|| Budget::exactly(self.pace.turn)), threads: 1, stop };
        match (entrant.contestant, &mut entrant.guest) {
            (Contestant::BuiltIn(player), _) => Ok(entrant.computer.act(*player, state, thinking)),
            (_, Some(guest)) if Guest::can_be_asked(state) => guest.ask(state, self.pace, stop).map(Action::Place),
            _ => Ok(entrant.computer.act_for_guest(state, thinking)),
        }
    }
}
