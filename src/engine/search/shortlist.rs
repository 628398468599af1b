//! The policy's favourite moves in each position, kept because deepening comes back to a node several times, and
//! rating every move is most of what a visit costs.

use std::sync::atomic::Ordering::Relaxed;

use arrayvec::ArrayVec;

use super::{memory::Blocks, ordering::Choice};
use crate::engine::grid::Cell;

/// With a word for the key, so many fill a cache line.
const LONGEST: usize = 14;
/// No move that is more surprising is listed. A power of two, for halving.
const MOST_SURPRISE: i16 = 4096;

/// The least surprising moves, in no order.
pub(super) type Shortlist = ArrayVec<Choice, LONGEST>;

/// As many of the least surprising `moves` as fit.
pub(super) fn shortlist(moves: &[Choice]) -> Shortlist {
    // Counting vectorises and has no branch to mispredict, so halving the range is quicker than a partial sort.
    let count_below = |limit: i16| moves.iter().map(|choice| u32::from(choice.surprise < limit)).sum::<u32>();
    let mut limit = 0;
    let mut step = MOST_SURPRISE / 2;
    while step >= 16 {
        if count_below(limit + step) as usize <= LONGEST {
            limit += step;
        }
        step /= 2;
    }
    let mut kept = [Choice::NONE; LONGEST + 1];
    let mut count = 0;
    for &choice in moves {
        kept[count] = choice;
        count += usize::from(choice.surprise < limit);
    }
    kept[..count].iter().copied().collect()
}

/// All threads share it. A key is stored XORed with its moves, so a torn write reads as a miss.
pub(super) struct Shortlists(Blocks);

impl Shortlists {
    pub fn new(bytes: usize) -> Self {
        Self(Blocks::zeroed(bytes))
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    #[inline]
    pub fn prefetch(&self, key: u64) {
        self.0.prefetch(key);
    }

    #[inline]
    pub fn probe(&self, key: u64) -> Option<Shortlist> {
        let [check, pairs @ ..] = self.0.block(key).each_ref().map(|word| word.load(Relaxed));
        if check != checksum(key, &pairs) {
            return None;
        }
        let moves: [[i16; 2]; LONGEST] = bytemuck::cast(pairs);
        let unpack = |[cell, surprise]: [i16; 2]| Choice { cell: Cell::from_index(cell as usize), surprise };
        Some(moves.into_iter().map(unpack).take_while(|choice| choice.cell != Cell::NONE).collect())
    }

    #[inline]
    pub fn store(&self, key: u64, list: &Shortlist) {
        let mut moves = [[Cell::NONE.index() as i16, 0]; LONGEST];
        for (packed, choice) in moves.iter_mut().zip(list) {
            *packed = [choice.cell.index() as i16, choice.surprise];
        }
        let pairs: [u64; LONGEST / 2] = bytemuck::cast(moves);
        let [check, words @ ..] = self.0.block(key);
        check.store(checksum(key, &pairs), Relaxed);
        for (word, pair) in words.iter().zip(pairs) {
            word.store(pair, Relaxed);
        }
    }
}

#[inline]
fn checksum(key: u64, pairs: &[u64]) -> u64 {
    pairs.iter().fold(key, |sum, pair| sum ^ pair)
}
