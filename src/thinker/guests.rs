//! The outside engines, which are kept running between questions.

use std::{
    path::Path,
    sync::{Mutex, PoisonError, atomic::AtomicBool},
    time::Duration,
};

use crate::{
    protocol::{Fault, Guest, GuestAnalyst, Pace, Program},
    rules::{Point, State},
};

const GRACE: Duration = Duration::from_secs(3);
/// Enough for two to play each other.
const MOST_RUNNING: usize = 2;

#[derive(Default)]
pub(super) struct GuestEngines {
    /// The one that was asked last comes last.
    players: Mutex<Vec<Guest>>,
    analyst: Mutex<Option<GuestAnalyst>>,
}

impl GuestEngines {
    pub fn end(&self, path: &Path) {
        self.players.lock().unwrap_or_else(PoisonError::into_inner).retain(|guest| guest.program().path != path);
        self.analyst.lock().unwrap_or_else(PoisonError::into_inner).take_if(|analyst| analyst.program().path == path);
    }

    pub fn with_analyst<T>(&self, path: &Path, work: impl FnOnce(&mut GuestAnalyst) -> T) -> T {
        let mut kept = self.analyst.lock().unwrap_or_else(PoisonError::into_inner);
        kept.take_if(|analyst| analyst.program().path != path);
        work(kept.get_or_insert_with(|| GuestAnalyst::new(Program::at(path))))
    }

    /// Its move, and its last message.
    pub fn ask(&self, path: &Path, state: &State, turn: Duration, stop: &AtomicBool) -> Result<(Point, String), Fault> {
        let mut running = self.players.lock().unwrap_or_else(PoisonError::into_inner);
        let mut guest = match running.iter().position(|guest| guest.program().path == path) {
            Some(index) => running.remove(index),
            None => Guest::new(Program::at(path)),
        };
        if running.len() == MOST_RUNNING {
            running.remove(0);
        }
        let answer = guest.ask(state, Pace { turn, grace: GRACE, nodes: None }, stop);
        let answer = answer.map(|point| (point, guest.take_message()));
        running.push(guest);
        answer
    }
}
