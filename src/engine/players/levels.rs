//! The ten levels. Each is limited by nodes, not time, so it plays the same on any machine.

use super::glance::Glance;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Level(u8);

#[derive(Clone, Copy)]
pub(super) enum Method {
    Glance(Glance),
    Search { nodes: u64, noise: u16 },
}

const fn glance(temperature: f32, overlooks_three: f32, overlooks_four: f32) -> Method {
    Method::Glance(Glance { temperature, overlooks_three, overlooks_four })
}

const fn search(nodes: u64, noise: u16) -> Method {
    Method::Search { nodes, noise }
}

/// Each level's method and its measured rating. `docs/engine.md` says how to measure them again.
const LEVELS: [(Method, u32); 10] = [
    (glance(4.0, 0.7, 0.2), 400),
    (glance(1.8, 0.3, 0.04), 550),
    (glance(1.15, 0.11, 0.0), 710),
    (glance(0.5, 0.02, 0.0), 930),
    (search(256, 620), 1150),
    (search(512, 400), 1440),
    (search(1_280, 175), 1750),
    (search(3_584, 100), 2010),
    (search(16_000, 30), 2350),
    (search(1_500_000, 4), 2940),
];

impl Level {
    pub const WEAKEST: Self = Self(1);
    pub const DEFAULT: Self = Self(3);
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
