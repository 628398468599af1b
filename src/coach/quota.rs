//! How many puzzles of each sort the miner looks for.

use std::ops::RangeInclusive;

use super::PuzzleKind;
use crate::rules::Rule;

/// From this length on, a win troubles a club player.
pub(super) const LONG: usize = 15;

/// How many puzzles of one sort the file should hold.
pub(super) struct Quota {
    kind: PuzzleKind,
    lengths: RangeInclusive<usize>,
    /// Either, if it is `None`.
    rule: Option<Rule>,
    pub is_clean: bool,
    pub count: usize,
}

impl Quota {
    pub fn takes(&self, kind: PuzzleKind, length: usize, rule: Rule) -> bool {
        self.count > 0 && self.kind == kind && self.lengths.contains(&length) && self.rule.is_none_or(|own| own == rule)
    }
}

pub(super) fn quotas() -> Vec<Quota> {
    use PuzzleKind::{Defence, Fours, Quiet, Threes, Trap};
    let mut quotas = Vec::new();
    let clean = [(Fours, 2..=2), (Fours, 3..=3), (Fours, 4..=6), (Threes, 3..=3), (Threes, 4..=5)];
    for (kind, lengths) in clean.into_iter().chain([(Defence, 2..=2), (Defence, 3..=3)]) {
        quotas.push(Quota { kind, lengths, rule: Some(Rule::Freestyle), is_clean: true, count: 12 });
    }
    quotas.push(Quota { kind: Trap, lengths: 1..=2, rule: None, is_clean: true, count: 12 });
    for rule in [Rule::Freestyle, Rule::Renju] {
        for (kind, lengths) in [(Threes, 10..=LONG - 1), (Threes, LONG..=30), (Quiet, 4..=30)] {
            quotas.push(Quota { kind, lengths, rule: Some(rule), is_clean: false, count: 12 });
        }
    }
    // Of the rest, each further move makes a tenth fewer.
    for (kind, lengths, most) in [(Fours, 2..=10, 38), (Threes, 3..=9, 38), (Defence, 2..=3, 45), (Trap, 1..=5, 20)] {
        for (index, length) in lengths.enumerate() {
            let count = most * (10 - index) / 10;
            quotas.push(Quota { kind, lengths: length..=length, rule: None, is_clean: false, count });
        }
    }
    quotas
}
