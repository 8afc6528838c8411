//! The one dungeon that everybody plays on a day.

use std::str::FromStr;

use tumbledown_dice::Seed;
use tumbledown_dungeon::{Difficulty, Dungeon};
use tumbledown_request::{Day, Failure, Host, InMemory, Result};

use crate::world::Recipe;

/// What the seed of a daily dungeon has before its date.
const SEED_PREFIX: &str = "daily-";

/// Returns the recipe of every day: a normal dungeon that needs no guess.
pub(super) fn recipe() -> Recipe {
    Recipe {
        difficulty: Some(Difficulty::Normal),
        no_guess: true,
        ..Recipe::default()
    }
}

pub(super) fn seed(day: Day) -> Seed {
    Seed::new(&format!("{SEED_PREFIX}{day}"))
}

/// Returns the day whose dungeon this is, so that a save has no need to say.
pub(super) fn day_of(dungeon: &Dungeon) -> Option<Day> {
    let day: Day = dungeon
        .seed()?
        .as_str()
        .strip_prefix(SEED_PREFIX)?
        .parse()
        .ok()?;
    let (_, builder) = recipe().builder(&InMemory::new(seed(day))).ok()?;
    (builder.generate(seed(day)).ok()? == *dungeon).then_some(day)
}

/// Which day's dungeon is asked for.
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
