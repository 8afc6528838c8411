//! Whether recorded rolls look like fair dice.
//!
//! ```
//! use tumbledown_craps::audit::{Audit, Verdict};
//!
//! // How often each total from 2 to 12 came, in 360 rolls.
//! let even = Audit::of_tally([10, 20, 30, 40, 50, 60, 50, 40, 30, 20, 10])?;
//! assert_eq!(even.verdict(), Verdict::Fair);
//! assert_eq!(even.sevens_ratio(), Some(6.0));
//!
//! let few_sevens = Audit::of_tally([10, 20, 30, 40, 65, 30, 65, 40, 30, 20, 10])?;
//! assert_eq!(few_sevens.verdict(), Verdict::Suspect);
//! # Ok::<(), tumbledown_craps::audit::AuditError>(())
//! ```

mod hands;
mod serial;
mod statistics;
mod test;
mod totals;

pub use hands::Hands;
pub use test::{Omission, Test};

use self::totals::{chance, place};
use crate::{Roll, Total};

/// The most rolls in an audit.
pub const MAX_ROLLS: u64 = 100_000_000;

/// The share of fair logs that the tests may call suspect between them. It is under the 5% that
/// is promised, because a chi-square test's p-value is only approximate.
const FALSE_ALARMS: f64 = 0.04;

/// The chance of a 7, and also of doubles.
const ONE_IN_SIX: f64 = 1.0 / 6.0;

/// Why there is no audit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum AuditError {
    /// There is nothing to count.
    #[error("there are no rolls")]
    NoRolls,
    /// There are more than [`MAX_ROLLS`].
    #[error("an audit takes up to the limit of 100,000,000 rolls")]
    TooManyRolls,
}

/// What all the tests come to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// No test found anything that fair dice would seldom do. That is no proof of fairness.
    Fair,
    /// A test found something. At most 5% of fair logs are called this.
    Suspect,
    /// There are too few rolls for any test.
    TooFew,
}

impl Verdict {
    /// Returns the name that scripts know this by, such as `too_few`. It never changes.
    pub const fn key(self) -> &'static str {
        match self {
            Self::Fair => "fair",
            Self::Suspect => "suspect",
            Self::TooFew => "too_few",
        }
    }
}

/// Counts of recorded rolls, and tests of them against fair dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Audit {
    /// By total, from 2.
    totals: [u64; 11],
    faces: Option<[u64; 6]>,
    hands: Option<Hands>,
    tests: [(Test, Result<f64, Omission>); 5],
}

impl Audit {
    /// Audits `rolls`, in the order thrown.
    ///
    /// # Errors
    ///
    /// Fails if there are none, or more than [`MAX_ROLLS`].
    pub fn of_rolls(rolls: &[Roll]) -> Result<Self, AuditError> {
        let (mut totals, mut faces, mut doubles, mut pairs) = ([0; 11], [0; 6], 0, 0);
        for roll in rolls {
            totals[place(roll.total())] += 1;
            if let Some([first, second]) = roll.dice() {
                faces[usize::from(first - 1)] += 1;
                faces[usize::from(second - 1)] += 1;
                doubles += u64::from(first == second);
                pairs += 1;
            }
        }
        let mut audit = Self::of_tally(totals)?;
        audit.hands = Hands::of(rolls);
        audit.tests[Test::Serial as usize].1 = serial::test(rolls);
        // A log that spells out only some rolls, such as the hard ways, is no sample of the faces.
        if pairs == audit.rolls() {
            let enough = |p| statistics::enough(pairs, ONE_IN_SIX).map(|()| p);
            audit.faces = Some(faces);
            audit.tests[Test::Faces as usize].1 = enough(statistics::fit(&faces, [ONE_IN_SIX; 6]));
            audit.tests[Test::Doubles as usize].1 =
                enough(statistics::binomial(doubles, pairs, ONE_IN_SIX));
        }
        Ok(audit)
    }

    /// Audits how often each total from 2 to 12 came.
    ///
    /// # Errors
    ///
    /// Fails if they add up to nothing, or to more than [`MAX_ROLLS`].
    pub fn of_tally(totals: [u64; 11]) -> Result<Self, AuditError> {
        let rolls = match totals.into_iter().fold(0, u64::saturating_add) {
            0 => return Err(AuditError::NoRolls),
            rolls @ ..=MAX_ROLLS => rolls,
            _ => return Err(AuditError::TooManyRolls),
        };
        let of_sevens = statistics::enough(rolls, ONE_IN_SIX)
            .map(|()| statistics::binomial(totals[place(Total::SEVEN)], rolls, ONE_IN_SIX));
        Ok(Self {
            totals,
            faces: None,
            hands: None,
            tests: [
                (Test::Totals, totals::test(&totals)),
                (Test::Sevens, of_sevens),
                (Test::Serial, Err(Omission::NoOrder)),
                (Test::Faces, Err(Omission::NoFaces)),
                (Test::Doubles, Err(Omission::NoFaces)),
            ],
        })
    }

    /// Returns how many rolls there are.
    pub fn rolls(&self) -> u64 {
        self.totals.iter().sum()
    }

    /// Returns how often `total` came.
    pub fn count(&self, total: Total) -> u64 {
        self.totals[place(total)]
    }

    /// Returns how often fair dice show `total` in as many rolls, on average.
    pub fn expected(&self, total: Total) -> f64 {
        self.rolls() as f64 * f64::from(total.ways()) / 36.0
    }

    /// Returns the least and the most that fair dice show `total` in 95% of logs this long.
    pub fn usual_counts(&self, total: Total) -> [u64; 2] {
        statistics::usual_range(self.rolls(), chance(total))
    }

    /// Returns how often each face from 1 to 6 came on either die, if every roll has both dice.
    pub fn faces(&self) -> Option<[u64; 6]> {
        self.faces
    }

    /// Returns the shooters' hands, if the rolls have an order and at least one hand ends.
    pub fn hands(&self) -> Option<&Hands> {
        self.hands.as_ref()
    }

    /// Returns the rolls for each 7, or `None` if no 7 came. Fair dice average 6.
    pub fn sevens_ratio(&self) -> Option<f64> {
        let sevens = self.count(Total::SEVEN);
        (sevens > 0).then(|| self.rolls() as f64 / sevens as f64)
    }

    /// Returns Clopper and Pearson's exact 95% interval on that ratio. With no 7, its upper end is
    /// infinite.
    pub fn sevens_ratio_ci95(&self) -> [f64; 2] {
        let [least, most] = statistics::interval(self.count(Total::SEVEN), self.rolls());
        [1.0 / most, 1.0 / least]
    }

    /// Returns every test, with its p-value or the reason that it was left out.
    pub fn tests(&self) -> impl Iterator<Item = (Test, Result<f64, Omission>)> + Clone + use<> {
        self.tests.into_iter()
    }

    /// Returns the p-value under which one test makes the log suspect. By Bonferroni's correction,
    /// the tests that were made share the allowance of false alarms equally.
    pub fn threshold(&self) -> f64 {
        FALSE_ALARMS / self.tests().filter(|(_, p)| p.is_ok()).count().max(1) as f64
    }

    /// Returns what all the tests come to.
    pub fn verdict(&self) -> Verdict {
        match self.tests().filter_map(|(_, p)| p.ok()).reduce(f64::min) {
            None => Verdict::TooFew,
            Some(least) if least < self.threshold() => Verdict::Suspect,
            Some(_) => Verdict::Fair,
        }
    }
}

/// Returns about how many rolls the test of sevens needs, alone and at the 5% level, to catch dice
/// with `ratio` rolls for each 7 four times in five. It is infinite for fair dice.
pub fn rolls_to_detect(ratio: f64) -> f64 {
    statistics::trials_to_tell(ONE_IN_SIX, 1.0 / ratio)
}
