//! The least of any run of numbers, in two look-ups.

pub(super) struct Minima {
    /// By power of two and by start: the least of that many.
    levels: Vec<Vec<f64>>,
}

impl Minima {
    pub(super) fn new(numbers: Vec<f64>) -> Self {
        let (count, mut levels) = (numbers.len(), vec![numbers]);
        for level in 0..count.ilog2() as usize {
            let halves = levels[level].iter().zip(&levels[level][1 << level..]);
            levels.push(halves.map(|(&one, &other)| lesser(one, other)).collect());
        }
        Self { levels }
    }

    /// Returns the least of each half of the run from `first` to `last`, followed by the same for
    /// each run that starts one later. The halves may overlap.
    #[inline(always)]
    pub(super) fn halves(&self, first: usize, last: usize) -> [&[f64]; 2] {
        let level = (last + 1 - first).ilog2();
        let runs = &self.levels[level as usize];
        [&runs[first..], &runs[last + 1 - (1 << level)..]]
    }

    #[inline(always)]
    pub(super) fn least(&self, first: usize, last: usize) -> f64 {
        let [lower, upper] = self.halves(first, last);
        lesser(lower[0], upper[0])
    }
}

/// Is `f64::min` in one instruction, since no number here is NaN.
#[inline]
fn lesser(one: f64, other: f64) -> f64 {
    if one < other { one } else { other }
}
