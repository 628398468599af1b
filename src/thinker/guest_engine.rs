//! The outside engine, which is started when it is first asked and kept while it behaves.

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::{Mutex, PoisonError, atomic::AtomicBool},
    time::Duration,
};

use crate::{
    protocol::{Fault, Guest, Pace},
    rules::{Point, State},
};

const GRACE: Duration = Duration::from_secs(3);

#[derive(Default)]
pub(super) struct GuestEngine(Mutex<Option<(PathBuf, Guest)>>);

impl GuestEngine {
    /// Its move, and its last message.
    pub fn ask(
        &self,
        program: &Path,
        state: &State,
        turn: Duration,
        stop: &AtomicBool,
    ) -> Result<(Point, String), Fault> {
        let mut running = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut guest = match running.take().filter(|(known, _)| known == program) {
            Some((_, guest)) => guest,
            None => launch(program)?,
        };
        let point = guest.ask(state, Pace { turn, grace: GRACE, nodes: None }, stop)?;
        let message = std::mem::take(&mut guest.message);
        *running = Some((program.to_owned(), guest));
        Ok((point, message))
    }
}

fn launch(program: &Path) -> Result<Guest, Fault> {
    let mut command = Command::new(program);
    // Engines look for their weights beside themselves.
    if let Some(folder) = program.parent().filter(|folder| folder.is_absolute() && folder.is_dir()) {
        command.current_dir(folder);
    }
    Guest::launch(command)
}
