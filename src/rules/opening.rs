//! Opening rules, each a short script of who decides what before normal play.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    Colour::{self, Black, White},
    Point, UnknownName,
};

/// How the first moves are made, so that neither colour starts ahead.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Default, Serialize, Deserialize, strum::Display)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Opening {
    /// No restriction.
    #[default]
    Free,
    /// Move 1 at the centre, move 3 outside the central 5×5.
    Pro,
    /// Move 1 at the centre, move 3 outside the central 7×7.
    LongPro,
    /// One stone, then the other player picks a colour.
    Swap1,
    /// Three stones, then the other player picks a colour or adds two.
    Swap2,
    /// One of the 26 openings, two chances to swap, and up to eight fifth moves.
    #[strum(to_string = "soosyrv-8")]
    Soosyrv8,
    /// A chance to swap after each of five moves, or ten fifth moves.
    #[strum(to_string = "taraguchi-10")]
    Taraguchi10,
    /// One of the 26 openings, one chance to swap, and two fifth moves.
    Rif,
    /// As RIF, but the opener declares the number of fifth moves before the swap.
    Yamaguchi,
}

/// Where a stone may go, by distance from the centre.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Zone {
    /// The whole board.
    Anywhere,
    /// The central square of this width.
    Within(u8),
    /// All but the central square of this width.
    Outside(u8),
}

impl Zone {
    pub(crate) fn contains(self, point: Point, size: u8) -> bool {
        let distance = point.distance(Point::centre(size));
        match self {
            Self::Anywhere => true,
            Self::Within(width) => distance <= width / 2,
            Self::Outside(width) => distance > width / 2,
        }
    }
}

/// What the player whose turn it is must do.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Decision {
    /// Place a stone.
    Place(Zone),
    /// Swap colours or keep them.
    Swap,
    /// Swap, keep, or add two stones and let the opener choose.
    SwapOrAddTwo,
    /// Swap, keep, or offer ten fifth moves.
    SwapOrOfferTen,
    /// Say how many fifth moves Black must offer.
    Declare,
    /// Offer one more fifth move.
    Offer,
    /// Keep one of the offered fifth moves.
    Pick,
}

/// Steps to come: the decision, and the colour held by the player who takes it.
pub(super) type Script = &'static [(Colour, Decision)];

const ANYWHERE: Decision = Decision::Place(Zone::Anywhere);

const fn within(width: u8) -> Decision {
    Decision::Place(Zone::Within(width))
}

pub(super) const ADD_TWO: Script = &[(White, ANYWHERE), (White, ANYWHERE), (Black, Decision::Swap)];
pub(super) const OFFER_TEN: Script = &[(Black, Decision::Offer), (White, Decision::Pick)];

impl Opening {
    pub(crate) const ALL: [Self; 9] = [
        Self::Free,
        Self::Pro,
        Self::LongPro,
        Self::Swap1,
        Self::Swap2,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];
    /// Long Pro's third move and Taraguchi's fifth need this much room.
    pub(crate) const MIN_SIZE: u8 = 9;
    /// The most fifth moves that a player may declare.
    pub(crate) const MOST_DECLARED: u8 = 8;

    /// Whether it was made for renju, and starts with one of its 26 openings.
    pub(crate) fn is_for_renju(self) -> bool {
        matches!(self, Self::Rif | Self::Yamaguchi | Self::Soosyrv8 | Self::Taraguchi10)
    }

    /// How many fifth moves must be offered, if the rule itself says.
    pub(super) fn fixed_offers(self) -> u8 {
        if self == Self::Rif { 2 } else { 0 }
    }

    pub(super) fn script(self) -> Script {
        use Decision::{Declare, Offer, Pick, Place, Swap, SwapOrAddTwo, SwapOrOfferTen};
        match self {
            Self::Free => &[],
            Self::Pro => const { &[(Black, within(1)), (White, ANYWHERE), (Black, Place(Zone::Outside(5)))] },
            Self::LongPro => const { &[(Black, within(1)), (White, ANYWHERE), (Black, Place(Zone::Outside(7)))] },
            Self::Swap1 => &[(Black, ANYWHERE), (White, Swap)],
            Self::Swap2 => &[(Black, ANYWHERE), (Black, ANYWHERE), (Black, ANYWHERE), (White, SwapOrAddTwo)],
            Self::Rif => {
                const {
                    &[
                        (Black, within(1)),
                        (Black, within(3)),
                        (Black, within(5)),
                        (White, Swap),
                        (White, ANYWHERE),
                        (Black, Offer),
                        (White, Pick),
                    ]
                }
            }
            Self::Yamaguchi => {
                const {
                    &[
                        (Black, within(1)),
                        (Black, within(3)),
                        (Black, within(5)),
                        (Black, Declare),
                        (White, Swap),
                        (White, ANYWHERE),
                        (Black, Offer),
                        (White, Pick),
                    ]
                }
            }
            Self::Soosyrv8 => {
                const {
                    &[
                        (Black, within(1)),
                        (Black, within(3)),
                        (Black, within(5)),
                        (White, Swap),
                        (White, ANYWHERE),
                        (White, Declare),
                        (Black, Swap),
                        (Black, Offer),
                        (White, Pick),
                    ]
                }
            }
            Self::Taraguchi10 => {
                const {
                    &[
                        (Black, within(1)),
                        (White, Swap),
                        (White, within(3)),
                        (Black, Swap),
                        (Black, within(5)),
                        (White, Swap),
                        (White, within(7)),
                        (Black, SwapOrOfferTen),
                        (Black, within(9)),
                        (White, Swap),
                    ]
                }
            }
        }
    }
}

impl FromStr for Opening {
    type Err = UnknownName;

    fn from_str(text: &str) -> Result<Self, UnknownName> {
        UnknownName::find("opening rule", text, &Self::ALL)
    }
}
