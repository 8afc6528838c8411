//! Hearing how an analysis is going.

use std::ops::ControlFlow;

/// Hears how much is done, out of how much, and can cancel.
pub(super) type OnProgress<'a> = &'a (dyn Fn(u64, u64) -> ControlFlow<()> + Sync);
