//! The two colours, and the two seats that hold them.

use std::{
    ops::{Index, IndexMut, Not},
    str::FromStr,
};

use serde::{Deserialize, Serialize};

use super::UnknownName;

/// The colour of a stone.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Default, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    /// Moves first.
    #[default]
    Black,
    /// Moves second.
    White,
}

impl Colour {
    pub(crate) const BOTH: [Self; 2] = [Self::Black, Self::White];

    /// Whose turn it is after `moves` alternating moves.
    pub(crate) fn after(moves: usize) -> Self {
        Self::BOTH[moves % 2]
    }
}

impl Not for Colour {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

impl FromStr for Colour {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::find("colour", text, &Self::BOTH)
    }
}

/// A player's place at the board. A swap changes a seat's colour, never a player's seat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Seat {
    /// Holds Black when the game starts.
    First,
    /// Holds White when the game starts.
    Second,
}

impl Seat {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];
}

impl Not for Seat {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// One value for each colour, Black's first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct ByColour<T>(pub [T; 2]);

impl<T> ByColour<T> {
    pub fn from_fn(value: impl FnMut(Colour) -> T) -> Self {
        Self(Colour::BOTH.map(value))
    }
}

impl<T> Index<Colour> for ByColour<T> {
    type Output = T;

    #[inline]
    fn index(&self, colour: Colour) -> &T {
        &self.0[colour as usize]
    }
}

impl<T> IndexMut<Colour> for ByColour<T> {
    #[inline]
    fn index_mut(&mut self, colour: Colour) -> &mut T {
        &mut self.0[colour as usize]
    }
}

/// One value for each seat, the first seat's first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Default)]
pub(crate) struct BySeat<T>(pub [T; 2]);

impl<T> BySeat<T> {
    pub fn from_fn(value: impl FnMut(Seat) -> T) -> Self {
        Self(Seat::BOTH.map(value))
    }
}

impl<T> Index<Seat> for BySeat<T> {
    type Output = T;

    fn index(&self, seat: Seat) -> &T {
        &self.0[seat as usize]
    }
}

impl<T> IndexMut<Seat> for BySeat<T> {
    fn index_mut(&mut self, seat: Seat) -> &mut T {
        &mut self.0[seat as usize]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_seat_and_colour_has_its_own_value() {
        let mut seats = BySeat::from_fn(|seat| seat);
        assert_eq!(seats, BySeat([Seat::First, Seat::Second]));
        seats[Seat::Second] = seats[Seat::First];
        assert_eq!(seats, BySeat([Seat::First; 2]));
        assert_eq!(ByColour::from_fn(|colour| !colour)[Colour::Black], Colour::White);
    }
}
