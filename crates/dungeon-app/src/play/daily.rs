//! The one dungeon that everybody plays on a day.

use std::str::FromStr;

use tumbledown_dice::Seed;
use tumbledown_dungeon::{Difficulty, Dungeon};
use tumbledown_request::{Day, Failure, Host, InMemory, Result, UNWATCHED};

use crate::world::{Recipe, World, any_size};

/// What the seed of a daily dungeon has before its date.
const SEED_PREFIX: &str = "daily-";

/// Returns the dungeon of `day`: a normal one that needs no guess.
pub(super) fn world(day: Day) -> World {
    World {
        recipe: Recipe {
            difficulty: Some(Difficulty::Normal),
            no_guess: true,
            ..Recipe::default()
        },
        seed: Some(Seed::new(&format!("{SEED_PREFIX}{day}"))),
        level: None,
    }
}

/// Returns the day whose dungeon this is, so that a save has no need to say.
pub(super) fn day_of(dungeon: &Dungeon) -> Option<Day> {
    let seed = dungeon.seed()?;
    let day: Day = seed.as_str().strip_prefix(SEED_PREFIX)?.parse().ok()?;
    let daily = world(day).dungeon(any_size, &InMemory::new(seed.clone()), UNWATCHED);
    (daily.ok()? == *dungeon).then_some(day)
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
