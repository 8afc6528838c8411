//! Which dungeon is meant: a recipe or a grade of puzzle with a seed, a day, or a level file.

use std::ffi::{OsStr, OsString};

use tumbledown_dice::Seed;
use tumbledown_dungeon::{Dungeon, Error, Grade, Grid, MAX_LEVEL_LOCATIONS};
use tumbledown_request::{
    Flag, Host, MIB, Progress, Request, Result, Wanted, input, save, save::Resumable,
};

use super::{
    daily::{self, Daily},
    recipe::Recipe,
};
use crate::{explain, play::AdventureGame};

/// Which dungeon is meant. The default is a plain 6 x 8 one from a new seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    /// How to generate it.
    pub recipe: Recipe,
    /// One is drawn, if this is `None`.
    pub seed: Option<Seed>,
    /// The name of a level file or a save to take it from instead.
    pub level: Option<OsString>,
    /// The grade of a puzzle to make instead.
    pub puzzle: Option<Grade>,
    /// The day whose puzzle to make instead.
    pub daily: Option<Daily>,
}

impl Request for World {
    fn flags() -> Vec<Flag<Self>> {
        let seed = Flag::optional(
            "seed",
            "S",
            "Any text; the same seed makes the same dungeon [default: drawn at random, and shown]",
            input::seed,
            |world: &mut Self| &mut world.seed,
        );
        let level = Flag::file(
            "level",
            "FILE.json",
            "Use a level file, or the dungeon of a save; --seed then changes only luck in play",
            |world: &mut Self| &mut world.level,
        );
        let puzzle = Flag::choice(
            "puzzle",
            "GRADE",
            "Make a small cave that takes about five minutes of reasoning, and no guess",
            [
                (Grade::One, "1", "Put two clues together"),
                (
                    Grade::Two,
                    "2",
                    "Count hazards, know tunnels, and shoot past a cave",
                ),
                (
                    Grade::Three,
                    "3",
                    "Suppose a hazard, and meet a contradiction",
                ),
            ],
            |world: &mut Self, grade| world.puzzle = Some(grade),
        );
        let daily = Flag::optional(
            "daily",
            "DATE",
            "Everyone's puzzle for today (UTC), or for a date such as 2026-03-14",
            str::parse,
            |world: &mut Self| &mut world.daily,
        );
        let recipe_or = |others: &'static [_]| [&Recipe::names(), others].concat();
        Recipe::flags_within(|world: &mut Self| &mut world.recipe)
            .chain([
                seed,
                level.conflicting_with(Recipe::names()),
                puzzle.conflicting_with(recipe_or(&["level"])),
                (daily.implying(Daily::TODAY))
                    .conflicting_with(recipe_or(&["seed", "level", "puzzle"])),
            ])
            .map(|flag| flag.under("The dungeon"))
            .collect()
    }
}

impl World {
    /// Returns whether anything at all was chosen, be it only the seed.
    pub fn is_given(&self) -> bool {
        *self != Self::default()
    }

    /// Returns whether the dungeon's seed will be one that the user has not seen.
    pub fn draws_seed(&self) -> bool {
        self.seed.is_none() && self.level.is_none() && self.daily.is_none()
    }

    /// Loads or generates the dungeon. `admit` can refuse its size, before any generating.
    pub fn dungeon(
        &self,
        admit: impl Fn(Grid) -> Result,
        host: &dyn Host,
        progress: Progress<'_>,
    ) -> Result<Dungeon> {
        if let Some(name) = &self.level {
            let mut dungeon = load(name, host)?;
            admit(dungeon.grid())?;
            if let Some(seed) = &self.seed {
                dungeon.set_seed(seed);
            }
            return Ok(dungeon);
        }
        let day = self.daily.map(|daily| daily.day(host)).transpose()?;
        if let Some(grade) = day.map(daily::grade).or(self.puzzle) {
            let seed = host.seed(day.map(daily::seed).as_ref().or(self.seed.as_ref()))?;
            let puzzle = Dungeon::puzzle(grade, seed).map_err(explain::dungeon::failure)?;
            return admit(puzzle.grid()).map(|()| puzzle);
        }
        let (grid, builder) = self.recipe.builder(host)?;
        admit(grid)?;
        let seed = host.seed(self.seed.as_ref())?;
        let generated = builder.generate_with_progress(&seed, progress);
        generated
            .map_err(|error| explain::dungeon::explain(error, self.draws_seed().then_some(&seed)))
    }
}

/// Admits every dungeon.
pub fn any_size(_: Grid) -> Result {
    Ok(())
}

/// Admits a dungeon that is small enough to be written out location by location.
pub fn level_sized(grid: Grid) -> Result {
    if grid.locations() <= MAX_LEVEL_LOCATIONS {
        return Ok(());
    }
    let failure = explain::dungeon::failure(Error::TooLarge {
        rows: grid.rows(),
        cols: grid.cols(),
        most: MAX_LEVEL_LOCATIONS,
    });
    Err(failure
        .with_hint("use fewer --rows or --cols; only `generate` and `play` take larger dungeons"))
}

/// Turns comments and trailing commas into spaces, so that any mistake keeps its line and column.
pub(crate) fn without_comments(mut text: String) -> String {
    let line_ends = Vec::from_iter(text.match_indices('\n').map(|(place, _)| place));
    // Whatever it cannot make out is left for the reader of JSON to name.
    let _ = json_strip_comments::strip(&mut text);
    line_ends
        .into_iter()
        .for_each(|place| text.replace_range(place..=place, "\n"));
    text
}

fn load(name: &OsStr, host: &dyn Host) -> Result<Dungeon> {
    let mut text = host.text(Wanted {
        name,
        what: "level",
        // Room for the largest level with something in every location.
        most_bytes: 2_048 * MIB,
    })?;
    let name = name.to_string_lossy();
    let mut loaded = Dungeon::from_json(&text);
    if matches!(loaded, Err(Error::NotALevel(_))) {
        text = without_comments(text);
        loaded = Dungeon::from_json(&text);
    }
    match loaded {
        Err(Error::NotALevel(_)) if save::game_of(&text, &name).is_ok() => {
            AdventureGame::resume(&text, &name).map(|saved| saved.dungeon)
        }
        loaded => loaded.map_err(|error| explain::dungeon::explain_level(&error, &name)),
    }
}
