//! The settings that a manager sends with `INFO`.

use std::time::Duration;

use crate::{
    engine::{Budget, Limits, Searcher, cores},
    protocol::syntax::rule_of_code,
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
const OTHER_MEMORY: usize = 16 << 20;
/// The largest table, unless the manager offers more memory.
const MODEST_TABLE: usize = 256 << 20;
/// A larger one would take too long to clear between games.
const LARGEST_TABLE: usize = 1 << 30;
/// A thread fills about 8 MB in a second, and what it stores stays useful for several moves.
const TABLE_BYTES_A_SECOND: f64 = 64e6;

impl Info {
    pub fn new(threads: usize) -> Self {
        Self {
            rule: Rule::Freestyle,
            threads: threads.min(cores()),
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
            "thread_num" => self.threads = number()?.clamp(1, cores() as i64) as usize,
            "rule" => {
                let code = number()?;
                let unknown = || format!("rule {code} is not supported: use 0, 1, 4, 8 or 9");
                self.rule = rule_of_code(code).ok_or_else(unknown)?;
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

    /// A table that suits the time for a move, since one that stays nearly empty only misses the cache more often.
    pub fn table_bytes(&self) -> usize {
        let budget = Budget::share(self.turn, self.game, self.increment).filter(|_| self.nodes.is_none());
        let move_time = budget.map_or(Duration::ZERO, |budget| budget.limit);
        let by_time = (move_time.as_secs_f64() * self.threads as f64 * TABLE_BYTES_A_SECOND) as usize;
        let by_time = by_time.max(Searcher::DEFAULT_TABLE);
        match self.memory {
            Some(memory) => {
                let spare = memory.saturating_sub(OTHER_MEMORY + memory / 16);
                self.hash.unwrap_or(by_time.min(LARGEST_TABLE)).min(spare)
            }
            None => self.hash.unwrap_or(by_time.min(MODEST_TABLE)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn megabytes(settings: &[&str]) -> usize {
        let mut info = Info::new(1);
        for setting in settings {
            info.set(setting).unwrap();
        }
        info.table_bytes() >> 20
    }

    #[test]
    fn the_table_grows_with_the_clock_into_the_memory_on_offer() {
        let offer = "max_memory 367001600";
        assert_eq!(megabytes(&[offer, "timeout_turn 100"]), 16);
        assert_eq!(megabytes(&[offer, "timeout_turn 1000"]), 60);
        assert_eq!(megabytes(&[offer, "timeout_turn 30000", "timeout_match 180000"]), 312);
        assert_eq!(megabytes(&[offer, "timeout_turn 30000", "timeout_match 1000"]), 16);
        assert_eq!(megabytes(&["timeout_turn 30000"]), 256);
        assert_eq!(megabytes(&[offer, "timeout_turn 30000", "hash_size 2048"]), 2);
    }

    #[test]
    fn there_are_never_more_threads_than_cores() {
        let mut info = Info::new(255);
        assert_eq!(info.limits().threads, cores().min(255));
        info.set("thread_num 100000").unwrap();
        assert_eq!(info.limits().threads, cores());
    }

    #[test]
    fn a_running_clock_does_not_change_the_table() {
        assert_eq!(megabytes(&["timeout_match 18000", "time_left 900"]), megabytes(&["timeout_match 18000"]));
    }
}
