//! The settings of a plan, and the order in which a floor is made.

use tumbledown_dice::{Seed, Stream};
use tumbledown_dungeon::{Dungeon, Grid};
use tumbledown_encounters::Party;

use crate::{
    barriers::{Entrance, RoomRoutes},
    chance::seed_of_walls,
    design::{self, Brief},
    error::Error,
    floor::Floor,
    layout::Layout,
    limits::{CORRIDOR_WIDTHS, MAX_FLOORS, MAX_LOCATIONS, ROOMS},
    network::RoomGraph,
    plan::{Plan, stack},
    square::{Spot, Square},
    stocking::{ENTRANCE, Stocker},
    theme::{Quest, Tables, Theme},
    things::Unknown,
};

/// The settings from which a [`Plan`] is made.
#[derive(Clone, Debug)]
#[must_use]
pub struct Planner {
    layout: Layout,
    corridor: u32,
    secret_doors: usize,
    locks: usize,
    loops: Option<usize>,
    party: Option<Party>,
    theme: Option<Theme>,
    title: Option<String>,
}

impl Planner {
    /// Starts the settings for a plan with no secret doors or locks, in the default theme.
    pub fn new(layout: Layout) -> Self {
        Self {
            layout,
            corridor: 1,
            secret_doors: 0,
            locks: 0,
            loops: None,
            party: None,
            theme: None,
            title: None,
        }
    }

    /// Sets the width of the corridors, within [`CORRIDOR_WIDTHS`]. The default is 1. Wider ones have
    /// no doors but locked and secret ones.
    pub fn corridor(mut self, squares: u32) -> Self {
        self.corridor = squares;
        self
    }

    /// Sets the secret doors on each floor. The way to the end and to each key never needs one.
    pub fn secret_doors(mut self, count: usize) -> Self {
        self.secret_doors = count;
        self
    }

    /// Sets the locked doors on each floor. Each bars the way to the end, and has its key before it,
    /// where it can be fetched without entering a pit.
    pub fn locks(mut self, count: usize) -> Self {
        self.locks = count;
        self
    }

    /// Sets the loops on each floor of an [adventure](Self::adventure). The default is a sixth of its rooms.
    pub fn loops(mut self, count: usize) -> Self {
        self.loops = Some(count);
        self
    }

    /// Stocks the plan for a party of the fifth edition, with encounters, DCs and magic items.
    pub fn party(mut self, party: Party) -> Self {
        self.party = Some(party);
        self
    }

    /// Sets the words and the furniture. Only a theme's roles ever move a square.
    pub fn theme(mut self, theme: Theme) -> Self {
        self.theme = Some(theme);
        self
    }

    /// Sets the title, in place of the level's or the theme's.
    pub fn title(mut self, title: impl Into<String>) -> Self {
        self.title = Some(title.into());
        self
    }

    /// Finds out at once, before any dungeon is generated, whether `floors` on `grid` are too many.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Corridor`], [`Error::Floors`] or [`Error::TooLarge`].
    pub fn check(&self, grid: Grid, floors: usize) -> Result<(), Error> {
        self.check_settings(floors)?;
        // Wide corridors enlarge everything but a maze.
        let enlargement = if self.layout == Layout::Maze {
            1
        } else {
            self.corridor.pow(2)
        };
        let each = grid.locations() * u64::from(enlargement);
        match each * floors as u64 {
            locations if locations > MAX_LOCATIONS => Err(Error::TooLarge {
                locations,
                floors: (MAX_LOCATIONS / each) as u32,
            }),
            _ => Ok(()),
        }
    }

    fn check_settings(&self, floors: usize) -> Result<(), Error> {
        if !CORRIDOR_WIDTHS.contains(&self.corridor) {
            return Err(Error::Corridor(self.corridor));
        }
        if !(1..=MAX_FLOORS as usize).contains(&floors) {
            return Err(Error::Floors(floors));
        }
        Ok(())
    }

    /// Designs and stocks an adventure of so many `floors`, with exactly so many `rooms` on each.
    ///
    /// # Errors
    ///
    /// Returns [`Error::TooFewRooms`] or [`Error::NoLayout`] if the locks, secret doors, loops and
    /// roles do not fit, [`Error::ThemeRule`] if the theme's spawns have nowhere to lie, and
    /// [`Error::Rooms`], [`Error::Floors`], [`Error::Corridor`] or [`Error::MazeOfRooms`] for a
    /// setting that is out of range.
    pub fn adventure(
        &self,
        rooms: usize,
        floors: usize,
        seed: impl Into<Seed>,
    ) -> Result<Plan, Error> {
        self.check_settings(floors)?;
        if !ROOMS.contains(&rooms) {
            return Err(Error::Rooms(rooms));
        }
        if self.layout == Layout::Maze {
            return Err(Error::MazeOfRooms);
        }
        let seed = seed.into();
        let (mut plan, tables, quest) = self.begin(&mut seed.stream("adventure words"), None);
        let brief = Brief {
            layout: self.layout,
            rooms,
            floors,
            loops: self.loops.unwrap_or(rooms / 6),
            locks: self.locks,
            secret_doors: self.secret_doors,
            corridor: self.corridor as i32,
            roles: &tables.roles,
        };
        let mut stocker = Stocker::new(&tables, self.party, seed.stream("adventure rooms"));
        let mut shells = design::floors(&brief, &seed)?;
        // The rooms come first, so that neither the party nor a secret changes what players see.
        shells
            .iter_mut()
            .for_each(|shell| stocker.describe_all(&mut shell.floor, &quest));
        stocker.stream = seed.stream("adventure things");
        for (mut shell, number) in shells.into_iter().zip(1..) {
            let floor = &mut shell.floor;
            for lock in shell.locks {
                let holder = floor
                    .room_index(lock.holder)
                    .expect("a key is given to a room");
                stocker.add_lock(floor, lock.door, lock.was_floor, holder);
            }
            shell
                .secret_doors
                .into_iter()
                .for_each(|door| stocker.add_catch(floor, door));
            stocker.enliven(floor, &quest);
            stocker.spawn(floor, number)?;
            plan.floors.push(shell.floor);
        }
        Stocker::lay_clues(&mut plan.floors, &quest);
        Ok(Plan {
            seed: Some(seed),
            ..plan
        })
    }

    /// Returns a plan with words but no floors, and the tables and the quest to stock them from.
    fn begin(&self, stream: &mut Stream, level_title: Option<&str>) -> (Plan, Tables, Quest) {
        let theme = self.theme.clone().unwrap_or_default();
        let cast = theme.cast(stream);
        let tables = theme.tables(&cast);
        let title = stream.choose(&tables.titles).cloned().unwrap_or_default();
        let quest = stream.choose(&tables.quests).cloned().unwrap_or_default();
        let plan = Plan {
            layout: self.layout,
            title: self
                .title
                .as_deref()
                .or(level_title)
                .map_or(title, str::to_owned),
            hook: quest.hook.clone(),
            seed: None,
            party: self.party,
            theme: theme.origin().clone(),
            cast,
            floors: Vec::new(),
            unknown: Unknown::new(),
        };
        (plan, tables, quest)
    }

    /// Lays a dungeon out as one floor.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`check`](Self::check), and [`Error::TooManyLocks`] or
    /// [`Error::TooManySecretDoors`] with the most that fit. A theme with roles or spawns is for an
    /// [adventure](Self::adventure), and gets [`Error::ThemeRule`].
    pub fn plan(&self, dungeon: &Dungeon) -> Result<Plan, Error> {
        self.plan_floors(std::slice::from_ref(dungeon))
    }

    /// Makes a plan with a floor for each dungeon, from the top. The stairs down from each are on
    /// the same square as the start of the next.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`plan`](Self::plan), and [`Error::Stairs`] unless the dungeons share
    /// a grid and each starts where the one before it ends.
    pub fn plan_floors(&self, dungeons: &[Dungeon]) -> Result<Plan, Error> {
        let top = dungeons.first().ok_or(Error::Floors(0))?;
        self.check(top.grid(), dungeons.len())?;
        let astray =
            |pair: &[Dungeon]| pair[1].grid() != top.grid() || pair[1].start() != pair[0].end();
        if let Some(above) = dungeons.windows(2).position(astray) {
            return Err(Error::Stairs(above + 2));
        }
        let networks: Vec<_> = dungeons.iter().map(RoomGraph::of).collect();
        let ways: Vec<_> = networks.iter().map(RoomRoutes::new).collect();
        self.check_barriers(&ways)?;

        let mut stream = seed_of_walls(top).stream("words");
        let (mut plan, tables, quest) = self.begin(&mut stream, top.title());
        if !(tables.roles.is_empty() && tables.spawns.is_empty()) {
            return Err(Error::ThemeRule(
                "a theme's roles and spawns need a plan with a number of rooms, and not a grid"
                    .to_owned(),
            ));
        }
        let mut stocker = Stocker::new(&tables, self.party, stream);
        for ((dungeon, network), ways) in dungeons.iter().zip(&networks).zip(&ways) {
            let stairs = plan.floors.last().and_then(Floor::end);
            plan.floors
                .push(self.floor(dungeon, network, ways, &mut stocker, stairs));
        }
        stack(&mut plan.floors);
        if self.party.is_some() {
            plan.floors
                .iter_mut()
                .for_each(|floor| stocker.enliven(floor, &quest));
            Stocker::lay_clues(&mut plan.floors, &quest);
        }
        Ok(Plan {
            seed: top.seed().cloned(),
            ..plan
        })
    }

    fn check_barriers(&self, ways: &[RoomRoutes<'_>]) -> Result<(), Error> {
        let tightest = |asked: usize, most: fn(&RoomRoutes<'_>) -> usize| {
            let least = ways.iter().map(most).zip(1..).min();
            least.filter(|&(most, _)| most < asked)
        };
        let asked = self.locks;
        if let Some((most, floor)) = tightest(asked, |ways| ways.bottlenecks().len()) {
            return Err(Error::TooManyLocks { floor, asked, most });
        }
        let asked = self.secret_doors;
        match tightest(asked, |ways| ways.most_secret_doors()) {
            Some((most, floor)) => Err(Error::TooManySecretDoors { floor, asked, most }),
            None => Ok(()),
        }
    }

    fn floor(
        &self,
        dungeon: &Dungeon,
        network: &RoomGraph,
        ways: &RoomRoutes<'_>,
        stocker: &mut Stocker<'_>,
        stairs: Option<Spot>,
    ) -> Floor {
        let seed = seed_of_walls(dungeon);
        let excavation = self
            .layout
            .dig(dungeon, network, self.corridor, &seed, stairs);
        let (rooms, [start, end]) = (
            excavation.rooms(network),
            [dungeon.start(), dungeon.end()].map(|cave| excavation.anchor(cave)),
        );
        let mut floor = Floor::new(excavation.ground, rooms, start, Some(dungeon.clone()));
        floor.measure();
        stocker.stream = seed.stream("furniture");
        for index in 0..floor.rooms.len() {
            // Any anchor may become stairs, and which one does is a secret.
            let anchor = floor.rooms[index].spot();
            stocker.describe(&mut floor, index, Some(anchor));
        }
        floor.end = Some(end);
        (0..floor.rooms.len()).for_each(|index| floor.place_number(index));
        floor.rooms[network.start].role = Some(ENTRANCE.to_owned());

        stocker.stream = seed.stream("things");
        stocker.stock_from(&mut floor, dungeon);
        let doorways = |Entrance { passage, from }| {
            let near = usize::from(network.passages[passage][0].room != from);
            [near, 1 - near].map(|end| excavation.doorways[passage][end])
        };
        let secret = ways.secret_doors(self.secret_doors, &mut seed.stream("secret doors"));
        for [near, far] in secret.iter().copied().map(doorways) {
            if far.steps_to(near) <= 2 {
                floor.ground.at_mut(far).square = Square::Floor;
            }
            floor.ground.fit_door(near, Square::SecretDoor);
            stocker.add_catch(&mut floor, near);
        }
        for (entrance, holder) in ways.locks(self.locks, &secret, &mut seed.stream("locks")) {
            // A passage is locked at a door that it has already, if there is one.
            let [near, far] = doorways(entrance);
            let door = if floor.square(far).is_door() {
                far
            } else {
                near
            };
            let was_floor = floor.ground.fit_door(door, Square::LockedDoor);
            stocker.add_lock(&mut floor, door, was_floor, holder);
        }
        floor.number_as_explored();
        floor
    }
}
