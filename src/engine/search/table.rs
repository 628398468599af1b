//! The hash table that all threads share. An entry's key is stored XORed with its data, so a torn write
//! reads as a miss and no lock is needed. Searches with different predictions share only their proofs.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{memory::Blocks, params::Depth, shortlist::Shortlists};
use crate::engine::{
    grid::Cell,
    network::Prediction,
    score::{Score, is_decided, is_loss, is_win},
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Lower,
    Upper,
    Exact,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub cell: Cell,
    pub score: Score,
    pub eval: Score,
    pub depth: Depth,
    pub bound: Bound,
}

impl Entry {
    /// A win or a loss that holds at any depth.
    #[inline]
    pub fn is_proof(&self) -> bool {
        (is_win(self.score) && self.bound != Bound::Upper) || (is_loss(self.score) && self.bound != Bound::Lower)
    }

    /// Whether continuous fours have been tried here. Only a node that stood on its evaluation skips them.
    #[inline]
    pub fn has_tried_fours(&self) -> bool {
        self.depth > 0 || self.bound != Bound::Lower
    }

    #[inline]
    fn is_slower_proof_than(&self, other: &Self) -> bool {
        let same_winner = self.score.signum() == other.score.signum();
        self.is_proof() && other.is_proof() && same_winner && self.score.abs() < other.score.abs()
    }

    /// Whether the true score is on the same side of `limit` as the stored one.
    #[inline]
    pub fn settles(&self, limit: Score) -> bool {
        if self.score >= limit { self.bound != Bound::Upper } else { self.bound != Bound::Lower }
    }

    #[inline]
    fn pack(self, prediction: Prediction, generation: u8) -> u64 {
        u64::from(self.score as u16)
            | u64::from(self.eval as u16) << 16
            | (self.cell.index() as u64) << 32
            | (self.depth.clamp(0, 4095) as u64) << 42
            | (self.bound as u64) << 54
            | prediction.number() << PREDICTION_SHIFT
            | u64::from(generation) << GENERATION_SHIFT
    }

    #[inline]
    fn unpack(data: u64) -> Self {
        Self {
            score: (data as i16).into(),
            eval: ((data >> 16) as i16).into(),
            cell: Cell::from_index((data >> 32) as usize),
            depth: (data >> 42 & 4095) as Depth,
            bound: [Bound::Lower, Bound::Upper, Bound::Exact, Bound::Exact][(data >> 54 & 3) as usize],
        }
    }

    /// The table counts a win from its own position; the search counts it from the root.
    #[inline]
    fn shifted(self, plies: Score) -> Self {
        if is_decided(self.score) { Self { score: self.score + plies * self.score.signum(), ..self } } else { self }
    }
}

const PREDICTION_SHIFT: u32 = 56;
const GENERATION_SHIFT: u32 = 58;
const GENERATIONS: u8 = 1 << (64 - GENERATION_SHIFT);

/// Whether the scores in an entry's `data` are on the scale of this `prediction`.
#[inline]
fn is_scored_by(data: u64, prediction: Prediction) -> bool {
    data >> PREDICTION_SHIFT & 3 == prediction.number()
}

/// The key XORed with the data, and the data.
type Slot = [AtomicU64; 2];

/// A proof counts as this much deeper when an entry must make room.
const PROOF_WORTH: Depth = 96;

pub(super) struct Table {
    /// Each is a bucket of four slots.
    blocks: Blocks,
    /// They take a quarter of the memory.
    pub shortlists: Shortlists,
    generation: u8,
}

impl Table {
    /// A table of at most `bytes`, or less if the system will not give that much.
    pub fn new(bytes: usize) -> Self {
        let for_shortlists = bytes / 4;
        Self {
            blocks: Blocks::zeroed(bytes - for_shortlists),
            shortlists: Shortlists::new(for_shortlists),
            generation: 0,
        }
    }

    pub fn clear(&mut self) {
        self.blocks.clear();
        self.shortlists.clear();
        self.generation = 0;
    }

    /// Makes the entries so far the first to be replaced.
    pub fn age(&mut self) {
        self.generation = (self.generation + 1) % GENERATIONS;
    }

    #[inline]
    fn bucket(&self, key: u64) -> &[Slot] {
        self.blocks.block(key).as_chunks().0
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        self.blocks.prefetch(key);
    }

    #[inline]
    pub fn probe(&self, key: u64, prediction: Prediction, ply: usize) -> Option<Entry> {
        for [key_xor_data, data] in self.bucket(key) {
            let data = data.load(Relaxed);
            if key_xor_data.load(Relaxed) ^ data == key {
                let entry = Entry::unpack(data).shifted(-(ply as Score));
                return (is_scored_by(data, prediction) || entry.is_proof()).then_some(entry);
            }
        }
        None
    }

    #[inline]
    pub fn store(&self, key: u64, prediction: Prediction, ply: usize, entry: Entry) {
        let mut entry = entry.shifted(ply as Score);
        let slots = self.bucket(key);
        let mut victim = &slots[0];
        let mut least_worth = Depth::MAX;
        for slot in slots {
            let [key_xor_data, data] = slot;
            let data = data.load(Relaxed);
            let old = Entry::unpack(data);
            let old_generation = (data >> GENERATION_SHIFT) as u8;
            let age = Depth::from(self.generation.wrapping_sub(old_generation) % GENERATIONS);
            if key_xor_data.load(Relaxed) ^ data == key {
                let is_current = age == 0 && is_scored_by(data, prediction);
                let much_deeper = is_current && entry.bound != Bound::Exact && old.depth > entry.depth + 48;
                if !entry.is_proof() && (old.is_proof() || much_deeper) {
                    return;
                }
                if entry.is_slower_proof_than(&old) {
                    // The deeper search still counts, or it would be repeated at every visit.
                    entry = Entry { depth: entry.depth.max(old.depth), ..old };
                }
                if entry.cell == Cell::NONE {
                    entry.cell = old.cell;
                }
                victim = slot;
                break;
            }
            let bonus = if old.is_proof() { PROOF_WORTH } else { 0 };
            let worth = if data == 0 { Depth::MIN } else { old.depth + bonus - 64 * age };
            if worth < least_worth {
                victim = slot;
                least_worth = worth;
            }
        }
        let packed = entry.pack(prediction, self.generation);
        let [key_xor_data, data] = victim;
        key_xor_data.store(key ^ packed, Relaxed);
        data.store(packed, Relaxed);
    }
}
