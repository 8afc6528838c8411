//! One game in a dungeon, as any front end drives it.

use std::collections::BTreeSet;

use tumbledown_dice::Seed;
use tumbledown_dungeon::{Clues, Command, Dungeon, Event, Game, Hazard, Position, Refusal};
use tumbledown_request::{
    Day, Name, Result,
    save::{Journal, Resumable, Saving},
};

use super::daily;
use crate::world::Recipe;

/// The help that a player has had, and asks for.
#[derive(Clone, Debug, Default)]
pub(super) struct Aids {
    pub(super) hints: u64,
    /// Where the last hint pointed, until the player goes or shoots there.
    pub(super) hinted: Option<Position>,
    pub(super) flags: BTreeSet<Position>,
    pub(super) shows_proofs: bool,
}

impl Aids {
    /// Drops what a `command` has outdated, now that the player is at `here`.
    fn follow(&mut self, command: Command, here: Position) {
        self.flags.remove(&here);
        self.hinted
            .take_if(|place| *place == here || matches!(command, Command::Shoot { .. }));
    }
}

/// Where a game's dungeon came from.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Generated(Recipe),
    /// The name of the level file or the save.
    Loaded(String),
}

/// A player in a dungeon, with all that the game began from, and its save.
#[derive(Clone, Debug)]
pub struct AdventureGame {
    pub(super) name: Name,
    pub(super) origin: Origin,
    pub(crate) dungeon: Dungeon,
    /// The hazards that the dungeon has, each with its number.
    pub(super) hazards: Vec<(Hazard, u64)>,
    pub(super) clues: Clues,
    pub(super) aids: Aids,
    day: Option<Day>,
    seed: Seed,
    game: Game,
    journal: Option<Journal>,
}

impl AdventureGame {
    /// The name of a player who gave none.
    pub const NAMELESS: &str = "Explorer";

    pub(super) fn enter(
        name: Name,
        seed: Seed,
        origin: Origin,
        mut dungeon: Dungeon,
        saving: Saving,
    ) -> Result<Self> {
        dungeon.set_seed(&seed);
        let game = Game::new(&dungeon, name.as_str());
        let clues = Clues::new(&game);
        let hazards = Hazard::ALL.iter().map(|&it| (it, clues.left(it)));
        let mut game = Self {
            hazards: hazards.filter(|&(_, count)| count > 0).collect(),
            clues,
            aids: Aids::default(),
            day: daily::day_of(&dungeon),
            game,
            name,
            origin,
            dungeon,
            seed,
            journal: None,
        };
        game.journal = Journal::start(&game, saving)?;
        Ok(game)
    }

    /// Begins the same dungeon again.
    pub fn again(&self, saving: Saving) -> Result<Self> {
        let (name, seed) = (self.name.clone(), self.seed.clone());
        Self::enter(
            name,
            seed,
            self.origin.clone(),
            self.dungeon.clone(),
            saving,
        )
    }

    /// Carries out `command`. A refusal changes nothing.
    pub fn act(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let events = self.game.apply(command)?;
        self.clues.note(command, &events, &self.game);
        self.aids.follow(command, self.game.here().position());
        self.record(&command.to_string());
        Ok(events)
    }

    /// Adds a command that has just been carried out to the save, if there is one.
    pub(super) fn record(&mut self, command: &str) {
        if let Some(mut journal) = self.journal.take() {
            journal.record(command, self);
            self.journal = Some(journal);
        }
    }

    /// Returns the day whose dungeon this is, if it is a daily one.
    pub fn day(&self) -> Option<Day> {
        self.day
    }

    /// Returns whether the dungeon was made to need no guess.
    pub fn needs_no_guess(&self) -> bool {
        matches!(&self.origin, Origin::Generated(recipe) if recipe.no_guess)
    }

    /// Returns the game, which tells only what the player could know.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Returns the seed of the dungeon, or for a loaded level that of the luck in it.
    pub fn seed(&self) -> &Seed {
        &self.seed
    }

    /// Returns the names and values of the flags that play the same dungeon from its start.
    pub fn replay_settings(&self) -> Vec<(&'static str, String)> {
        if let Some(day) = self.day {
            return vec![("daily", day.to_string())];
        }
        let mut settings = match &self.origin {
            Origin::Generated(recipe) => recipe.settings(),
            Origin::Loaded(level) => vec![("level", level.clone())],
        };
        settings.push(("seed", self.seed.as_str().to_owned()));
        settings
    }
}

impl Resumable for AdventureGame {
    fn resume(text: &str, name: &str) -> Result<Self> {
        let (mut game, journal): (Self, _) = Journal::replay(text, name)?;
        game.journal = Some(journal);
        if let Origin::Loaded(level) = &mut game.origin {
            name.clone_into(level);
        }
        Ok(game)
    }

    fn journal(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }
}
