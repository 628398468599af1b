//! A series of games between two people.

use crate::rules::{BySeat, Seat};

/// A series as it stood before the game that it is part of. A drawn game counts for nobody.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct BestOf {
    pub games: u8,
    pub played: u32,
    pub wins: BySeat<u32>,
    /// The id of the game before.
    pub last_game: Option<u64>,
}

/// A series with the present game, once that is over.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SeriesScore {
    pub best_of: u8,
    /// The number of the present game, from 1.
    pub game: u32,
    pub wins: BySeat<u32>,
    pub winner: Option<Seat>,
}

impl BestOf {
    pub const LENGTHS: [u8; 2] = [3, 5];

    pub(super) fn new(games: u8) -> Self {
        Self { games, played: 0, wins: BySeat::default(), last_game: None }
    }

    /// `game_winner` has won the present game.
    pub(super) fn score(self, game_winner: Option<Seat>) -> SeriesScore {
        let mut wins = self.wins;
        if let Some(seat) = game_winner {
            wins[seat] = wins[seat].saturating_add(1);
        }
        let winner = Seat::BOTH.into_iter().find(|&seat| wins[seat] > u32::from(self.games / 2));
        SeriesScore { best_of: self.games, game: self.played.saturating_add(1), wins, winner }
    }
}

impl SeriesScore {
    /// For the game that follows the one with this id, in which the two have changed seats. After a winner, a new series begins.
    pub(super) fn carried_over(self, game: u64) -> BestOf {
        match self.winner {
            Some(_) => BestOf::new(self.best_of),
            None => {
                let wins = BySeat::from_fn(|seat: Seat| self.wins[!seat]);
                BestOf { games: self.best_of, played: self.game, wins, last_game: Some(game) }
            }
        }
    }
}
