//! Runs another Gomocup engine as a child process. Nothing that it does can hang or crash the host.

use std::{
    io::{self, Write},
    process::{Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::syntax::{self, coordinates, numbers, rule_code};
use crate::rules::{Action, Colour, Point, Refusal, Rule, State};

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("could not be started: {0}")]
    Start(io::Error),
    #[error("exited")]
    Exited,
    #[error("gave no answer in time")]
    Silent,
    #[error("answered `{0}`")]
    Rubbish(String),
    #[error("played {0}, but {1}")]
    Illegal(Point, Refusal),
    #[error("was called off")]
    Cancelled,
}

/// How long a guest may think.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pace {
    pub turn: Duration,
    /// Lateness that is forgiven.
    pub grace: Duration,
    pub nodes: Option<u64>,
}

pub(crate) struct Guest {
    child: Box<dyn ChildWrapper>,
    input: Sender<String>,
    output: Receiver<String>,
    /// The board and rule that it has been set up for.
    game: Option<(u8, Rule)>,
    answered: Instant,
    /// Its last `MESSAGE` line.
    pub message: String,
}

const START_TIME: Duration = Duration::from_secs(15);
/// Some engines drop commands that arrive in the instant after their move.
const SETTLE: Duration = Duration::from_millis(3);
const POLL: Duration = Duration::from_millis(20);
/// The memory that a guest is told it may use, in bytes.
const MOST_MEMORY: u32 = 350 << 20;

impl Guest {
    /// Starts the program. On Linux it dies with the thread that calls this, however that ends.
    pub fn launch(mut command: Command) -> Result<Self, Fault> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(target_os = "linux")]
        die_with_parent(&mut command);
        let mut child = in_own_group(command).spawn().map_err(Fault::Start)?;
        let mut stdin = child.stdin().take().ok_or(Fault::Exited)?;
        let stdout = child.stdout().take().ok_or(Fault::Exited)?;
        // Both pipes have a thread, as the engine may stop reading or writing at any time.
        let (input, commands) = mpsc::channel::<String>();
        thread::spawn(move || {
            for text in commands {
                if stdin.write_all(text.as_bytes()).is_err() {
                    break;
                }
            }
        });
        let (lines, output) = mpsc::sync_channel(256);
        thread::spawn(move || {
            for line in syntax::lines(stdout) {
                if lines.send(line).is_err() {
                    break;
                }
            }
        });
        Ok(Self { child, input, output, game: None, answered: Instant::now(), message: String::new() })
    }

    /// Makes the next question the first of a game.
    pub fn new_game(&mut self) {
        self.game = None;
    }

    /// The guest's legal move in `state`. After a fault the guest is of no further use.
    pub fn ask(&mut self, state: &State, pace: Pace, stop: &AtomicBool) -> Result<Point, Fault> {
        let size = state.board().size();
        let rule = state.rule();
        thread::sleep(SETTLE.saturating_sub(self.answered.elapsed()));
        if self.game != Some((size, rule)) {
            self.send(format!("START {size}"));
            self.wait_for(START_TIME, stop, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
            let code = rule_code(rule);
            self.send(format!("INFO rule {code}\r\nINFO timeout_match 0\r\nINFO max_memory {MOST_MEMORY}"));
            self.game = Some((size, rule));
        }
        self.send(format!("INFO timeout_turn {}\r\nINFO time_left {}", pace.turn.as_millis(), i32::MAX));
        if let Some(nodes) = pace.nodes {
            self.send(format!("INFO max_node {nodes}"));
        }
        let stones = playing_order(state).into_iter().map(|point| {
            let owner = if state.board().get(point) == Some(state.to_move()) { 1 } else { 2 };
            format!("{},{owner}\r\n", coordinates(point, size))
        });
        self.send(format!("BOARD\r\n{}DONE", stones.collect::<String>()));
        let [x, y] = self.wait_for(pace.turn.saturating_add(pace.grace), stop, numbers)?;
        self.answered = Instant::now();
        let point = Point::from_top(x, y, size).ok_or_else(|| Fault::Rubbish(format!("{x},{y}")))?;
        state.check(Action::Place(point)).map_err(|refusal| Fault::Illegal(point, refusal))?;
        Ok(point)
    }

    /// A dead engine is noticed when its answer is due.
    fn send(&self, text: String) {
        self.input.send(text + "\r\n").ok();
    }

    /// The first line that `read` accepts. Stray lines are passed over, as several real engines print some.
    fn wait_for<T>(&mut self, time: Duration, stop: &AtomicBool, read: impl Fn(&str) -> Option<T>) -> Result<T, Fault> {
        let started = Instant::now();
        let mut stray = None;
        while started.elapsed() < time {
            if stop.load(Ordering::Relaxed) {
                return Err(Fault::Cancelled);
            }
            let line = match self.output.recv_timeout(POLL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Exited),
            };
            if let Some(answer) = read(&line) {
                return Ok(answer);
            }
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            let short = || line.chars().take(120).collect();
            match word.to_ascii_uppercase().as_str() {
                "MESSAGE" => self.message = rest.to_owned(),
                "DEBUG" => {}
                "ERROR" | "UNKNOWN" => return Err(Fault::Rubbish(short())),
                _ => stray = Some(short()),
            }
        }
        Err(stray.map_or(Fault::Silent, Fault::Rubbish))
    }
}

/// Set-up stones first, a colour at a time in turn, as renju engines tell the colours by the order.
fn playing_order(state: &State) -> Vec<Point> {
    let set_up = |colour| -> Vec<Point> {
        let stones = state.board().stones_of(colour);
        stones.into_iter().filter(|point| !state.moves().contains(point)).collect()
    };
    let black = set_up(Colour::Black);
    let white = set_up(Colour::White);
    let mut order = Vec::new();
    for index in 0..black.len().max(white.len()) {
        order.extend(black.get(index));
        order.extend(white.get(index));
    }
    order.extend(state.moves());
    order
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.send("END".into());
        let asked = Instant::now();
        while asked.elapsed() < 2 * POLL {
            if self.output.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
                break;
            }
        }
        self.child.start_kill().ok();
        // The engine may have left its group, and then the wait would never end.
        let engine = self.child.inner_mut();
        engine.start_kill().ok();
        engine.wait().ok();
    }
}

/// Puts the engine in a process group of its own, so that whatever it starts can be ended with it.
#[cfg(unix)]
fn in_own_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    command.wrap(process_wrap::std::ProcessGroup::leader());
    command
}

/// Puts the engine in a job object, so that whatever it starts can be ended with it, and hides its console.
#[cfg(windows)]
fn in_own_group(command: Command) -> CommandWrap {
    use process_wrap::std::{CreationFlags, JobObject};
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    // The flags' type belongs to the `windows` crate, which is not a dependency, so it is filled in unnamed.
    let mut flags = CreationFlags(Default::default());
    flags.0.0 = CREATE_NO_WINDOW;
    let mut command = CommandWrap::from(command);
    command.wrap(flags).wrap(JobObject);
    command
}

#[cfg(target_os = "linux")]
fn die_with_parent(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    // SAFETY: `prctl` is safe to call between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
}
