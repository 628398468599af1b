//! What is remembered of a finished game.

use jiff::Timestamp;
use skillratings::Outcomes;

use super::{Participant, ProfileId, occupant::lone_person};
use crate::rules::{BySeat, Rule, Seat};

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct GameResult {
    /// The id of the game.
    pub id: u64,
    pub players: BySeat<Participant>,
    /// `None` in a draw.
    pub winner: Option<Seat>,
    pub helped: bool,
    /// That of the program that a person played against, as it was then.
    pub opponent_rating: Option<u32>,
    /// The first release kept none.
    pub details: Option<ResultDetails>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct ResultDetails {
    pub ended_at: Timestamp,
    pub rule: Rule,
    pub size: u8,
    /// How many the game took.
    pub actions: usize,
}

/// Why a game against a program has not moved the rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Unrated {
    Helped,
    /// It began from a position that was set up, or from a record.
    SetUp,
    /// It has ended before, and that ending stands.
    AlreadyCounted,
    /// Nobody has measured a guest.
    UnknownStrength,
    SmallBoard,
    /// Its player's profile is deleted, or on another computer.
    NoProfile,
}

impl GameResult {
    /// On a smaller board anyone can hold any level to a draw.
    pub const SMALLEST_RATED_BOARD: u8 = 13;

    pub fn seat_of(&self, profile: ProfileId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat].profile() == Some(profile))
    }

    /// The profile that played against a program, and its seat.
    pub(super) fn challenger(&self) -> Option<(ProfileId, Seat)> {
        let seat = lone_person(BySeat::from_fn(|seat| self.players[seat].occupant()))?;
        Some((self.players[seat].profile()?, seat))
    }

    pub(super) fn outcome_for(&self, seat: Seat) -> Outcomes {
        match self.winner {
            None => Outcomes::DRAW,
            Some(winner) if winner == seat => Outcomes::WIN,
            Some(_) => Outcomes::LOSS,
        }
    }

    /// The rating that the challenger's is measured against.
    pub(super) fn rated_against(&self) -> Result<u32, Unrated> {
        let opponent = self.opponent_rating.ok_or(Unrated::UnknownStrength)?;
        if self.details.is_some_and(|details| details.size < Self::SMALLEST_RATED_BOARD) {
            Err(Unrated::SmallBoard)
        } else if self.helped {
            Err(Unrated::Helped)
        } else {
            Ok(opponent)
        }
    }

    /// Whether two results of one game are of the same ending, as after an undo and a redo.
    pub(super) fn ends_as(&self, other: &Self) -> bool {
        let lengths = self.details.zip(other.details);
        let is_as_long = lengths.is_none_or(|(own, others)| own.actions == others.actions);
        is_as_long && self.winner == other.winner && self.players == other.players
    }
}
