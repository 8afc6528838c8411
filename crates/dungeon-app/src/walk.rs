//! `dungeon walk`.

use std::{cell::RefCell, io::Write, iter};

use serde::{
    Serialize, Serializer,
    ser::{self, SerializeSeq},
};
use tumbledown_dice::Seed;
use tumbledown_dungeon::{
    Command, Direction, Dungeon, Game, Gems, Hazard, Location, Loot, Refusal,
};
use tumbledown_request::{
    Failure, Flag, Host, Lines, Outputs, Progress, Question, Report, Request, Result, Subcommand,
    object, wording,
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
        let mut hazards = Hazard::ALL.iter();
        if let Some(hazard) = hazards.find(|&&hazard| dungeon.hazard_count(hazard) > 0) {
            let hazards = hazard.plural();
            let message = format!("a walk takes no hazards, and this dungeon has {hazards}");
            return Err(Failure::wrong(message).with_hint(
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
        let json = WalkReport {
            seed: self.dungeon.seed(),
            steps: self,
            collected: self,
        };
        write_json(out, json)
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
            let (place, gems) = (crate::wording::place(&found), self.gems());
            let mut sight = crate::wording::exits(found.exits()).to_string();
            sight.extend(found.is_end().then_some(" This is the end."));
            let take = match found.treasure() {
                none if none.is_empty() => String::new(),
                treasure => format!("takes {treasure}, and "),
            };
            out.say(format!(
                "{arrival} {place}. {sight}\n   {name} {take}carries {gems}."
            ))?;
        }
        let moves = counted(self.moves.len(), "move");
        let ending = format!("{name} leaves after {moves}, with {}.", self.gems());
        out.say_in(Tone::Good, ending)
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

fn each_step<S: Serializer>(walker: &Walker, serializer: S) -> Result<S::Ok, S::Error> {
    let mut steps = serializer.serialize_seq(None)?;
    for step in walker.steps() {
        let (_, found) = step.map_err(ser::Error::custom)?;
        steps.serialize_element(&object! {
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
