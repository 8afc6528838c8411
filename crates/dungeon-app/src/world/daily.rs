//! The one puzzle that everybody plays on a day.

use std::str::FromStr;

use tumbledown_dice::Seed;
use tumbledown_dungeon::{Difficulty, Dungeon, Grade};
use tumbledown_request::{Day, Failure, Host, Result};

/// What the seed of a daily puzzle has before its date.
const SEED_PREFIX: &str = "daily-";

pub(super) fn seed(day: Day) -> Seed {
    Seed::new(&format!("{SEED_PREFIX}{day}"))
}

/// Returns the grade of a day's puzzle, which rises through the week.
pub(super) fn grade(day: Day) -> Grade {
    // The days are numbered from a Monday.
    match day.number().rem_euclid(7) {
        0 | 1 => Grade::One,
        2..=4 => Grade::Two,
        _ => Grade::Three,
    }
}

/// Returns the day whose game a generated `dungeon` is, so that a save has no need to say.
pub(crate) fn day_of(dungeon: &Dungeon) -> Option<Day> {
    let date = dungeon.seed()?.as_str().strip_prefix(SEED_PREFIX)?;
    let day = date
        .parse()
        .ok()
        .filter(|&day| dungeon.seed() == Some(&seed(day)))?;
    let is_the_days = match dungeon.grade() {
        Some(its_grade) => its_grade == grade(day),
        // Saves of the first release hold its daily, which was a normal no-guess dungeon.
        None => {
            let (rows, cols) = Difficulty::Normal.size();
            let builder = Dungeon::builder(rows, cols).difficulty(Difficulty::Normal);
            builder.no_guess(true).generate(seed(day)).ok()? == *dungeon
        }
    };
    is_the_days.then_some(day)
}

/// Which day's puzzle is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Daily {
    /// That of the day which the host says it is.
    Today,
    /// That of a given day.
    On(Day),
}

impl Daily {
    pub(super) const TODAY: &str = "today";

    pub(super) fn day(self, host: &dyn Host) -> Result<Day> {
        match self {
            Self::On(day) => Ok(day),
            Self::Today => host.today().ok_or_else(|| {
                Failure::unmet("today's date is not known")
                    .with_hint("give one, as in --daily=2026-03-14")
            }),
        }
    }
}

impl FromStr for Daily {
    type Err = Failure;

    fn from_str(typed: &str) -> Result<Self> {
        match typed.eq_ignore_ascii_case(Self::TODAY) {
            true => Ok(Self::Today),
            false => typed.parse().map(Self::On),
        }
    }
}
