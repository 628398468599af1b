//! The ten levels. Each is limited by nodes, not time, so it plays the same on any machine.

use super::{blindness::Blindness, glance::Glance};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

#[derive(Clone, Copy)]
pub(super) enum Method {
    Glance(Glance),
    Search { nodes: u64, noise: u16 },
}

/// The chances are those of overlooking a plain three, a hidden three and a hidden four.
const fn glance(temperature: f32, [plain_three, hidden_three, hidden_four]: [f32; 3]) -> Method {
    Method::Glance(Glance { temperature, blindness: Blindness { plain_three, hidden_three, hidden_four } })
}

const fn search(nodes: u64, noise: u16) -> Method {
    Method::Search { nodes, noise }
}

/// Each level's method and its measured rating. `docs/engine.md` says how to measure them again.
const LEVELS: [(Method, u32); 10] = [
    (glance(4.0, [0.2, 0.85, 0.45]), 400),
    (glance(1.8, [0.08, 0.55, 0.15]), 560),
    (glance(1.15, [0.02, 0.25, 0.03]), 730),
    (glance(0.5, [0.0, 0.05, 0.0]), 990),
    (search(256, 620), 1230),
    (search(512, 400), 1520),
    (search(1_536, 160), 1930),
    (search(8_000, 55), 2310),
    (search(72_000, 18), 2620),
    (search(1_500_000, 4), 2930),
];

impl Level {
    pub const WEAKEST: Self = Self(1);
    pub const TOP: Self = Self(LEVELS.len() as u8);

    pub fn new(number: u8) -> Option<Self> {
        (1..=Self::TOP.0).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::TOP.0).map(Self)
    }

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn above(self) -> Option<Self> {
        Self::new(self.0 + 1)
    }

    pub fn below(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    /// In Elo points, on a scale of our own.
    pub fn rating(self) -> u32 {
        let (_, rating) = LEVELS[usize::from(self.0) - 1];
        rating
    }

    pub(super) fn method(self) -> Method {
        let (method, _) = LEVELS[usize::from(self.0) - 1];
        method
    }
}
