//! Zeroed memory straight from the system. It costs nothing until it is touched, so a large hash table can be set up
//! while a clock is running.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use memmap2::MmapRaw;

use crate::engine::pages::in_huge_pages;

/// One cache line.
pub(super) type Block = [AtomicU64; 8];

pub(super) struct Blocks(MmapRaw);

impl Blocks {
    const FEWEST: usize = 64;

    /// At most `bytes`, or less if the system will not give that much.
    pub fn zeroed(bytes: usize) -> Self {
        let mut count = (bytes / size_of::<Block>()).max(Self::FEWEST);
        let map = loop {
            match in_huge_pages(count * size_of::<Block>()) {
                Ok(map) => break map,
                Err(error) => assert!(count > Self::FEWEST, "there is no memory for a hash table: {error}"),
            }
            count /= 2;
        };
        Self(map.into())
    }

    pub fn clear(&mut self) {
        for word in self.as_slice().as_flattened() {
            word.store(0, Relaxed);
        }
    }

    /// The block that a hash key falls in.
    #[inline]
    pub fn block(&self, key: u64) -> &Block {
        let blocks = self.as_slice();
        // Scales the key to the number of blocks, which is quicker than a remainder.
        let index = (u128::from(key) * blocks.len() as u128) >> 64;
        &blocks[index as usize]
    }

    #[cfg(target_arch = "x86_64")]
    #[inline]
    pub fn prefetch(&self, key: u64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        let block = self.block(key).as_ptr();
        // SAFETY: a prefetch is only a hint, and every x86-64 processor has it.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(block.cast()) }
    }

    #[cfg(not(target_arch = "x86_64"))]
    #[inline]
    pub fn prefetch(&self, _key: u64) {}

    #[inline]
    fn as_slice(&self) -> &[Block] {
        // SAFETY: the map is private, writable and aligned to a page, lives as long as `self`, and is reached in no
        // other way. Any bits are a valid atomic integer.
        unsafe { std::slice::from_raw_parts(self.0.as_mut_ptr().cast(), self.0.len() / size_of::<Block>()) }
    }
}
