//! Counts of whole numbers, in bounded memory.

use std::{fmt::Debug, mem, ops::AddAssign};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The most values that are kept apart.
const MOST_BINS: usize = 100_000;

/// What lies in a bin: the weight of its values, and their weighted sum.
pub(crate) trait Weight: Copy + Default + AddAssign {
    type Sum: Copy + Debug + Default + AddAssign + Serialize + DeserializeOwned;

    fn of(self, value: i64) -> Self::Sum;

    /// Returns the weight as a number, and the average value, to the nearest whole one.
    fn average(self, sum: Self::Sum) -> (f64, i64);
}

impl Weight for u64 {
    type Sum = i128;

    fn of(self, value: i64) -> i128 {
        i128::from(self) * i128::from(value)
    }

    fn average(self, sum: i128) -> (f64, i64) {
        let count = i128::from(self);
        (self as f64, (2 * sum + count).div_euclid(2 * count) as i64)
    }
}

impl Weight for f64 {
    type Sum = Self;

    fn of(self, value: i64) -> Self {
        self * value as Self
    }

    fn average(self, sum: Self) -> (f64, i64) {
        (self, (sum / self).round() as i64)
    }
}

/// Values and their weights. Bins are as narrow as the limit allows, a power of two wide, so that
/// the result depends on the values and not on the order in which they came.
#[derive(Clone, Debug, Default, Deserialize, Serialize)]
pub(crate) struct Histogram<W: Weight> {
    shift: u32,
    bins: FxHashMap<i64, (W, W::Sum)>,
}

impl<W: Weight> Histogram<W> {
    #[inline]
    pub(crate) fn add(&mut self, value: i64, weight: W) {
        // Bins end on multiples of their width, so that no bin holds both a gain and a loss.
        self.put((value - 1) >> self.shift, (weight, weight.of(value)));
        if self.bins.len() > MOST_BINS {
            self.fit(self.shift);
        }
    }

    pub(crate) fn merge(&mut self, other: Self) {
        self.fit(other.shift);
        for (bin, contents) in other.bins {
            self.put(bin >> (self.shift - other.shift), contents);
        }
        self.fit(self.shift);
    }

    #[inline(always)]
    fn put(&mut self, bin: i64, (weight, sum): (W, W::Sum)) {
        let contents = self.bins.entry(bin).or_default();
        contents.0 += weight;
        contents.1 += sum;
    }

    fn fit(&mut self, least_shift: u32) {
        while self.shift < least_shift || self.bins.len() > MOST_BINS {
            self.shift += 1;
            for (bin, contents) in mem::take(&mut self.bins) {
                self.put(bin >> 1, contents);
            }
        }
    }

    pub(crate) fn is_binned(&self) -> bool {
        self.shift > 0
    }

    /// Returns each value, or each bin's average, with its weight, lowest first.
    pub(crate) fn sorted(&self) -> Vec<(i64, f64)> {
        let point = |(&bin, &(weight, sum)): (&i64, &(W, W::Sum))| {
            let (weight, average) = weight.average(sum);
            (if self.is_binned() { average } else { bin + 1 }, weight)
        };
        let mut points: Vec<(i64, f64)> = self.bins.iter().map(point).collect();
        points.sort_unstable_by_key(|(value, _)| *value);
        points
    }
}
