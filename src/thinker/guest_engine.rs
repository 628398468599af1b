//! The outside engines, which are kept running between questions.

use std::{
    path::Path,
    sync::{Mutex, PoisonError, atomic::AtomicBool},
    time::Duration,
};

use crate::{
    protocol::{Fault, Guest, Pace, Program},
    rules::{Point, State},
};

const GRACE: Duration = Duration::from_secs(3);
/// Enough for two to play each other.
const MOST_RUNNING: usize = 2;

/// The one that was asked last comes last.
#[derive(Default)]
pub(super) struct GuestEngines(Mutex<Vec<Guest>>);

impl GuestEngines {
    pub fn end(&self, path: &Path) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).retain(|guest| guest.program().path != path);
    }

    /// Its move, and its last message.
    pub fn ask(&self, path: &Path, state: &State, turn: Duration, stop: &AtomicBool) -> Result<(Point, String), Fault> {
        let mut running = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut guest = match running.iter().position(|guest| guest.program().path == path) {
            Some(index) => running.remove(index),
            None => Guest::new(program_at(path)),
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

/// Engines look for their weights beside themselves.
fn program_at(path: &Path) -> Program {
    let folder = path.parent().filter(|folder| folder.is_absolute() && folder.is_dir());
    Program { path: path.to_owned(), arguments: Vec::new(), folder: folder.map(Path::to_owned) }
}
