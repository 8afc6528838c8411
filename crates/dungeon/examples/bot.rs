//! A careful player that sees only what a person would, and its win rate at each difficulty.
//!
//! `cargo run --release -p tumbledown-dungeon --example bot`
#![allow(clippy::print_stdout, reason = "an example prints its results")]

use std::collections::{HashMap, HashSet, VecDeque};

use tumbledown_dungeon::{
    Command, Death, Difficulty, Direction, Dungeon, Error, Event, Game, Loot, Outcome, Position,
    Senses, Shot, Smell,
};

const GAMES: u64 = 2_000;

fn main() -> Result<(), Error> {
    println!("difficulty    won  eaten   fell  moves");
    for &difficulty in Difficulty::ALL {
        let (rows, cols) = difficulty.size();
        let builder = Dungeon::builder(rows, cols).difficulty(difficulty);
        let (mut outcomes, mut moves) = (HashMap::new(), 0);
        for seed in 1..=GAMES {
            let game = Bot::new(&builder.generate(seed)?).play();
            *outcomes.entry(game.outcome()).or_insert(0) += 1;
            moves += game.player().moves();
        }
        print!("{difficulty:<10}");
        for outcome in [
            Outcome::Won,
            Outcome::Dead(Death::Eaten),
            Outcome::Dead(Death::Fell),
        ] {
            print!(
                "{:>6.0}%",
                100.0 * f64::from(*outcomes.get(&outcome).unwrap_or(&0)) / GAMES as f64
            );
        }
        println!("{:>7.0}", moves as f64 / GAMES as f64);
    }
    Ok(())
}

/// An exit that leads somewhere not yet visited.
struct Door {
    /// The way to the location that has the exit.
    approach: Vec<Direction>,
    direction: Direction,
    beyond: Position,
    pit_chance: f64,
    monster_chance: f64,
}

struct Bot {
    game: Game,
    /// The chance of being eaten beyond each exit that an arrow has been shot through.
    probed: HashMap<Position, f64>,
}

impl Bot {
    fn new(dungeon: &Dungeon) -> Self {
        Self {
            game: Game::new(dungeon, "Bot"),
            probed: HashMap::new(),
        }
    }

    /// Takes the nearest of the least risky doors, shooting first if a monster may be behind it.
    fn play(mut self) -> Game {
        while self.game.outcome() == Outcome::Unfinished {
            // Being refused costs nothing, so it simply tries.
            let _ = self.game.apply(Command::Take(Loot::Everything));
            let _ = self.game.apply(Command::Leave);
            let is_armed = self.game.player().arrows() > 0;
            // A door that costs an arrow is a little worse than a safe one.
            let risk = |door: &Door| {
                door.pit_chance
                    + if is_armed {
                        door.monster_chance.ceil() / 100.0
                    } else {
                        door.monster_chance
                    }
            };
            let Some(door) = self
                .doors()
                .into_iter()
                .min_by(|a, b| risk(a).total_cmp(&risk(b)))
            else {
                break;
            };
            let direction = door.direction;
            let commands = match door.approach[..] {
                [] if is_armed && door.monster_chance > 0.0 => vec![Command::Shoot {
                    direction,
                    distance: 1,
                }],
                [] => vec![Command::Move(direction)],
                _ => door.approach.into_iter().map(Command::Move).collect(),
            };
            for command in commands {
                if let Ok([Event::Shot(shot)]) = self.game.apply(command).as_deref() {
                    self.probed
                        .insert(door.beyond, if *shot == Shot::Wounded { 0.5 } else { 0.0 });
                }
            }
        }
        self.game
    }

    /// Lists the doors, the nearest first.
    fn doors(&self) -> Vec<Door> {
        let here = self.game.here().position();
        let (mut queue, mut seen) = (VecDeque::from([(here, Vec::new())]), HashSet::from([here]));
        let mut doors = Vec::new();
        while let Some((position, approach)) = queue.pop_front() {
            for (direction, beyond) in self.exits(position) {
                if self.game.visited(beyond).is_none() {
                    let pit_chance =
                        self.chance(beyond, |place| self.may_be_pit(place), Senses::draught);
                    let guess = self.chance(beyond, |place| self.may_be_monster(place), is_strong);
                    let monster_chance = self.probed.get(&beyond).copied().unwrap_or(guess);
                    doors.push(Door {
                        approach: approach.clone(),
                        direction,
                        beyond,
                        pit_chance,
                        monster_chance,
                    });
                } else if seen.insert(beyond) {
                    queue.push_back((beyond, [&approach[..], &[direction]].concat()));
                }
            }
        }
        doors
    }

    /// Shares the blame for each warning among the places that could have caused it.
    fn chance(
        &self,
        place: Position,
        is_suspect: impl Fn(Position) -> bool,
        warns: fn(Senses) -> bool,
    ) -> f64 {
        let warned = self
            .witnesses(place)
            .filter(|&(_, senses)| warns(senses) && is_suspect(place));
        let suspects = |witness| {
            self.exits(witness)
                .filter(|&(_, next)| is_suspect(next))
                .count()
        };
        warned
            .map(|(witness, _)| 1.0 / suspects(witness) as f64)
            .fold(0.0, f64::max)
    }

    fn may_be_pit(&self, place: Position) -> bool {
        self.game.visited(place).is_none()
            && self.witnesses(place).all(|(_, senses)| senses.draught())
    }

    fn may_be_monster(&self, place: Position) -> bool {
        let smells_beyond = |witness| {
            self.witnesses(witness)
                .all(|(_, senses)| senses.smell().is_some())
        };
        self.game.visited(place).is_none()
            && self.probed.get(&place) != Some(&0.0)
            && self
                .witnesses(place)
                .all(|(witness, senses)| is_strong(senses) && smells_beyond(witness))
    }

    /// Yields the visited locations that have an exit to `place`, with what was noticed there.
    fn witnesses(&self, place: Position) -> impl Iterator<Item = (Position, Senses)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let (location, senses) = self
                .game
                .visited(self.game.grid().neighbour(place, direction)?)?;
            location
                .exits()
                .contains(direction.opposite())
                .then_some((location.position(), senses))
        })
    }

    fn exits(&self, position: Position) -> impl Iterator<Item = (Direction, Position)> {
        let exits = self
            .game
            .visited(position)
            .map(|(location, _)| location.exits())
            .unwrap_or_default();
        exits
            .iter()
            .filter_map(move |way| Some((way, self.game.grid().neighbour(position, way)?)))
    }
}

fn is_strong(senses: Senses) -> bool {
    senses.smell() == Some(Smell::Strong)
}
