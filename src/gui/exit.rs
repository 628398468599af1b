//! The short wait for other threads when the program ends.

use std::time::{Duration, Instant};

/// Blocks until `is_done`, but for no longer than `grace`.
pub(super) fn wait_until(grace: Duration, is_done: impl Fn() -> bool) {
    let started = Instant::now();
    while !is_done() && started.elapsed() < grace {
        std::thread::sleep(Duration::from_millis(2));
    }
}
