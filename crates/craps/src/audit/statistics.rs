//! P-values and intervals, from the distributions of `statrs`.

use statrs::distribution::{Binomial, ChiSquared, ContinuousCDF, Discrete, Normal};

use super::test::Omission;

/// The usual rule for chi-square tests: every count is expected at least this often.
pub(super) const LEAST_EXPECTED: f64 = 5.0;

/// What a 95% interval leaves out at each end.
const TAIL: f64 = 0.025;

/// Checks that an event with the chance `rarest` is expected often enough in `rolls`.
pub(super) fn enough(rolls: u64, rarest: f64) -> Result<(), Omission> {
    let needed = (LEAST_EXPECTED / rarest).round() as u64;
    (rolls >= needed)
        .then_some(())
        .ok_or(Omission::NeedsRolls(needed))
}

/// Returns the p-value of Pearson's chi-square on `cells`, each a count and what was expected.
pub(super) fn chi_square(cells: impl Iterator<Item = (u64, f64)>, freedom: usize) -> f64 {
    let terms = cells.map(|(count, expected)| (count as f64 - expected).powi(2) / expected);
    let statistic = terms.sum();
    ChiSquared::new(freedom as f64).map_or(1.0, |distribution| distribution.sf(statistic))
}

/// Returns the p-value of `counts` of events that have these `chances`.
pub(super) fn fit(counts: &[u64], chances: impl IntoIterator<Item = f64>) -> f64 {
    let trials = counts.iter().sum::<u64>() as f64;
    let expected = chances.into_iter().map(|chance| chance * trials);
    chi_square(counts.iter().copied().zip(expected), counts.len() - 1)
}

/// Returns each count of successes that is not all but impossible, with its chance.
///
/// Tails are summed from these, since the `cdf` of `statrs` loses digits past 100,000 trials.
fn likely_counts(trials: u64, chance: f64) -> Vec<(u64, f64)> {
    let Ok(binomial) = Binomial::new(chance, trials) else {
        return Vec::new();
    };
    let mean = trials as f64 * chance;
    let reach = 8.0 * (mean * (1.0 - chance)).sqrt() + 20.0;
    let counts = (mean - reach) as u64..=trials.min((mean + reach) as u64);
    counts.map(|count| (count, binomial.pmf(count))).collect()
}

/// Returns the exact two-sided p-value: the chance of all the counts that are no likelier.
pub(super) fn binomial(successes: u64, trials: u64, chance: f64) -> f64 {
    let Ok(binomial) = Binomial::new(chance, trials) else {
        return 1.0;
    };
    // Counts that tie must not be parted by rounding.
    let seen = binomial.pmf(successes) * (1.0 + 1e-7);
    let tail = |counts: &mut dyn Iterator<Item = u64>| -> f64 {
        let terms = counts.map(|count| binomial.pmf(count));
        let terms = terms.skip_while(|&term| term > seen);
        terms.take_while(|&term| term > seen * 1e-15).sum()
    };
    let mode = ((trials + 1) as f64 * chance) as u64;
    (tail(&mut (0..=mode).rev()) + tail(&mut (mode + 1..=trials))).min(1.0)
}

/// Returns the counts that leave at most 2.5% of the chance beyond each.
pub(super) fn usual_range(trials: u64, chance: f64) -> [u64; 2] {
    let counts = likely_counts(trials, chance);
    let first_past = |share: f64| {
        let mut sum = 0.0;
        let found = counts.iter().find(|(_, chance)| {
            sum += chance;
            sum >= share
        });
        found.map_or(trials, |&(count, _)| count)
    };
    [first_past(TAIL), first_past(1.0 - TAIL)]
}

/// Returns Clopper and Pearson's 95% interval on the chance of a success.
pub(super) fn interval(successes: u64, trials: u64) -> [f64; 2] {
    // The least chance at which as many successes or more would not be a surprise.
    let least = |successes: u64| {
        let (mut low, mut high) = (0.0, successes as f64 / trials as f64);
        while high - low > 1e-10 * high {
            let middle = f64::midpoint(low, high);
            let counts = likely_counts(trials, middle).into_iter();
            let as_many = counts.filter(|&(count, _)| count >= successes);
            match as_many.map(|(_, chance)| chance).sum::<f64>() < TAIL {
                true => low = middle,
                false => high = middle,
            }
        }
        high
    };
    [least(successes), 1.0 - least(trials - successes)]
}

/// Returns the trials after which a two-sided test at 5% tells the chance `actual` from `supposed`
/// four times in five, by the normal approximation.
pub(super) fn trials_to_tell(supposed: f64, actual: f64) -> f64 {
    let spread = |chance: f64, share: f64| {
        Normal::standard().inverse_cdf(share) * (chance * (1.0 - chance)).sqrt()
    };
    ((spread(supposed, 1.0 - TAIL) + spread(actual, 0.8)) / (actual - supposed)).powi(2)
}
