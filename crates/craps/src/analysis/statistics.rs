//! Sums over many values, which come to the same result in any order.

mod histogram;
mod moments;

pub(super) use histogram::{Histogram, Weight};
pub(super) use moments::{Moments, chance_interval};
