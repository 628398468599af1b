//! The settings that a manager sends with `INFO`.

use std::time::Duration;

use crate::{
    engine::{Budget, Limits, Searcher},
    rules::Rule,
};

pub(super) struct Info {
    pub rule: Rule,
    pub threads: usize,
    turn: Option<Duration>,
    game: Option<Duration>,
    /// From `time_left`, or else counted down from `timeout_match`.
    left: Option<Duration>,
    increment: Duration,
    nodes: Option<u64>,
    depth: Option<u32>,
    memory: Option<usize>,
    hash: Option<usize>,
}

const DEFAULT_TURN: Duration = Duration::from_secs(5);
/// `time_left` when the game has no limit.
const UNLIMITED: i64 = i32::MAX as i64;
/// What the program needs beside its hash table, with room to spare.
const OTHER_MEMORY: usize = 12 << 20;
const MOST_THREADS: i64 = 256;

impl Info {
    pub fn new(threads: usize) -> Self {
        Self {
            rule: Rule::Freestyle,
            threads,
            turn: None,
            game: None,
            left: None,
            increment: Duration::ZERO,
            nodes: None,
            depth: None,
            memory: None,
            hash: None,
        }
    }

    /// Takes a key and its value. An unknown key is ignored, as the protocol asks.
    pub fn set(&mut self, arguments: &str) -> Result<(), String> {
        let (key, value) = arguments.split_once(char::is_whitespace).unwrap_or((arguments, ""));
        let key = key.to_ascii_lowercase();
        let value = value.trim();
        let number = || value.parse::<i64>().map_err(|_| format!("INFO {key} needs a whole number, not `{value}`"));
        let positive = || number().map(|number| u64::try_from(number).ok().filter(|&number| number > 0));
        let time = || number().map(|ms| Duration::from_millis(ms.clamp(0, UNLIMITED) as u64));
        match key.as_str() {
            "timeout_turn" => self.turn = Some(time()?),
            "timeout_match" => {
                let time = time()?;
                self.game = if time.is_zero() { None } else { Some(time) };
                self.restart_clock();
            }
            "time_left" => self.left = if number()? == UNLIMITED { None } else { Some(time()?) },
            "time_increment" => self.increment = time()?,
            "max_node" => self.nodes = positive()?,
            "max_depth" => self.depth = positive()?.map(|depth| depth.min(1000) as u32),
            "max_memory" => self.memory = positive()?.map(|bytes| bytes as usize),
            "hash_size" => {
                self.hash = positive()?.map(|kilobytes| (kilobytes.min(4 << 20) as usize).saturating_mul(1024))
            }
            "thread_num" => self.threads = number()?.clamp(1, MOST_THREADS) as usize,
            "rule" => {
                self.rule = match number()? {
                    0 => Rule::Freestyle,
                    1 => Rule::Standard,
                    // Yixin-Board's renju is 2.
                    2 | 4 | 5 => Rule::Renju,
                    8 => Rule::CaroOverline,
                    9 => Rule::Caro,
                    other => return Err(format!("rule {other} is not supported: use 0, 1, 4, 8 or 9")),
                }
            }
            _ => {}
        }
        Ok(())
    }

    pub fn restart_clock(&mut self) {
        self.left = self.game;
    }

    pub fn spend(&mut self, time: Duration) {
        self.left = self.left.map(|left| left.saturating_sub(time));
    }

    pub fn limits(&self) -> Limits {
        let otherwise_limited = self.left.is_some() || self.nodes.is_some() || self.depth.is_some();
        let turn = match self.turn {
            None if !otherwise_limited => Some(DEFAULT_TURN),
            turn => turn,
        };
        let time = Budget::share(turn, self.left, self.increment);
        Limits { time, nodes: self.nodes, depth: self.depth, threads: self.threads, ..Limits::default() }
    }

    /// A table that suits the time for a move: a large one costs more to set up than a short search gains.
    pub fn table_bytes(&self) -> usize {
        let long = self.turn.is_some_and(|turn| turn >= Duration::from_secs(3)) && self.nodes.is_none();
        let by_time = if long { 4 * Searcher::DEFAULT_TABLE } else { Searcher::DEFAULT_TABLE };
        let wanted = self.hash.unwrap_or(by_time);
        match self.memory {
            Some(memory) => wanted.min(memory.saturating_sub(OTHER_MEMORY)),
            None => wanted,
        }
    }
}
