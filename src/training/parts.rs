//! How the weights are made of parts.
//!
//! Most codes are rare, and renju and caro have fewer games than freestyle. So each weight is trained as a sum:
//! a part of its own, and parts that it shares with its relatives. Inference sees only the sums.

use std::ops::Range;

use super::rows::{Row, ZERO};
use crate::{
    engine::{
        network::{Prediction, layout::*, lines_with_stones},
        shape::{CODES, classes_by_code},
    },
    rules::{Colour, Rule},
};

/// Shared parts follow the weights' own: one for each class in each table, a set for each section, and a set of
/// follow-ups for each class that is made and each that is stopped.
const CLASS_PARTS: usize = ROWS;
const SECTION_PARTS: usize = CLASS_PARTS + 2 * CLASSES * CODE_ROWS;
const FOLLOW_UP_PARTS: usize = shared_parts(ROWS).start;
pub(super) const SHARED_FOLLOW_UPS: usize = 2 * CLASSES * FOLLOW_UP_SET;
pub(super) const PARTS: usize = FOLLOW_UP_PARTS + SHARED_FOLLOW_UPS;

/// The parts that all variants and kinds share, in the section that starts at `first_row`.
const fn shared_parts(first_row: usize) -> Range<usize> {
    let mut start = SECTION_PARTS;
    let mut index = 0;
    while index < SECTIONS.len() {
        if SECTIONS[index].start == first_row {
            return start..start + SECTIONS[index].width;
        }
        start += SECTIONS[index].width;
        index += 1;
    }
    start..start
}

/// A row of weights, and a part that it includes.
#[derive(Clone, Copy)]
pub(super) struct Tie {
    pub row: usize,
    pub part: usize,
}

pub(super) fn ties() -> Vec<Tie> {
    let mut ties = Vec::new();
    let mut tie = |row, part| ties.push(Tie { row, part });
    // Where there is no stone in sight a point adds nothing, so that the board's size does not count.
    for (code, classes) in classes_by_code().into_iter().enumerate() {
        let first_row = if code == 0 { POINT } else { 0 };
        for i in first_row..CODE_ROWS {
            // Black's rows in renju include everybody else's parts as well as their own.
            for (table, table_of_part) in [(0, 0), (1, 0), (1, 1)] {
                let row = (table * CODES + code) * CODE_ROWS + i;
                tie(row, (table_of_part * CODES + code) * CODE_ROWS + i);
                for class in classes {
                    tie(row, CLASS_PARTS + (table_of_part * CLASSES + class as usize) * CODE_ROWS + i);
                }
            }
        }
    }
    let has_stone = lines_with_stones();
    for row in LINE.filter(|row| has_stone[(row - LINE.start) / VIEW]).chain(RING.start + VIEW..ROWS) {
        tie(row, row);
    }
    for (index, row) in FOLLOW_UP.enumerate() {
        let set = index / FOLLOW_UP_SET;
        let made = set / CLASSES;
        let stopped = set % CLASSES;
        for shared_set in [made, CLASSES + stopped] {
            tie(row, FOLLOW_UP_PARTS + shared_set * FOLLOW_UP_SET + index % FOLLOW_UP_SET);
        }
    }
    for section in SECTIONS {
        for (row, part) in section.rows().zip(shared_parts(section.start).cycle()) {
            tie(row, part);
        }
    }
    ties
}

/// Whether a part can change while every rule but `rule` plays on just as it did.
pub(super) fn belongs_to(rule: Rule, part: usize) -> bool {
    let restricted_codes = CODES * CODE_ROWS..CODE.end;
    let restricted_classes = CLASS_PARTS + CLASSES * CODE_ROWS..SECTION_PARTS;
    let is_in_layers = |mover: Colour| {
        let variant = Prediction::Outcome.variants(rule)[mover];
        SECTIONS.iter().any(|section| (section.at(variant, 0)..section.at(variant + 1, 0)).contains(&part))
    };
    let is_restricted = restricted_codes.contains(&part) || restricted_classes.contains(&part);
    Colour::BOTH.into_iter().any(is_in_layers) || (is_restricted && rule.restricts(Colour::Black))
}

/// Random parts for a network that starts from nothing.
pub(super) fn first_parts(rng: &mut fastrand::Rng) -> Vec<Row> {
    let mut parts = vec![ZERO; PARTS];
    scatter(&mut parts[CLASS_PARTS..][..CLASSES * CODE_ROWS], 0.003, 0.02, rng);
    scatter(&mut parts[POLICY_OFFSET], 0.1, 0.1, rng);
    let spreads = [
        (LOCAL_WEIGHTS, 0.1),
        (HIDDEN_WEIGHTS, 0.1),
        (CONTEXT_WEIGHTS, 0.05),
        (HIDDEN_BIAS, 0.2),
        (CONTEXT_BIAS, 1.0),
        (VALUE, 0.2),
    ];
    for (section, spread) in spreads {
        scatter(&mut parts[shared_parts(section.start)], 0.0, spread, rng);
    }
    parts
}

/// Parts that add nothing to what `base` computes. Version 1 left rows of the views at zero, where no gradient
/// reaches them and no layer reads them, so those get random parts.
pub(super) fn parts_to_add_to(base: &[Row], rng: &mut fastrand::Rng) -> Vec<Row> {
    let mut parts = vec![ZERO; PARTS];
    for i in 0..POINT {
        if base[CODE].iter().skip(i).step_by(CODE_ROWS).all(|row| *row == ZERO) {
            for class in 0..CLASSES {
                scatter(&mut parts[CLASS_PARTS + class * CODE_ROWS + i..][..1], 0.003, 0.02, rng);
            }
        }
    }
    parts
}

fn scatter(parts: &mut [Row], mean: f32, spread: f32, rng: &mut fastrand::Rng) {
    parts.as_flattened_mut().fill_with(|| mean + spread * (2.0 * rng.f32() - 1.0));
}
