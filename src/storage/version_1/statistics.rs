//! `statistics.ron`.

use serde::{Deserialize, Serialize};

use super::common::{Players, VERSION, occupants, players};
use crate::{
    app::{self, GameResult},
    rules::Seat,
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
    players: Players,
    winner: Option<Seat>,
    helped: bool,
}

impl From<&app::Statistics> for Statistics {
    fn from(statistics: &app::Statistics) -> Self {
        let finished = |&GameResult { id, occupants, winner, helped }: &GameResult| Finished {
            id,
            players: players(occupants),
            winner,
            helped,
        };
        Self { version: VERSION, games: statistics.results.iter().map(finished).collect() }
    }
}

impl From<Statistics> for app::Statistics {
    fn from(stored: Statistics) -> Self {
        let result =
            |Finished { id, players, winner, helped }| GameResult { id, occupants: occupants(players), winner, helped };
        Self { results: stored.games.into_iter().map(result).collect() }
    }
}
