//! `dungeon walk`.

use std::{cell::RefCell, io::Write, iter};

use serde::{
    Serialize, Serializer,
    ser::{self, SerializeSeq},
};
use tumbledown_dice::Seed;
use tumbledown_dungeon::{
    Command, Direction, Dungeon, Game, Gems, Hazard, Kind, Location, Loot, Refusal,
};
use tumbledown_request::{
    Failure, Flag, Host, Lines, Outputs, Progress, Question, Report, Request, Result, Subcommand,
    wording,
    wording::{Tone, counted, grouped},
    write_json,
};

use crate::{
    explain,
    play::AdventureGame,
    world::{World, level_sized},
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Walk>(
    "dungeon walk",
    "Watch a player walk from the start to the end",
)
.with_examples(&["tumbledown dungeon walk --seed 7 --route all"])
.parallel();

/// Asks to see a player walk from the start to the end.
#[derive(Clone, Debug, Default)]
pub(crate) struct Walk {
    route: Route,
    world: World,
}

#[derive(Clone, Copy, Debug, Default)]
enum Route {
    #[default]
    Shortest,
    All,
}

impl Request for Walk {
    fn flags() -> Vec<Flag<Self>> {
        let mut flags = vec![Flag::choice(
            "route",
            "ROUTE",
            "Which way to go [default: shortest]",
            [
                (Route::Shortest, "shortest", "By a shortest path"),
                (Route::All, "all", "Through every location"),
            ],
            |walk: &mut Self, route| walk.route = route,
        )];
        flags.extend(World::flags_within(|walk: &mut Self| &mut walk.world));
        flags
    }
}

impl Question for Walk {
    fn answer(
        self,
        host: &dyn Host,
        _: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let dungeon = self.world.dungeon(level_sized, host, progress)?;
        if let Some(hazard) = Hazard::ALL
            .iter()
            .find(|&&hazard| dungeon.hazard_count(hazard) > 0)
        {
            return Err(Failure::wrong(format!(
                "a walk takes no hazards, and this dungeon has {}",
                hazard.plural()
            ))
            .with_hint(
                "leave out --monsters, --pits, --thieves and --difficulty, or use `dungeon solve`",
            ));
        }
        let moves = match self.route {
            Route::Shortest => dungeon.shortest_path().map_err(explain::dungeon::failure)?,
            Route::All => dungeon.tour().map_err(explain::dungeon::failure)?,
        };
        let game = RefCell::new(Game::new(&dungeon, AdventureGame::NAMELESS));
        Ok(Walker {
            dungeon,
            game,
            moves,
        })
    }
}

/// A player on a route. A tour can have 32 million steps, so each is reported as it is taken.
#[derive(Debug)]
pub(crate) struct Walker {
    dungeon: Dungeon,
    game: RefCell<Game>,
    moves: Vec<Direction>,
}

impl Walker {
    /// Yields the move, if any, and the location as it was found. Its treasure is then taken.
    fn steps(&self) -> impl Iterator<Item = Result<(Option<Direction>, Location), Refusal>> {
        (self.game).replace(Game::new(&self.dungeon, AdventureGame::NAMELESS));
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
}

impl Report for Walker {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(
            out,
            WalkReport {
                seed: self.dungeon.seed(),
                steps: self,
                collected: self,
            },
        )
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        if let Some(seed) = self.dungeon.seed() {
            out.say(wording::seed(seed))?;
        }
        let name = AdventureGame::NAMELESS;
        for (number, step) in self.steps().enumerate() {
            let (heading, found) = step.map_err(Failure::unmet)?;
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
            let (place, exits) = (
                crate::wording::place(&found),
                crate::wording::exits(found.exits()),
            );
            out.say(format!(
                "{arrival} {place}. {exits}{end}\n   {name} {take}carries {}.",
                self.gems()
            ))?;
        }
        let moves = counted(self.moves.len(), "move");
        out.say_in(
            Tone::Good,
            format!("{name} leaves after {moves}, with {}.", self.gems()),
        )
    }
}

/// The fields are written in order, so the gems are counted after the walk.
#[derive(Serialize)]
struct WalkReport<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(serialize_with = "each_step")]
    steps: &'a Walker,
    #[serde(serialize_with = "gems_carried")]
    collected: &'a Walker,
}

#[derive(Serialize)]
struct WalkStep {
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
        steps.serialize_element(&WalkStep {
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
