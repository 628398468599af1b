//! `statistics.ron`.

use serde::{Deserialize, Serialize};

use super::common::{Players, occupants};
use crate::{
    app::{self, GameResult, Occupant, Participant, Person, ProfileId},
    rules::{BySeat, Seat},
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

/// The first release's levels had other strengths than today's, and its other players had no rating.
fn rating_then(opponent: Occupant) -> Option<u32> {
    const LEVEL_RATINGS: [u32; 10] = [400, 550, 710, 930, 1150, 1440, 1750, 2010, 2350, 2940];
    match opponent.level() {
        Some(level) => LEVEL_RATINGS.get(usize::from(level.number()) - 1).copied(),
        None => opponent.rating(),
    }
}

/// A person who played a program becomes the first profile.
impl From<Finished> for GameResult {
    fn from(Finished { id, players, winner, helped }: Finished) -> Self {
        let occupants = occupants(players);
        let person = |seat: Seat| {
            if occupants[!seat].is_person() { Person::Numbered(seat) } else { Person::Profile(ProfileId::FIRST) }
        };
        let players = BySeat::from_fn(|seat| Participant::new(occupants[seat], person(seat)));
        let own = Seat::BOTH.into_iter().find(|&seat| occupants[seat].is_person());
        let opponent_rating = own.and_then(|seat| rating_then(occupants[!seat]));
        Self { id, players, winner, helped, opponent_rating, details: None }
    }
}

impl From<Statistics> for app::Statistics {
    fn from(stored: Statistics) -> Self {
        stored.games.into_iter().map(GameResult::from).collect()
    }
}
