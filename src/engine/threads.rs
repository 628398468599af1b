//! How many threads a search may have on this machine.

/// More threads than this only take each other's time.
pub(crate) fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The cores that a search may take and still leave the window live.
pub(crate) fn spare_threads() -> usize {
    (cores() - 1).clamp(1, 16)
}
