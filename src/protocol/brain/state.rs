//! What the engine remembers between commands.

use std::{sync::atomic::AtomicBool, time::Instant};

use super::{blocks::Blocks, info::Info, stones::Stones};
use crate::engine::{Budget, Computer, Limits, Player, Searcher, Thinking};

/// The lines to send, or the text of an error. A command that fails has changed nothing.
pub(super) type Reply = Result<String, String>;

pub(crate) struct Brain<W> {
    pub(super) output: W,
    pub(super) computer: Computer,
    /// `None` is full strength.
    pub(super) player: Option<Player>,
    pub(super) info: Info,
    pub(super) table_bytes: usize,
    /// `None` before `START`.
    pub(super) stones: Option<Stones>,
    pub(super) blocks: Blocks,
    /// That board sends `YXSHOWINFO` first. It writes a point as row and column, so our board is its mirror image.
    pub(super) is_yixin_board: bool,
}

/// The conditions of one command.
#[derive(Clone, Copy)]
pub(super) struct Turn<'a> {
    pub stop: &'a AtomicBool,
    pub received: Instant,
}

impl<'a> Turn<'a> {
    /// For a search that takes one of `parts` shares of the time in `limits`.
    pub fn share(self, limits: &Limits, parts: u32) -> Thinking<'a> {
        let time = limits.time.map(|budget| Budget::exactly(budget.limit / parts));
        Thinking { time, threads: limits.threads, stop: self.stop }
    }
}

impl<W> Brain<W> {
    /// `computer` must have a table of the default size.
    pub fn new(output: W, computer: Computer, player: Option<Player>, threads: usize) -> Self {
        Self {
            output,
            computer,
            player,
            info: Info::new(threads),
            table_bytes: Searcher::DEFAULT_TABLE,
            stones: None,
            blocks: Blocks::default(),
            is_yixin_board: false,
        }
    }

    pub(super) fn stones(&self) -> Result<&Stones, String> {
        self.stones.as_ref().ok_or_else(|| "there is no board yet: send START first".into())
    }
}
