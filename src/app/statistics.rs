//! The result of every finished game, and what follows from them.

use super::Occupant;
use crate::{
    engine::Level,
    rules::{BySeat, Seat},
};

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct GameResult {
    /// The id of the game.
    pub id: u64,
    pub occupants: BySeat<Occupant>,
    /// `None` in a draw.
    pub winner: Option<Seat>,
    pub helped: bool,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Statistics {
    /// The newest last.
    pub results: Vec<GameResult>,
}

/// The games between two players.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    pub wins: BySeat<u32>,
    pub draws: u32,
    /// How many of all these were played with help.
    pub helped: u32,
}

impl GameResult {
    /// The level and the person's seat, if a person played against a level.
    fn against_level(&self) -> Option<(Level, Seat)> {
        let own = Seat::BOTH.into_iter().find(|&seat| self.occupants[seat].is_person())?;
        Some((self.occupants[!own].level()?, own))
    }
}

impl Statistics {
    /// Counts a finished game, in place of any earlier ending of it.
    pub fn count(&mut self, result: GameResult) {
        self.results.retain(|known| known.id != result.id);
        self.results.push(result);
    }

    /// Whichever seats they had. Two players of one kind are told apart by their seats.
    pub fn tally(&self, occupants: BySeat<Occupant>) -> Tally {
        let crossed = BySeat::from_fn(|seat: Seat| occupants[!seat]);
        let mut tally = Tally::default();
        for result in &self.results {
            let winner = if result.occupants == occupants {
                result.winner
            } else if result.occupants == crossed {
                result.winner.map(|seat| !seat)
            } else {
                continue;
            };
            match winner {
                Some(seat) => tally.wins[seat] += 1,
                None => tally.draws += 1,
            }
            if result.helped {
                tally.helped += 1;
            }
        }
        tally
    }

    /// The next level up after two unaided wins in the last three games at a level; down after three losses.
    pub fn suggested_level(&self) -> Option<Level> {
        let newest_first = self.results.iter().rev().filter_map(|result| Some((result, result.against_level()?)));
        let (_, (level, _)) = newest_first.clone().next()?;
        let mut wins = 0;
        let mut losses = 0;
        for (result, (_, own)) in newest_first.take_while(|(_, (other, _))| *other == level).take(3) {
            if result.winner == Some(own) && !result.helped {
                wins += 1;
            } else if result.winner == Some(!own) {
                losses += 1;
            }
        }
        let suggested = match (wins, losses) {
            (2.., _) => Level::new(level.number() + 1),
            (_, 3) => Level::new(level.number() - 1),
            _ => None,
        };
        Some(suggested.unwrap_or(level))
    }
}
