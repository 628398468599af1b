//! A panic while reading or writing is a failure like any other, so that the writer lives on and nobody waits for ever.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::app::Cause;

/// The panic's own message goes to the log.
pub(crate) fn catch_crash<T>(work: impl FnOnce() -> T) -> Result<T, Cause> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|_| Cause::Crashed)
}
