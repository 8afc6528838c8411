//! The settings of a plan, and the order in which a floor is made.

use tumbledown_dungeon::{Direction, Dungeon, Grid};

use crate::{
    barriers::{Entrance, Ways},
    chance::{Deck, seed_of_walls},
    error::Error,
    floor::Floor,
    furnishing::furnish,
    ground::Plot,
    layout::{Excavation, Layout},
    limits::{CORRIDOR_WIDTHS, MAX_FLOORS, MAX_LOCATIONS},
    network::RoomGraph,
    plan::Plan,
    room::Passage,
    square::{Spot, Square},
    stocking::Stocker,
    theme::{Tables, Theme},
    things::{Lock, Thing},
};

/// The settings from which a [`Plan`] is made.
#[derive(Clone, Debug)]
#[must_use]
pub struct Planner {
    layout: Layout,
    corridor: u32,
    secret_doors: usize,
    locks: usize,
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
            theme: None,
            title: None,
        }
    }

    /// Sets the width of the corridors of a [`Layout::Maze`], within [`CORRIDOR_WIDTHS`]. The default is 1.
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

    /// Sets the words and the furniture. That never moves a square.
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
        if !CORRIDOR_WIDTHS.contains(&self.corridor) {
            return Err(Error::Corridor(self.corridor));
        }
        if !(1..=MAX_FLOORS as usize).contains(&floors) {
            return Err(Error::Floors(floors));
        }
        let locations = grid.locations() * floors as u64;
        if locations > MAX_LOCATIONS {
            let floors = (MAX_LOCATIONS / grid.locations()) as u32;
            return Err(Error::TooLarge { locations, floors });
        }
        Ok(())
    }

    /// Makes a plan of one floor.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`check`](Self::check), and [`Error::TooManyLocks`] or
    /// [`Error::TooManySecretDoors`] with the most that fit.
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
        let ways: Vec<_> = networks.iter().map(Ways::new).collect();
        self.check_barriers(&ways)?;

        let mut stream = seed_of_walls(top).stream("words");
        let tables = self.theme.clone().unwrap_or_default().cast(&mut stream);
        let mut floors: Vec<Floor> = Vec::new();
        for ((dungeon, network), ways) in dungeons.iter().zip(&networks).zip(&ways) {
            let stairs = floors.last_mut().and_then(|above| {
                above.has_floor_below = true;
                above.end
            });
            floors.push(self.floor(dungeon, network, ways, &tables, stairs));
        }
        let mut pick = |texts: &[std::sync::Arc<str>]| {
            stream
                .choose(texts)
                .map(|text| text.to_string())
                .unwrap_or_default()
        };
        let (title, hook) = (pick(&tables.titles), pick(&tables.hooks));
        Ok(Plan {
            layout: self.layout,
            title: self
                .title
                .as_deref()
                .or(top.title())
                .map_or(title, str::to_owned),
            hook,
            floors,
        })
    }

    fn check_barriers(&self, ways: &[Ways<'_>]) -> Result<(), Error> {
        let tightest = |asked: usize, most: fn(&Ways<'_>) -> usize| {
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
        ways: &Ways<'_>,
        tables: &Tables,
        stairs: Option<Spot>,
    ) -> Floor {
        let seed = seed_of_walls(dungeon);
        let mut excavation = self
            .layout
            .dig(dungeon, network, self.corridor, &seed, stairs);
        let (mut rooms, furniture) =
            furnish(&excavation, network, tables, &mut seed.stream("furniture"));

        let mut stream = seed.stream("secret doors");
        let secret = ways.secret_doors(self.secret_doors, &mut stream);
        let mut catches = Deck::new(&tables.secret_doors);
        let mut secret_doors = Vec::new();
        for &entrance in &secret {
            let spot = hide(&mut excavation, network, entrance);
            secret_doors.extend(catches.deal(&mut stream).map(|catch| (spot, catch.clone())));
        }
        secret_doors.sort();

        let locked = ways.locks(self.locks, &secret, &mut seed.stream("locks"));
        let key_rooms: Vec<_> = locked.iter().map(|&(_, room)| room).collect();
        let stocker = Stocker::new(dungeon, network, &excavation, tables, seed.stream("things"));
        let items = stocker.stock(&mut rooms, &furniture, &key_rooms);
        let mut before_locking = Vec::new();
        let mut locks: Vec<_> = locked
            .iter()
            .map(|&(entrance, _)| lock(&mut excavation, network, entrance, &mut before_locking))
            .map(|door| Lock { door, key: door })
            .collect();
        for item in &items {
            if let Thing::Key(lock) = item.thing {
                locks[lock].key = item.spot;
            }
        }

        let passages = network.passages.iter().zip(&excavation.doorways);
        let passages = passages.map(|(mouths, &doorways)| Passage {
            rooms: mouths.map(|mouth| mouth.room as u32 + 1),
            ways: mouths.map(|mouth| mouth.way),
            doorways,
        });
        Floor {
            dungeon: Some(dungeon.clone()),
            wraps: Direction::ALL.map(|way| dungeon.grid().wraps(way)),
            start: excavation.anchor(dungeon.start()),
            end: Some(excavation.anchor(dungeon.end())),
            has_floor_above: stairs.is_some(),
            has_floor_below: false,
            rooms,
            passages: passages.collect(),
            furniture,
            items,
            locks,
            before_locking,
            secret_doors,
            ground: excavation.ground,
        }
    }
}

/// Returns the near and the far doorway of a passage, each with the way out of its room.
fn doorways(
    excavation: &Excavation,
    network: &RoomGraph,
    entrance: Entrance,
) -> [(Spot, Direction); 2] {
    let (mouths, spots) = (
        network.passages[entrance.passage],
        excavation.doorways[entrance.passage],
    );
    let near = usize::from(mouths[0].room != entrance.from);
    [near, 1 - near].map(|end| (spots[end], mouths[end].way))
}

/// Makes a secret door at the near end of a passage, and returns its square.
fn hide(excavation: &mut Excavation, network: &RoomGraph, entrance: Entrance) -> Spot {
    let [near, (far, _)] = doorways(excavation, network, entrance);
    if far.steps_to(near.0) <= 2 {
        excavation.ground.at_mut(far).square = Square::Floor;
    }
    fit_door(excavation, near, Square::SecretDoor);
    near.0
}

/// Locks a passage, at a door that it has already if there is one, and returns the door's square.
fn lock(
    excavation: &mut Excavation,
    network: &RoomGraph,
    entrance: Entrance,
    before: &mut Vec<(Spot, Plot)>,
) -> Spot {
    let [near, far] = doorways(excavation, network, entrance);
    let doorway = if excavation.ground.at(far.0).square.is_door() {
        far
    } else {
        near
    };
    before.extend(fit_door(excavation, doorway, Square::LockedDoor));
    doorway.0
}

/// Puts `door` in a doorway, and walls up the rest of a wide maze's gap. Returns what was there.
fn fit_door(
    excavation: &mut Excavation,
    (spot, way): (Spot, Direction),
    door: Square,
) -> Vec<(Spot, Plot)> {
    let ground = &mut excavation.ground;
    let mut before = vec![(spot, ground.at(spot))];
    // Every other doorway has its rock already, and a bend may turn it from the way given.
    if !ground.at(spot).fixed {
        for side in [1, 3].map(|turns| Direction::ALL[(way as usize + turns) % 4]) {
            let mut beside = spot.toward(side, 1);
            while !ground.at(beside).is_rock() {
                before.push((beside, std::mem::replace(ground.at_mut(beside), Plot::ROCK)));
                beside = beside.toward(side, 1);
            }
        }
    }
    ground.at_mut(spot).square = door;
    before
}
