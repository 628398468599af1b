//! The computer's turn.

use std::{
    path::{Path, PathBuf},
    process::Command,
    sync::{Arc, Mutex, PoisonError, atomic::AtomicBool},
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::{Flow, MoveHistory, MoveRequested, Source};
use crate::{
    engine::{Budget, Computer, Player, Searcher, Thinking},
    gui::{
        Step,
        job::{Job, spare_threads},
        shell::Shell,
        words,
    },
    protocol::{Fault, Guest, Pace},
    rules::{Action, Point, State as GameState, TimeControl},
    storage::Save,
    text::tr,
};

#[derive(Resource)]
pub(in crate::gui) struct Opponent {
    job: Option<Job<Result<Action, Fault>>>,
    /// The revision that the job is for.
    revision: u64,
    /// It waits to be told to go on: two computers have been paused, or one has failed.
    pub is_held: bool,
    /// A reply that comes at once is hard to follow.
    pub(super) least_time: Duration,
}

/// The outside engine, which is started when it is first asked and kept while it behaves.
#[derive(Resource, Clone, Default)]
pub(in crate::gui) struct GuestEngine(Arc<Mutex<Option<(PathBuf, Guest)>>>);

impl GuestEngine {
    /// Its move, and its last message.
    pub fn ask(
        &self,
        program: &Path,
        state: &GameState,
        turn: Duration,
        stop: &AtomicBool,
    ) -> Result<(Point, String), Fault> {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut guest = match kept.take().filter(|(known, _)| known == program) {
            Some((_, guest)) => guest,
            None => {
                let mut command = Command::new(program);
                // Engines look for their weights beside themselves.
                program
                    .parent()
                    .filter(|folder| folder.is_absolute() && folder.is_dir())
                    .map(|folder| command.current_dir(folder));
                Guest::launch(command)?
            }
        };
        let point = guest.ask(state, Pace { turn, grace: Duration::from_secs(3), nodes: None }, stop)?;
        let message = std::mem::take(&mut guest.message);
        *kept = Some((program.to_owned(), guest));
        Ok((point, message))
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Opponent { job: None, revision: 0, is_held: false, least_time: Duration::from_millis(380) });
    app.init_resource::<GuestEngine>();
    app.add_systems(Update, (answer.in_set(Step::Ask), schedule.after(Step::React)));
}

fn answer(
    mut opponent: ResMut<Opponent>,
    history: Res<MoveHistory>,
    mut requests: MessageWriter<MoveRequested>,
    mut shell: Shell,
) {
    let is_current = opponent.revision == history.revision;
    match shell.finish(&mut opponent.job) {
        Some(Ok(Ok(action))) => _ = requests.write(MoveRequested(action, Source::Program(opponent.revision))),
        Some(Ok(Err(fault))) if is_current => {
            opponent.is_held = true;
            shell.alert(tr!(shell.text(), "guest-failed", cause = words::fault(shell.text(), &fault)));
        }
        Some(Err(_)) => opponent.is_held = true,
        _ => {}
    }
}

fn schedule(
    mut opponent: ResMut<Opponent>,
    (history, flow, guest): (Res<MoveHistory>, Flow, Res<GuestEngine>),
    mut shell: Shell,
) {
    let may_think = flow.is_running() && !opponent.is_held;
    let player = history.actor().filter(|player| may_think && !player.is_human());
    if player.is_none() || opponent.revision != history.revision {
        opponent.job = None;
    }
    let Some(player) = player.filter(|_| opponent.job.is_none()) else { return };
    let (state, time) = (history.state().clone(), budget(&history));
    let program = shell.settings.guest.clone().filter(|_| player == Player::Guest);
    if player == Player::Guest && program.is_none() {
        opponent.is_held = true;
        return shell.alert(tr!(shell.text(), "guest-none"));
    }
    let within_clock = move |wanted: Duration| {
        time.map_or(wanted, |budget| wanted.min(budget.target.unwrap_or(budget.limit * 9 / 10)))
    };
    let (guest, turn) = (guest.clone(), within_clock(Duration::from_secs(shell.settings.guest_seconds.into())));
    let earliest = Instant::now() + within_clock(4 * opponent.least_time) / 4;
    opponent.revision = history.revision;
    opponent.job = Some(Job::start(move |worker| {
        let action = match program.filter(|_| !state.in_opening()) {
            Some(program) => Action::Place(guest.ask(&program, &state, turn, &worker.stop)?.0),
            None => {
                let thinking = Thinking { time, threads: spare_threads(), stop: &worker.stop };
                Computer::new(Searcher::default(), fastrand::u64(..)).act(player, &state, thinking)
            }
        };
        worker.rest_until(earliest);
        Ok(action)
    }));
}

/// What the clock allows for one step.
fn budget(save: &Save) -> Option<Budget> {
    /// Kept back for the frames that pass before a move lands.
    const LAG: Duration = Duration::from_millis(250);
    let state = save.game.state();
    let left = save.clocks?.left(state.actor());
    let left = left.saturating_sub(LAG).max(left / 4);
    match save.time_control {
        TimeControl::Total { increment, .. } if !state.in_opening() => {
            Budget::share(None, Some(left), Duration::from_secs(increment.into()))
        }
        TimeControl::Total { .. } => Some(Budget::exactly(left / 30)),
        // One turn of an opening may be a dozen steps.
        _ => Some(Budget::exactly(if state.in_opening() { left / 6 } else { left * 3 / 4 })),
    }
}
