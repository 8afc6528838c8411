//! The flags of a floor plan, and making one.

use std::ffi::OsString;

use tumbledown_dungeon::{Dungeon, Error, Grid, Seed};
use tumbledown_maps::{Export, MapSize, Subject};
use tumbledown_plans::{CORRIDOR_WIDTHS, Layout, MAX_FLOORS, MAX_LOCATIONS, Plan, Planner};
use tumbledown_request::{Failure, Flag, Host, Progress, Request, Result, numbers};

use crate::{
    explain, themes,
    world::{Recipe, World},
};

/// The seeds that a lower floor may try, when its stairs leave no cave far enough for its end.
const MOST_TRIES: u32 = 20;

/// What is exported.
#[derive(Debug)]
pub(super) enum Dug {
    Dungeon(Dungeon),
    Plan(Plan),
}

impl Dug {
    pub(super) fn subject(&self) -> Subject<'_> {
        match self {
            Self::Dungeon(dungeon) => dungeon.into(),
            Self::Plan(plan) => plan.into(),
        }
    }

    /// Returns the dungeon, or that of the top floor.
    pub(super) fn dungeon(&self) -> &Dungeon {
        match self {
            Self::Dungeon(dungeon) => dungeon,
            Self::Plan(plan) => plan.floors()[0]
                .dungeon()
                .expect("a plan's own floors have their levels"),
        }
    }
}

/// Whether the dungeon is laid out on squares, and how.
#[derive(Clone, Debug, Default)]
pub(super) struct Planning {
    pub(super) layout: Option<Layout>,
    pub(super) corridor: Option<u32>,
    secret_doors: Option<usize>,
    locks: Option<usize>,
    floors: Option<u32>,
    theme: Option<OsString>,
    pub(super) title: Option<String>,
}

impl Request for Planning {
    fn flags() -> Vec<Flag<Self>> {
        let doors = |name, help, field| {
            Flag::<Self>::optional(
                name,
                "N",
                help,
                numbers::count(0..=2 * MAX_LOCATIONS),
                field,
            )
        };
        let plan = Flag::choice(
            "plan",
            "STYLE",
            "Lay it out on five-foot squares, with a room for each cave",
            [
                (
                    Layout::Rooms,
                    "rooms",
                    "Built: closets to great halls, with doors",
                ),
                (
                    Layout::Caverns,
                    "caverns",
                    "Natural: ragged chambers and wandering passages",
                ),
                (Layout::Mixed, "mixed", "Regions of each"),
                (Layout::Maze, "maze", "Walls and corridors"),
            ],
            |planning: &mut Self, layout| planning.layout = Some(layout),
        );
        let details = [
            Flag::optional(
                "corridor",
                "N",
                "The squares across a corridor of --plan maze [default: 1]",
                numbers::count(1..=(*CORRIDOR_WIDTHS.end()).into()),
                |planning: &mut Self| &mut planning.corridor,
            ),
            doors(
                "secret-doors",
                "Secret doors on each floor; the way to the end needs none [default: 0]",
                |planning| &mut planning.secret_doors,
            ),
            doors(
                "locks",
                "Locked doors on each floor's way to the end, each with its key before it [default: 0]",
                |planning| &mut planning.locks,
            ),
            Flag::optional(
                "floors",
                "N",
                "Floors, joined by stairs [default: 1]",
                numbers::count(1..=MAX_FLOORS.into()),
                |planning: &mut Self| &mut planning.floors,
            ),
            Flag::file(
                "theme",
                "THEME",
                "The words and furniture: stronghold, crypt, mine, or a .toml file [default: stronghold]",
                |planning: &mut Self| &mut planning.theme,
            ),
        ];
        let title = Flag::optional(
            "title",
            "TEXT",
            "The title [default: the level's, or one from the theme]",
            |typed| Ok(typed.to_owned()),
            |planning: &mut Self| &mut planning.title,
        );
        let flags = [plan]
            .into_iter()
            .chain(details.map(|flag| flag.requiring("plan")))
            .chain([title]);
        flags.map(|flag| flag.under("The floor plan")).collect()
    }
}

impl Planning {
    pub(super) fn floors(&self) -> u32 {
        self.floors.unwrap_or(1)
    }

    /// Loads or generates the dungeon and makes any plan, unless that is too large for an export.
    pub(super) fn dig(
        &self,
        world: &World,
        exports: &[&Export],
        host: &dyn Host,
        progress: Progress<'_>,
    ) -> Result<Dug> {
        let admit = |size: MapSize| {
            let checked = exports.iter().try_for_each(|export| export.check(size));
            checked.map_err(explain::maps::explain)
        };
        if let Some(layout) = self.layout {
            let plan = self.plan(layout, world, host, progress)?;
            return admit((&plan).into()).map(|()| Dug::Plan(plan));
        }
        let mut dungeon = world.dungeon(|grid| admit(grid.into()), host, progress)?;
        self.title.iter().for_each(|title| dungeon.set_title(title));
        Ok(Dug::Dungeon(dungeon))
    }

    /// Makes the dungeon of each floor, and lays them out.
    fn plan(
        &self,
        layout: Layout,
        world: &World,
        host: &dyn Host,
        progress: Progress<'_>,
    ) -> Result<Plan> {
        let planner = self.planner(layout, host)?;
        if world.level.is_some() && self.floors() > 1 {
            return Err(
                Failure::wrong("a level is one floor, so --floors cannot add to it")
                    .with_hint("leave out --floors or --level"),
            );
        }
        let admit = |grid: Grid| {
            planner
                .check(grid, self.floors() as usize)
                .map_err(|error| explain::plans::explain(error, None))
        };
        let mut dungeons = vec![world.dungeon(admit, host, progress)?];
        let seed = dungeons[0].seed().cloned();
        for (number, seed) in (2..=self.floors()).zip(seed.iter().cycle()) {
            let recipe = Recipe {
                start: dungeons.last().map(Dungeon::end),
                end: None,
                ..world.recipe.clone()
            };
            dungeons.push(floor_below(&recipe, seed, number, host, progress)?);
        }
        let unseen = seed.filter(|_| world.draws_seed());
        planner
            .plan_floors(&dungeons)
            .map_err(|error| explain::plans::explain(error, unseen.as_ref()))
    }

    fn planner(&self, layout: Layout, host: &dyn Host) -> Result<Planner> {
        let planner = Planner::new(layout)
            .corridor(self.corridor.unwrap_or(1))
            .secret_doors(self.secret_doors.unwrap_or(0))
            .locks(self.locks.unwrap_or(0));
        let theme = self
            .theme
            .as_deref()
            .map(|name| themes::load(name, host))
            .transpose()?;
        let planner = theme.into_iter().fold(planner, Planner::theme);
        Ok(self.title.iter().fold(planner, Planner::title))
    }
}

/// Generates floor `number`, from a seed made of the plan's own.
fn floor_below(
    recipe: &Recipe,
    seed: &Seed,
    number: u32,
    host: &dyn Host,
    progress: Progress<'_>,
) -> Result<Dungeon> {
    let (_, builder) = recipe.builder(host)?;
    let mut generated =
        builder.generate_with_progress(format!("{seed}/{number}").as_str(), progress);
    for attempt in 2..=MOST_TRIES {
        if matches!(
            generated,
            Err(Error::PinTooClose { .. } | Error::TooManyHazards { .. })
        ) {
            generated = builder
                .generate_with_progress(format!("{seed}/{number}/{attempt}").as_str(), progress);
        }
    }
    generated.map_err(|error| match error {
        Error::PinTooClose { .. } | Error::InTunnel { .. } | Error::TooManyHazards { .. } => {
            Failure::wrong(format!(
                "with --seed {seed}, floor {number} cannot be made: {error}"
            ))
            .with_hint(format!(
                "use --floors {}, another --seed, or a larger grid",
                number - 1
            ))
        }
        _ => explain::dungeon::failure(error),
    })
}
