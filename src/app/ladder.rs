//! Which of the ten levels a player has beaten, and who comes next. Nothing is locked.

use std::collections::BTreeMap;

use skillratings::Outcomes;

use crate::engine::Level;

/// After this many losses in a row to one level, the one below it is offered.
const DISCOURAGING_LOSSES: u32 = 3;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Rung {
    #[default]
    Unbeaten,
    BeatenWithHelp,
    Beaten,
}

#[derive(Debug, Clone, Default, PartialEq)]
pub(crate) struct Ladder {
    rungs: BTreeMap<Level, Rung>,
    losses_in_a_row: BTreeMap<Level, u32>,
}

impl Ladder {
    pub fn rung(&self, level: Level) -> Rung {
        self.rungs.get(&level).copied().unwrap_or_default()
    }

    /// The level above the highest that was beaten without help. It never falls.
    pub fn next(&self) -> Level {
        match Level::all().filter(|&level| self.rung(level) == Rung::Beaten).max() {
            Some(highest) => highest.above().unwrap_or(highest),
            None => Level::WEAKEST,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.rung(Level::TOP) == Rung::Beaten
    }

    /// A level to turn to, if the player keeps losing to this one.
    pub(super) fn easier_than(&self, level: Level) -> Option<Level> {
        let losses = *self.losses_in_a_row.get(&level)?;
        level.below().filter(|_| losses >= DISCOURAGING_LOSSES)
    }

    pub(super) fn count(&mut self, level: Level, outcome: Outcomes, helped: bool) {
        let losses = self.losses_in_a_row.entry(level).or_default();
        *losses = if outcome == Outcomes::LOSS { *losses + 1 } else { 0 };
        if outcome == Outcomes::WIN {
            let reached = if helped { Rung::BeatenWithHelp } else { Rung::Beaten };
            self.rungs.insert(level, reached.max(self.rung(level)));
        }
    }
}
