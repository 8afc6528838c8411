//! `dungeon walk`.

use std::{cell::RefCell, iter};

use clap::{Args, ValueEnum};
use serde::{
    Serialize, Serializer,
    ser::{self, SerializeSeq},
};
use tumbledown_dice::Seed;
use tumbledown_dungeon::{Command, Direction, Game, Gems, Hazard, Kind, Location, Loot, Refusal};

use super::world::{WorldArgs, level_sized};
use crate::{
    adventure::{Session, explain},
    console::{Console, Tone},
    failure::{Failure, Result},
    numbers::{counted, grouped},
    options::JsonFlag,
    wording::{classic, dungeon as wording},
};

#[derive(Args, Debug)]
pub(crate) struct Walk {
    /// Which way to go
    #[arg(long, value_enum, ignore_case = true, default_value_t = Route::Shortest)]
    route: Route,
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    world: WorldArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Route {
    /// By a shortest path
    Shortest,
    /// Through every location
    All,
}

impl Walk {
    pub(super) fn run(self, console: &mut Console) -> Result {
        self.json.apply(console);
        let dungeon = self.world.dungeon(level_sized)?;
        if let Some(hazard) = Hazard::ALL
            .iter()
            .find(|&&hazard| dungeon.hazard_count(hazard) > 0)
        {
            return Err(Failure::wrong(format!(
                "a walk takes no hazards, and this dungeon has {}",
                hazard.plural()
            ))
            .help(
                "leave out --monsters, --pits, --thieves and --difficulty, or use `dungeon solve`",
            ));
        }
        let moves = match self.route {
            Route::Shortest => dungeon.shortest_path(),
            Route::All => dungeon.tour(),
        };
        let walker = Walker {
            game: RefCell::new(Game::new(&dungeon, Session::NAMELESS)),
            moves: moves.map_err(explain)?,
        };
        if console.is_json() {
            return console.json(&Report {
                seed: dungeon.seed(),
                steps: &walker,
                collected: &walker,
            });
        }
        if let Some(seed) = dungeon.seed() {
            console.say(classic::seed(seed))?;
        }
        walker.narrate(console)
    }
}

/// A player on a route. A tour can have 32 million steps, so each is printed as it is taken.
struct Walker {
    game: RefCell<Game>,
    moves: Vec<Direction>,
}

impl Walker {
    /// Yields the move, if any, and the location as it was found. Its treasure is then taken.
    fn steps(&self) -> impl Iterator<Item = Result<(Option<Direction>, Location), Refusal>> {
        iter::once(None)
            .chain(self.moves.iter().copied().map(Some))
            .map(|heading| {
                let mut game = self.game.borrow_mut();
                if let Some(direction) = heading {
                    game.apply(Command::Move(direction))?;
                }
                let found = game.here();
                if !found.treasure().is_empty() {
                    game.apply(Command::Take(Loot::Treasure))?;
                }
                Ok((heading, found))
            })
    }

    fn gems(&self) -> Gems {
        self.game.borrow().player().gems()
    }

    fn narrate(&self, console: &mut Console) -> Result {
        let name = Session::NAMELESS;
        for (number, step) in self.steps().enumerate() {
            let (heading, found) = step.map_err(Failure::other)?;
            let arrival = heading.map_or_else(
                || "Start in".to_owned(),
                |way| format!("{}. Go {way} to", grouped(number)),
            );
            let end = if found.is_end() {
                " This is the end."
            } else {
                ""
            };
            let take = if found.treasure().is_empty() {
                String::new()
            } else {
                format!("takes {}, and ", found.treasure())
            };
            let (place, exits) = (wording::place(&found), wording::exits(found.exits()));
            console.say(format!(
                "{arrival} {place}. {exits}{end}\n   {name} {take}carries {}.",
                self.gems()
            ))?;
        }
        let moves = counted(self.moves.len(), "move");
        console.say_in(
            Tone::Good,
            format!("{name} leaves after {moves}, with {}.", self.gems()),
        )
    }
}

/// The fields are written in order, so the gems are counted after the walk.
#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(serialize_with = "each_step")]
    steps: &'a Walker,
    #[serde(serialize_with = "gems_carried")]
    collected: &'a Walker,
}

#[derive(Serialize)]
struct Step {
    row: u32,
    col: u32,
    kind: Kind,
    exits: &'static str,
    treasure: Gems,
    carrying: Gems,
}

fn each_step<S: Serializer>(walker: &Walker, serializer: S) -> Result<S::Ok, S::Error> {
    let mut steps = serializer.serialize_seq(None)?;
    for step in walker.steps() {
        let (_, found) = step.map_err(ser::Error::custom)?;
        steps.serialize_element(&Step {
            row: found.position().row,
            col: found.position().col,
            kind: found.kind(),
            exits: found.exits().as_str(),
            treasure: found.treasure(),
            carrying: walker.gems(),
        })?;
    }
    steps.end()
}

fn gems_carried<S: Serializer>(walker: &Walker, serializer: S) -> Result<S::Ok, S::Error> {
    walker.gems().serialize(serializer)
}
