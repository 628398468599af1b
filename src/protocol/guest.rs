//! Runs another Gomocup engine as a child process. Nothing that it does can hang or crash the host.

use std::{
    io::{self, Write},
    process::{Child, Command, Stdio},
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{coordinates, numbers, rule_code};
use crate::rules::{Action, Point, Refusal, Rule, State};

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
    child: Child,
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

impl Guest {
    /// Starts the program. On Linux it dies with the thread that calls this, however that ends.
    pub fn launch(mut command: Command) -> Result<Self, Fault> {
        bind_to_host(&mut command);
        let mut child =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().map_err(Fault::Start)?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).ok_or(Fault::Exited)?;
        // Both pipes have a thread, as the engine may stop reading or writing at any time.
        let (input, commands) = mpsc::channel::<String>();
        thread::spawn(move || commands.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
        let (lines, output) = mpsc::sync_channel(256);
        thread::spawn(move || super::lines(stdout).try_for_each(|line| lines.send(line)));
        Ok(Self { child, input, output, game: None, answered: Instant::now(), message: String::new() })
    }

    /// Makes the next question the first of a game.
    pub fn new_game(&mut self) {
        self.game = None;
    }

    /// The guest's legal move in `state`. After a fault the guest is of no further use.
    pub fn ask(&mut self, state: &State, pace: Pace, stop: &AtomicBool) -> Result<Point, Fault> {
        let (size, rule) = (state.board().size(), state.rule());
        thread::sleep(SETTLE.saturating_sub(self.answered.elapsed()));
        if self.game != Some((size, rule)) {
            self.send(format!("START {size}"));
            self.wait_for(START_TIME, stop, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
            self.send(format!(
                "INFO rule {}\r\nINFO timeout_match 0\r\nINFO max_memory {}",
                rule_code(rule),
                350 << 20
            ));
            self.game = Some((size, rule));
        }
        self.send(format!("INFO timeout_turn {}\r\nINFO time_left {}", pace.turn.as_millis(), i32::MAX));
        pace.nodes.inspect(|nodes| self.send(format!("INFO max_node {nodes}")));
        let stones = playing_order(state).into_iter().map(|point| {
            let owner = if state.board().get(point) == Some(state.to_move()) { 1 } else { 2 };
            format!("{},{owner}\r\n", coordinates(point, size))
        });
        self.send(format!("BOARD\r\n{}DONE", stones.collect::<String>()));
        let [x, y] = self.wait_for(pace.turn.saturating_add(pace.grace), stop, numbers)?;
        self.answered = Instant::now();
        let point = Point::from_top(x, y, size).ok_or_else(|| Fault::Rubbish(format!("{x},{y}")))?;
        state.check(Action::Place(point)).map(|()| point).map_err(|refusal| Fault::Illegal(point, refusal))
    }

    /// A dead engine is noticed when its answer is due.
    fn send(&self, text: String) {
        self.input.send(text + "\r\n").ok();
    }

    /// The first line that `read` accepts. Stray lines are passed over, as several real engines print some.
    fn wait_for<T>(&mut self, time: Duration, stop: &AtomicBool, read: impl Fn(&str) -> Option<T>) -> Result<T, Fault> {
        let (started, mut stray) = (Instant::now(), None);
        while started.elapsed() < time {
            if stop.load(Ordering::Relaxed) {
                return Err(Fault::Cancelled);
            }
            let line = match self.output.recv_timeout(POLL) {
                Ok(line) => line,
                Err(RecvTimeoutError::Timeout) => continue,
                Err(RecvTimeoutError::Disconnected) => return Err(Fault::Exited),
            };
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            let short = || line.chars().take(120).collect();
            match (word.to_ascii_uppercase().as_str(), read(&line)) {
                (_, Some(answer)) => return Ok(answer),
                ("MESSAGE", _) => self.message = rest.to_owned(),
                ("DEBUG", _) => {}
                ("ERROR" | "UNKNOWN", _) => return Err(Fault::Rubbish(short())),
                _ => stray = Some(short()),
            }
        }
        Err(stray.map_or(Fault::Silent, Fault::Rubbish))
    }
}

/// Set-up stones first, a colour at a time in turn, as renju engines tell the colours by the order.
fn playing_order(state: &State) -> Vec<Point> {
    let mut order: Vec<(usize, usize, Point)> = Vec::new();
    for colour in crate::rules::Colour::BOTH {
        let set_up = state.board().stones_of(colour).into_iter().filter(|point| !state.moves().contains(point));
        order.extend(set_up.enumerate().map(|(index, point)| (index, colour as usize, point)));
    }
    order.sort_unstable();
    order.into_iter().map(|(.., point)| point).chain(state.moves().iter().copied()).collect()
}

impl Drop for Guest {
    fn drop(&mut self) {
        self.send("END".into());
        let asked = Instant::now();
        while asked.elapsed() < 2 * POLL && self.output.recv_timeout(POLL) != Err(RecvTimeoutError::Disconnected) {}
        #[cfg(unix)]
        // SAFETY: a plain system call. The child leads its own group and has not been reaped, so the id is still its.
        unsafe {
            libc::killpg(self.child.id() as libc::pid_t, libc::SIGKILL);
        }
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

/// Puts the engine in a process group of its own, so that whatever it starts can be ended with it.
#[cfg(unix)]
fn bind_to_host(command: &mut Command) {
    use std::os::unix::process::CommandExt;
    command.process_group(0);
    #[cfg(target_os = "linux")]
    // SAFETY: `prctl` is safe to call between fork and exec.
    unsafe {
        command.pre_exec(|| {
            libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL);
            Ok(())
        });
    }
}

#[cfg(windows)]
fn bind_to_host(command: &mut Command) {
    use std::os::windows::process::CommandExt;
    const CREATE_NO_WINDOW: u32 = 0x0800_0000;
    command.creation_flags(CREATE_NO_WINDOW);
}
