//! `slots/N.ron` and `autosave.ron`.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::common::{Players, Setup, TimeControl, VERSION, occupants, players};
use crate::{
    app,
    rules::{self, Action},
};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Save {
    version: u32,
    id: u64,
    started_at: Timestamp,
    saved_at: Timestamp,
    players: Players,
    time_control: TimeControl,
    clocks: Option<Clocks>,
    coached: bool,
    helped: bool,
    /// Only in an autosave, and only after a failed write. A program that does not know it passes over it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unwritten_ending: bool,
    game: Game,
}

/// Milliseconds left, by seat.
#[derive(Serialize, Deserialize)]
struct Clocks(u64, u64);

#[derive(Serialize, Deserialize)]
struct Game {
    setup: Setup,
    entries: Vec<Entry>,
    /// How many entries are in force. The rest can be redone.
    done: usize,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    action: Action,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clocks: Option<Clocks>,
}

impl From<rules::Clocks> for Clocks {
    fn from(rules::Clocks(first, second): rules::Clocks) -> Self {
        Self(first, second)
    }
}

impl From<Clocks> for rules::Clocks {
    fn from(Clocks(first, second): Clocks) -> Self {
        Self(first, second)
    }
}

impl Save {
    pub fn new(save: &app::Save, unwritten_ending: bool) -> Self {
        let entry = |entry: &rules::Entry| Entry { action: entry.action, clocks: entry.clocks.map(Into::into) };
        Self {
            version: VERSION,
            id: save.id,
            started_at: save.started_at,
            saved_at: save.saved_at,
            players: players(save.occupants),
            time_control: save.time_control.into(),
            clocks: save.clocks.map(Into::into),
            coached: save.coached,
            helped: save.helped,
            unwritten_ending,
            game: Game {
                setup: save.game.setup().into(),
                entries: save.game.entries().iter().map(entry).collect(),
                done: save.game.history().len(),
            },
        }
    }
}

/// The game is replayed, so one that has been read is always a legal one.
impl TryFrom<Save> for app::Save {
    type Error = String;

    fn try_from(save: Save) -> Result<Self, String> {
        let Game { setup, entries, done } = save.game;
        let entry = |entry: Entry| rules::Entry { action: entry.action, clocks: entry.clocks.map(Into::into) };
        Ok(Self {
            id: save.id,
            started_at: save.started_at,
            saved_at: save.saved_at,
            occupants: occupants(save.players),
            time_control: save.time_control.into(),
            clocks: save.clocks.map(Into::into),
            coached: save.coached,
            helped: save.helped,
            game: rules::Game::replay(setup.into(), entries.into_iter().map(entry).collect(), done)?,
        })
    }
}
