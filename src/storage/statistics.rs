//! The result of every finished game, and what follows from them.

use serde::{Deserialize, Serialize};

use super::{Document, Kept, Save, document::Version};
use crate::{
    engine::{Level, Player},
    rules::Seat,
};

const VERSION: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Finished {
    id: u64,
    /// By seat.
    players: [Player; 2],
    winner: Option<Seat>,
    helped: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Statistics {
    version: Version<VERSION>,
    /// The newest last.
    games: Vec<Finished>,
}

impl Document for Statistics {
    const VERSION: u32 = VERSION;
}

impl Kept for Statistics {
    const FILE: &str = "statistics.ron";
}

/// The games between two players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: [u32; 2],
    pub draws: u32,
    /// How many of all these were played with help.
    pub helped: u32,
}

impl Statistics {
    /// Counts a finished game, in place of any earlier ending of it.
    pub fn count(&mut self, save: &Save) {
        let state = save.game.state();
        if let Some(outcome) = state.outcome() {
            self.games.retain(|game| game.id != save.id);
            let winner = outcome.winner.map(|colour| state.seat(colour));
            self.games.push(Finished { id: save.id, players: save.players, winner, helped: save.helped });
        }
    }

    /// Whichever seats they had. Two players of one kind are told apart by their seats.
    pub fn tally(&self, players: [Player; 2]) -> Tally {
        let mut tally = Tally::default();
        for game in &self.games {
            let crossed = game.players != players;
            if !crossed || game.players == [players[1], players[0]] {
                *game.winner.map_or(&mut tally.draws, |seat| &mut tally.wins[seat as usize ^ usize::from(crossed)]) +=
                    1;
                tally.helped += u32::from(game.helped);
            }
        }
        tally
    }

    /// The next level up after two unaided wins in the last three games at a level; down after three losses.
    pub fn suggested_level(&self) -> Option<Level> {
        let results = self.games.iter().rev().filter_map(|game| match game.players {
            [Player::Human, Player::Level(level)] => Some((level, Seat::First, game)),
            [Player::Level(level), Player::Human] => Some((level, Seat::Second, game)),
            _ => None,
        });
        let level = results.clone().next()?.0;
        let recent = results.take_while(|result| result.0 == level).take(3);
        let wins = recent.clone().filter(|(_, own, game)| game.winner == Some(*own) && !game.helped).count();
        let losses = recent.filter(|(_, own, game)| game.winner == Some(!*own)).count();
        Some(Level::new(level.number() + u8::from(wins >= 2) - u8::from(losses == 3)).unwrap_or(level))
    }
}
