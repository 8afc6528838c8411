//! The words for what happens at the casino table.
