//! Whether each total comes as often as it should.

use tumbledown_dice::Seed;

use super::{statistics, test::Omission};
use crate::Total;

/// A short log is set beside at most this many fair ones, so its least p-value is 1 in 20,000.
const MOST_FAIR_LOGS: u32 = 19_999;

/// Once this many fair logs have strayed as far, the p-value is known to about 3% of itself.
const ENOUGH_STRAYS: u32 = 1_000;

/// Returns where `total` stands among the counts of the totals from 2 to 12.
pub(super) fn place(total: Total) -> usize {
    usize::from(total.get() - 2)
}

/// Returns the chance that fair dice show `total`.
pub(super) fn chance(total: Total) -> f64 {
    f64::from(total.ways()) / 36.0
}

/// Returns the p-value of Pearson's statistic on the `counts` of the totals.
pub(super) fn test(counts: &[u64; 11]) -> Result<f64, Omission> {
    let rolls = counts.iter().sum();
    statistics::enough(rolls, chance(Total::SEVEN))?;
    // The chi-square distribution holds only once the 2 and the 12 are expected often enough.
    Ok(match statistics::enough(rolls, 1.0 / 36.0) {
        Ok(()) => statistics::fit(counts, Total::all().map(chance)),
        Err(_) => among_fair_logs(counts, rolls),
    })
}

/// Returns the share of fair logs of as many `rolls` that stray as far as `counts`, by Besag and
/// Clifford's sequential test. The seed is fixed, so that a log always gets the same answer.
fn among_fair_logs(counts: &[u64; 11], rolls: u64) -> f64 {
    let ways = |total: Total| (0..total.ways()).map(move |_| place(total));
    let throws = Vec::from_iter(Total::all().flat_map(ways));
    let mut stream = Seed::from(0).stream("audit of totals");
    let (seen, mut strays) = (straying(counts), 0);
    for logs in 1..=MOST_FAIR_LOGS {
        let mut fair = [0; 11];
        for _ in 0..rolls {
            fair[throws[stream.up_to(35) as usize]] += 1;
        }
        strays += u32::from(straying(&fair) >= seen);
        if strays == ENOUGH_STRAYS {
            return f64::from(strays) / f64::from(logs);
        }
    }
    f64::from(strays + 1) / f64::from(MOST_FAIR_LOGS + 1)
}

/// Ranks logs of one length as Pearson's statistic does, but in whole numbers, so that rounding
/// cannot part two that tie. Every total's ways divide 60.
fn straying(counts: &[u64; 11]) -> u64 {
    let term = |total: Total| counts[place(total)].pow(2) * u64::from(60 / total.ways());
    Total::all().map(term).sum()
}
