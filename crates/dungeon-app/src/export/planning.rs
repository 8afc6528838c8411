//! The flags of a floor plan, and making one.

use std::ffi::OsString;

use tumbledown_dungeon::{Dungeon, Error, Grid, Seed};
use tumbledown_maps::{Export, MapSize, Subject};
use tumbledown_plans::{
    CORRIDOR_WIDTHS, Layout, MAX_FLOORS, MAX_LOCATIONS, Party, Plan, Planner, ROOMS,
};
use tumbledown_request::{Failure, Flag, Host, InMemory, Progress, Request, Result, numbers};

use crate::{
    explain, plan_file, themes,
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

    pub(super) fn plan(&self) -> Option<&Plan> {
        match self {
            Self::Dungeon(_) => None,
            Self::Plan(plan) => Some(plan),
        }
    }

    /// Returns the dungeon, or that of the top floor. An adventure has none.
    pub(super) fn dungeon(&self) -> Option<&Dungeon> {
        match self {
            Self::Dungeon(dungeon) => Some(dungeon),
            Self::Plan(plan) => plan.floors()[0].dungeon(),
        }
    }
}

/// What `--level` names, which is read once, since it may be a pipe.
pub(super) enum Opened {
    Nothing,
    Plan(Box<Plan>),
    /// A host with the level, or the save, and no other file.
    Level(InMemory),
}

/// Whether the dungeon is laid out on squares, and how.
#[derive(Clone, Debug, Default)]
pub(super) struct Planning {
    layout: Option<Layout>,
    rooms: Option<usize>,
    party: Option<Party>,
    corridor: Option<u32>,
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
            "Lay it out on five-foot squares, with a room for each cave, or in this style with --rooms",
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
        let of_a_grid = Recipe::names()
            .into_iter()
            .filter(|&name| name != "interconnectivity");
        let details = [
            Flag::optional(
                "rooms",
                "N",
                "Design and stock an adventure with this many rooms on each floor, in place of a grid; --interconnectivity is then a sixth of them unless given",
                numbers::count(*ROOMS.start() as u64..=*ROOMS.end() as u64),
                |planning: &mut Self| &mut planning.rooms,
            )
            .conflicting_with(of_a_grid.chain(["level", "puzzle", "daily"])),
            Flag::optional(
                "party",
                "4x3",
                "Stock it for so many characters (1 to 8) of a level (1 to 20), 5E compatible [default: for any game]",
                |typed| typed.parse().map_err(Failure::wrong),
                |planning: &mut Self| &mut planning.party,
            ),
            Flag::optional(
                "corridor",
                "N",
                "The squares across a corridor [default: 1]",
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
        let flags = [plan].into_iter().chain(details).chain([title]);
        flags.map(|flag| flag.under("The floor plan")).collect()
    }
}

impl Planning {
    /// Returns the style of the plan that the flags ask for, if they ask for one.
    pub(super) fn layout(&self) -> Option<Layout> {
        self.layout.or(self.rooms.map(|_| Layout::Rooms))
    }

    /// Returns the rooms that the flags ask for, on all the floors together.
    pub(super) fn rooms(&self) -> Option<usize> {
        Some(self.rooms? * self.floors(&Opened::Nothing) as usize)
    }

    pub(super) fn floors(&self, opened: &Opened) -> u32 {
        match opened {
            Opened::Plan(plan) => plan.floors().len() as u32,
            _ => self.floors.unwrap_or(1),
        }
    }

    /// Reads any `--level`, and refuses the flags that could do nothing.
    pub(super) fn open(&self, world: &World, host: &dyn Host) -> Result<Opened> {
        let details = [
            ("party", self.party.is_some()),
            ("corridor", self.corridor.is_some()),
            ("secret-doors", self.secret_doors.is_some()),
            ("locks", self.locks.is_some()),
            ("floors", self.floors.is_some()),
            ("theme", self.theme.is_some()),
        ];
        let detail = details
            .into_iter()
            .find_map(|(flag, is_given)| is_given.then_some(flag));
        let mut opened = Opened::Nothing;
        if let Some(name) = &world.level {
            let text = host.text(plan_file::wanted(name, "level"))?;
            if Plan::is_json(&text) {
                let plan = plan_file::open(&text, name)?;
                let restyled = self
                    .layout
                    .filter(|&layout| layout != plan.layout())
                    .map(|_| "plan");
                return match detail.or(restyled).or(world.seed.as_ref().map(|_| "seed")) {
                    Some(flag) => Err(Failure::wrong(format!(
                        "--{flag} cannot change the finished plan in {}",
                        name.display()
                    ))
                    .with_hint("leave it out, or use `dungeon edit`")),
                    None => Ok(Opened::Plan(Box::new(plan))),
                };
            }
            opened = Opened::Level(InMemory::new(0.into()).with_file(name, text));
        }
        match detail.filter(|_| self.layout().is_none()) {
            Some(flag) => Err(Failure::wrong(format!("--{flag} needs --plan or --rooms"))),
            None => Ok(opened),
        }
    }

    /// Loads or generates the dungeon and makes any plan, unless that is too large for an export.
    pub(super) fn dig(
        &self,
        world: &World,
        opened: Opened,
        exports: &[&Export],
        host: &dyn Host,
        progress: Progress<'_>,
    ) -> Result<Dug> {
        let admit = |size: MapSize| {
            let checked = exports.iter().try_for_each(|export| export.check(size));
            checked.map_err(explain::maps::explain)
        };
        let planner = self
            .layout()
            .map(|layout| self.planner(layout, host))
            .transpose()?;
        let (host, plan): (&dyn Host, _) = match opened {
            Opened::Nothing => (host, None),
            Opened::Level(ref host) => (host, None),
            Opened::Plan(mut plan) => {
                self.title.iter().for_each(|title| plan.set_title(title));
                (host, Some(Ok(*plan)))
            }
        };
        if let Some(plan) = plan.or_else(|| Some(self.plan(planner?, world, host, progress))) {
            let plan = plan?;
            return admit((&plan).into()).map(|()| Dug::Plan(plan));
        }
        let mut dungeon = world.dungeon(|grid| admit(grid.into()), host, progress)?;
        self.title.iter().for_each(|title| dungeon.set_title(title));
        Ok(Dug::Dungeon(dungeon))
    }

    /// Designs an adventure, or else makes the dungeon of each floor and lays them out.
    fn plan(
        &self,
        planner: Planner,
        world: &World,
        host: &dyn Host,
        progress: Progress<'_>,
    ) -> Result<Plan> {
        let floors = self.floors(&Opened::Nothing);
        if let Some(rooms) = self.rooms {
            let loops = world
                .recipe
                .interconnectivity
                .map(|loops| usize::try_from(loops).unwrap_or(usize::MAX));
            let (planner, seed) = (
                loops.into_iter().fold(planner, Planner::loops),
                host.seed(world.seed.as_ref())?,
            );
            let plan = planner.adventure(rooms, floors as usize, &seed);
            return plan.map_err(|error| {
                explain::plans::explain(error, world.draws_seed().then_some(&seed))
            });
        }
        if (world.puzzle.is_some() || world.daily.is_some()) && floors > 1 {
            return Err(
                Failure::wrong("a puzzle is one floor, so --floors cannot add to it")
                    .with_hint("leave out --floors"),
            );
        }
        if world.level.is_some() && floors > 1 {
            return Err(
                Failure::wrong("a level is one floor, so --floors cannot add to it")
                    .with_hint("leave out --floors or --level"),
            );
        }
        let admit = |grid: Grid| {
            planner
                .check(grid, floors as usize)
                .map_err(|error| explain::plans::explain(error, None))
        };
        let mut dungeons = vec![world.dungeon(admit, host, progress)?];
        let seed = dungeons[0].seed().cloned();
        for (number, seed) in (2..=floors).zip(seed.iter().cycle()) {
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
        let planner = self.party.into_iter().fold(planner, Planner::party);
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
