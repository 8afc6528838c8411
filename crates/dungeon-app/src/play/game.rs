//! One game in a dungeon, as any front end drives it.

use std::collections::{BTreeSet, VecDeque};

use tumbledown_dice::Seed;
use tumbledown_dungeon::{
    Clues, Command, Deduction, Dungeon, Event, Game, Gems, Grade, Hazard, Position, Refusal,
};
use tumbledown_request::{
    Day, Name, Result,
    save::{Journal, Resumable, Saving},
    wording::Tone,
};

use super::lessons::Lesson;
use crate::world::{Recipe, day_of};

/// The help that a player has had, and asks for.
#[derive(Clone, Debug, Default)]
pub(super) struct Aids {
    pub(super) hints: u64,
    /// Where the last hint pointed, until the player goes or shoots there.
    pub(super) hinted: Option<Position>,
    /// In a puzzle, the deduction that is being hinted at, and how many of its stages are told.
    pub(super) unfolding: Option<(Deduction, u8)>,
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

    /// Drops the help that was for a puzzle as it stood before the player learnt something.
    fn move_on(&mut self) {
        (self.unfolding, self.shows_proofs) = (None, false);
    }
}

/// Where a game's dungeon came from.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Generated(Recipe),
    Puzzle(Grade),
    Lesson(Lesson),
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
    /// Whether the player has been in this dungeon before, by choosing to play it again.
    pub(super) is_repeat: bool,
    /// The latest of what was told before the game was saved, if it was resumed.
    pub(super) retold: VecDeque<(Tone, String)>,
    day: Option<Day>,
    seed: Seed,
    game: Game,
    journal: Option<Journal>,
}

impl AdventureGame {
    /// The name of a player who gave none.
    pub const NAMELESS: &str = "Explorer";

    pub(super) fn enter(name: Name, seed: Seed, origin: Origin, mut dungeon: Dungeon) -> Self {
        dungeon.set_seed(&seed);
        let game = Game::new(&dungeon, name.as_str());
        let clues = Clues::new(&game);
        let hazards = Hazard::ALL.iter().map(|&it| (it, clues.left(it)));
        // Whoever has a puzzle as a level has its map.
        let is_unseen = !matches!(origin, Origin::Loaded(_)) || dungeon.grade().is_none();
        Self {
            hazards: hazards.filter(|&(_, count)| count > 0).collect(),
            clues,
            aids: Aids::default(),
            is_repeat: false,
            retold: VecDeque::new(),
            day: day_of(&dungeon).filter(|_| is_unseen),
            game,
            name,
            origin,
            dungeon,
            seed,
            journal: None,
        }
    }

    /// Starts the save of a game that has just begun, if it is to have one.
    pub(super) fn saved(mut self, saving: Saving) -> Result<Self> {
        self.journal = Journal::start(&self, saving)?;
        Ok(self)
    }

    /// Begins the same dungeon again. A daily puzzle then has no line to share.
    pub fn again(&self, saving: Saving) -> Result<Self> {
        let (name, seed) = (self.name.clone(), self.seed.clone());
        let mut game = Self::enter(name, seed, self.origin.clone(), self.dungeon.clone());
        game.is_repeat = game.day.is_some();
        game.saved(saving)
    }

    /// Carries out `command`. A refusal changes nothing.
    pub fn act(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        let explored = |game: &Game| game.grade().map(|_| game.explored().count());
        let before = explored(&self.game);
        let events = self.game.apply(command)?;
        self.clues.note(command, &events, &self.game);
        self.aids.follow(command, self.game.here().position());
        let has_shot = self.is_puzzle() && matches!(command, Command::Shoot { .. });
        if has_shot || explored(&self.game) > before {
            self.aids.move_on();
        }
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

    /// Returns whether the game is played by the rules of a puzzle.
    pub fn is_puzzle(&self) -> bool {
        self.game.grade().is_some()
    }

    /// Returns the lesson that this is, if it is one.
    pub fn lesson(&self) -> Option<Lesson> {
        match self.origin {
            Origin::Lesson(lesson) => Some(lesson),
            _ => None,
        }
    }

    /// Returns how many gems the dungeon began with, if the player may know: in a puzzle, or once
    /// the game is over.
    pub fn total_gems(&self) -> Option<u64> {
        let heaps = self.dungeon.treasure().map(|(_, gems)| gems);
        (self.is_puzzle() || !self.is_unfinished()).then(|| heaps.sum::<Gems>().total())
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
        let mut settings = match (&self.origin, self.day) {
            (Origin::Puzzle(_), Some(day)) => return vec![("daily", day.to_string())],
            (Origin::Lesson(lesson), _) => return vec![("lesson", lesson.number().to_owned())],
            (Origin::Puzzle(grade), None) => vec![("puzzle", grade.to_string())],
            (Origin::Generated(recipe), _) => recipe.settings(),
            (Origin::Loaded(level), _) => vec![("level", level.clone())],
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
