//! The one way in which numbers are scrambled, for keys, checksums and seeds.

/// The SplitMix64 finaliser: a few multiplications are cheaper than a table that crowds the cache.
///
/// It must never change: networks' checksums, puzzles' ids and the keys of kept reviews are made with it.
#[inline]
pub(crate) const fn mix(seed: u64) -> u64 {
    let z = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}
