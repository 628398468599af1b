//! `statistics.ron`, in which a result now has its people, its date and its rule.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::players::Pair;
use crate::{
    app::{self, GameResult, Participant, ResultDetails},
    rules::{Rule, Seat},
};

#[derive(Serialize, Deserialize)]
pub(in crate::storage) struct Statistics {
    version: u32,
    /// The newest last.
    games: Vec<Finished>,
}

#[derive(Serialize, Deserialize)]
struct Finished {
    id: u64,
    players: Pair<Participant>,
    winner: Option<Seat>,
    helped: bool,
    opponent_rating: Option<u32>,
    details: Option<Details>,
}

#[derive(Serialize, Deserialize)]
struct Details {
    ended_at: Timestamp,
    rule: Rule,
    size: u8,
    actions: usize,
}

impl From<GameResult> for Finished {
    fn from(GameResult { id, players, winner, helped, opponent_rating, details }: GameResult) -> Self {
        let details =
            details.map(|ResultDetails { ended_at, rule, size, actions }| Details { ended_at, rule, size, actions });
        Self { id, players: Pair(players), winner, helped, opponent_rating, details }
    }
}

impl From<Finished> for GameResult {
    fn from(Finished { id, players, winner, helped, opponent_rating, details }: Finished) -> Self {
        let details =
            details.map(|Details { ended_at, rule, size, actions }| ResultDetails { ended_at, rule, size, actions });
        Self { id, players: players.0, winner, helped, opponent_rating, details }
    }
}

impl From<&app::Statistics> for Statistics {
    fn from(statistics: &app::Statistics) -> Self {
        Self { version: 2, games: statistics.results().iter().cloned().map(Finished::from).collect() }
    }
}

impl From<Statistics> for app::Statistics {
    fn from(stored: Statistics) -> Self {
        stored.games.into_iter().map(GameResult::from).collect()
    }
}
