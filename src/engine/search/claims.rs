//! Which positions are being searched just now. Threads that share only a table follow each other down the same lines,
//! so each says where it is, and the others turn to something else.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Far more than the threads' lines hold at once, so that claims seldom collide.
const SLOTS: usize = 4096;

/// A claim is a hint. One that is lost to a collision only costs time.
pub(super) struct Claims(Box<[AtomicU64]>);

impl Claims {
    pub fn new() -> Self {
        Self((0..SLOTS).map(|_| AtomicU64::new(0)).collect())
    }

    #[inline]
    fn slot(&self, key: u64) -> &AtomicU64 {
        &self.0[key as usize % SLOTS]
    }

    #[inline]
    pub fn holds(&self, key: u64) -> bool {
        self.slot(key).load(Relaxed) == key
    }

    /// Claims the position until the result is dropped. `None` if its slot is taken.
    #[inline]
    pub fn claim(&self, key: u64) -> Option<Claim<'_>> {
        let slot = self.slot(key);
        slot.compare_exchange(0, key, Relaxed, Relaxed).ok().map(|_| Claim(slot))
    }
}

pub(super) struct Claim<'a>(&'a AtomicU64);

impl Drop for Claim<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.store(0, Relaxed);
    }
}
