//! Recorded rolls, as people type them.
