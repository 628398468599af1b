//! The commands that bring a running guest to a position, and its answers.
//!
//! Many engines only add stones on `BOARD`, and a second `START` does not clear them. So a guest gets `TURN` where one
//! move has been added, and otherwise `RESTART` before `BOARD`.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    thread,
    time::{Duration, Instant},
};

use super::{
    fault::Fault,
    process::{Process, Program},
};
use crate::{
    protocol::syntax::{Stone, coordinates, first_word, numbers, rule_code},
    rules::{Point, Rule},
};

pub(super) const TIME_TO_START: Duration = Duration::from_secs(15);
/// For a move that is no longer wanted.
pub(super) const TIME_TO_BREAK_OFF: Duration = Duration::from_secs(2);
/// Some engines drop commands that arrive in the instant after their move.
pub(super) const SETTLE: Duration = Duration::from_millis(3);
/// The memory that a guest is told it may use, in bytes.
const MOST_MEMORY: u32 = 350 << 20;

/// How long a guest may think.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Pace {
    pub turn: Duration,
    /// Lateness that is forgiven.
    pub grace: Duration,
    pub nodes: Option<u64>,
}

/// A wait that is called off leaves the stage as it is, so that the next question can take it up.
enum Stage {
    Starting,
    Restarting,
    /// It has these stones.
    Ready(Vec<Stone>),
    /// It owes a move after these.
    Thinking(Vec<Stone>),
    /// Its stones are of no more use.
    Stale,
}

pub(super) struct Conversation {
    process: Process,
    size: u8,
    rule: Rule,
    stage: Stage,
    answered: Instant,
    /// Its last `MESSAGE` line.
    pub message: String,
}

impl Conversation {
    pub fn start(program: &Program, size: u8, rule: Rule) -> Result<Self, Fault> {
        let process = Process::start(program).map_err(Fault::Start)?;
        process.send(&format!("START {size}"));
        Ok(Self { process, size, rule, stage: Stage::Starting, answered: Instant::now(), message: String::new() })
    }

    pub fn is_about(&self, size: u8, rule: Rule) -> bool {
        self.size == size && self.rule == rule
    }

    /// Whether it has been sent `RESTART`, and has not agreed.
    pub fn is_restarting(&self) -> bool {
        matches!(self.stage, Stage::Restarting)
    }

    pub fn end_game(&mut self) {
        if matches!(&self.stage, Stage::Ready(stones) if !stones.is_empty()) {
            self.stage = Stage::Stale;
        }
    }

    /// Brings the guest to where one command can ask it about `stones`.
    pub fn prepare(&mut self, stones: &[Stone], knows_restart: bool, stop: &AtomicBool) -> Result<(), Fault> {
        loop {
            thread::sleep(SETTLE.saturating_sub(self.answered.elapsed()));
            self.stage = match &self.stage {
                Stage::Ready(known) if known.is_empty() || added_move(known, stones).is_some() => return Ok(()),
                Stage::Thinking(asked) if asked == stones => return Ok(()),
                Stage::Thinking(_) => {
                    self.process.send("INFO timeout_turn 0");
                    self.wait_for(TIME_TO_BREAK_OFF, stop, numbers::<2>)?;
                    Stage::Stale
                }
                Stage::Ready(_) | Stage::Stale if !knows_restart => return Err(Fault::Silent),
                Stage::Ready(_) | Stage::Stale => {
                    self.process.send("RESTART");
                    Stage::Restarting
                }
                Stage::Starting | Stage::Restarting => {
                    self.wait_for(TIME_TO_START, stop, |line| line.eq_ignore_ascii_case("OK").then_some(()))?;
                    if matches!(self.stage, Stage::Starting) {
                        self.send_conditions();
                    }
                    Stage::Ready(Vec::new())
                }
            };
        }
    }

    fn send_conditions(&self) {
        self.process.send(&format!("INFO rule {}", rule_code(self.rule)));
        self.process.send("INFO timeout_match 0");
        self.process.send(&format!("INFO max_memory {MOST_MEMORY}"));
    }

    /// Its move after `stones`, for which it must have been prepared.
    pub fn ask(&mut self, mut stones: Vec<Stone>, pace: Pace, stop: &AtomicBool) -> Result<Point, Fault> {
        if let Stage::Ready(known) = &self.stage {
            self.send_pace(pace);
            self.send_position(known, &stones);
            self.stage = Stage::Thinking(stones.clone());
        }
        let [x, y] = self.wait_for(pace.turn.saturating_add(pace.grace), stop, numbers)?;
        let point = Point::from_top(x, y, self.size).ok_or_else(|| Fault::Rubbish(format!("{x},{y}")))?;
        stones.push(Stone { point, own: true });
        self.stage = Stage::Ready(stones);
        Ok(point)
    }

    fn send_pace(&self, pace: Pace) {
        self.process.send(&format!("INFO timeout_turn {}", pace.turn.as_millis()));
        self.process.send(&format!("INFO time_left {}", i32::MAX));
        if let Some(nodes) = pace.nodes {
            self.process.send(&format!("INFO max_node {nodes}"));
        }
    }

    fn send_position(&self, known: &[Stone], stones: &[Stone]) {
        if stones.is_empty() {
            self.process.send("BEGIN");
        } else if let Some(point) = added_move(known, stones) {
            self.process.send(&format!("TURN {}", coordinates(point, self.size)));
        } else {
            let lines: Vec<String> = stones.iter().map(|stone| stone.line(self.size)).collect();
            self.process.send(&format!("BOARD\r\n{}\r\nDONE", lines.join("\r\n")));
        }
    }

    /// The first line that `read` accepts. Stray lines are passed over, as several real engines print some.
    fn wait_for<T>(&mut self, time: Duration, stop: &AtomicBool, read: impl Fn(&str) -> Option<T>) -> Result<T, Fault> {
        let started = Instant::now();
        let mut stray = None;
        let mut has_suggested = false;
        while started.elapsed() < time {
            if stop.load(Ordering::Relaxed) {
                return Err(Fault::Cancelled);
            }
            let Some(line) = self.process.next_line()? else { continue };
            if let Some(answer) = read(&line) {
                self.answered = Instant::now();
                return Ok(answer);
            }
            let (word, rest) = first_word(&line);
            match word.as_str() {
                "MESSAGE" => self.message = rest.to_owned(),
                "DEBUG" => {}
                // It has not played the move, and answers with it once it has.
                "SUGGEST" if !has_suggested && let Some([x, y]) = numbers(rest) => {
                    has_suggested = true;
                    thread::sleep(SETTLE);
                    self.process.send(&format!("PLAY {x},{y}"));
                }
                "ERROR" | "UNKNOWN" => return Err(Fault::rubbish(&line)),
                _ => stray = Some(Fault::rubbish(&line)),
            }
        }
        Err(stray.unwrap_or(Fault::Silent))
    }
}

/// The opponent's stone that `stones` has beyond those that are `known`, if that is the only difference.
fn added_move(known: &[Stone], stones: &[Stone]) -> Option<Point> {
    let added = stones.iter().find(|stone| !known.contains(stone))?;
    let is_only_one = stones.len() == known.len() + 1 && known.iter().all(|stone| stones.contains(stone));
    (is_only_one && !added.own).then_some(added.point)
}
