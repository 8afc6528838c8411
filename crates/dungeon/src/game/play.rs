//! What each command does.

use tumbledown_dice::{Die, Seed, Streams};

use super::{
    coin::Coin,
    command::{Command, Loot},
    event::{Death, Event, Outcome, Refusal, Shot},
    played::PlayedDungeon,
    player::Player,
    senses::Senses,
};
use crate::{
    Direction, Dungeon, Gems, Grade, Grid, Hazard, Location, MAX_SHOT, Position,
    limits::{ARROWS_TO_KILL, STARTING_ARROWS},
};

/// A player in a dungeon.
///
/// It tells only what the player could know, so a view that is given nothing else cannot show a
/// location that has not been visited.
///
/// A clone goes on apart from the original, and the same commands bring it the same luck.
#[derive(Clone, Debug)]
pub struct Game {
    world: PlayedDungeon,
    player: Player,
    here: u32,
    outcome: Outcome,
    has_monsters: bool,
    coin: Coin,
    hideout_luck: Streams,
}

impl Game {
    /// Puts a player at the start, with three arrows if there are monsters.
    ///
    /// Luck comes from the dungeon's seed, or from seed 0 if it has none, so the same commands
    /// always end the same way.
    pub fn new(dungeon: &Dungeon, name: impl Into<String>) -> Self {
        let seed = dungeon.seed().cloned().unwrap_or_else(|| Seed::from(0));
        let has_monsters = dungeon.hazard_count(Hazard::Monster) > 0;
        let arrows = if has_monsters { STARTING_ARROWS } else { 0 };
        let mut game = Self {
            world: PlayedDungeon::new(dungeon.clone()),
            player: Player {
                name: name.into(),
                gems: Gems::default(),
                arrows,
                moves: 0,
                kills: 0,
            },
            here: dungeon.start,
            outcome: Outcome::Unfinished,
            has_monsters,
            coin: Coin::seeded(&seed),
            hideout_luck: seed.streams("hideouts"),
        };
        game.look_around();
        game
    }

    /// Replaces the die that is rolled on meeting a wounded monster, as with a scripted one in a
    /// test. The player lives on an even face.
    #[must_use]
    pub fn with_coin(mut self, coin: Die) -> Self {
        self.coin = Coin::new(coin);
        self
    }

    /// Returns the player.
    pub fn player(&self) -> &Player {
        &self.player
    }

    /// Returns how the game stands.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// Returns the size and wrapping of the dungeon.
    pub fn grid(&self) -> Grid {
        self.world.dungeon.grid()
    }

    /// Returns the dungeon's grade, if it is a puzzle.
    pub fn grade(&self) -> Option<Grade> {
        self.world.dungeon.grade()
    }

    /// Returns whether the dungeon began with monsters.
    pub fn has_monsters(&self) -> bool {
        self.has_monsters
    }

    /// Counts the hazards of one kind that the dungeon began with.
    pub fn hazard_count(&self, hazard: Hazard) -> u64 {
        self.world.dungeon.hazard_count(hazard)
    }

    /// Returns the player's location as it is now. Only a hazard that is still there is shown, so
    /// a monster beside a living player is a wounded one.
    pub fn here(&self) -> Location {
        self.world.location(self.here)
    }

    /// Returns what the player notices here.
    pub fn senses(&self) -> Senses {
        self.world.senses(self.here)
    }

    /// Returns a location that the player has been in, with what they noticed when last there.
    /// Any other position gives `None`.
    pub fn visited(&self, position: Position) -> Option<(Location, Senses)> {
        self.recall(self.grid().checked_index(position).ok()?)
    }

    /// Returns all that [`visited`](Self::visited) would, row by row.
    pub fn explored(&self) -> impl Iterator<Item = (Location, Senses)> {
        self.world.changed().filter_map(|index| self.recall(index))
    }

    /// Carries out `command`, and returns what happened, in order.
    ///
    /// # Errors
    ///
    /// Returns why the rules do not allow it, having changed nothing.
    pub fn apply(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        if self.outcome != Outcome::Unfinished {
            return Err(Refusal::GameOver);
        }
        self.world.reserve().map_err(|_| Refusal::OutOfMemory)?;
        let events = match command {
            Command::Move(direction) => self.walk(direction)?,
            Command::Take(loot) => vec![self.take(loot)?],
            Command::Shoot {
                direction,
                distance,
            } => vec![Event::Shot(self.shoot(direction, distance)?)],
            Command::Leave => vec![self.leave()?],
        };
        self.look_around();
        Ok(events)
    }

    pub(crate) fn has_every_gem_of_a_puzzle(&self) -> bool {
        let heaps = self.world.dungeon.treasure().map(|(_, gems)| gems);
        self.grade().is_some() && self.player.gems == heaps.sum()
    }

    /// Returns any location as it is now, for one who knows the map.
    pub(crate) fn peek(&self, index: u32) -> Location {
        self.world.location(index)
    }

    fn recall(&self, index: u32) -> Option<(Location, Senses)> {
        let senses = self.world.changes(index).noticed?;
        Some((self.world.location(index), senses))
    }

    fn look_around(&mut self) {
        self.world.changes_mut(self.here).noticed = Some(self.senses());
    }

    fn walk(&mut self, direction: Direction) -> Result<Vec<Event>, Refusal> {
        if !self.world.dungeon.maze()[self.here]
            .exits()
            .contains(direction)
        {
            return Err(Refusal::Wall(direction));
        }
        self.here = self.grid().step(self.here, direction);
        self.player.moves += 1;
        let to = self.grid().position(self.here);
        let mut events = vec![Event::Moved { direction, to }];
        if let Some(gems) = self.world.hideouts.remove(&self.here) {
            self.player.gems += gems;
            events.push(Event::Recovered(gems));
        }
        events.extend(self.world.hazard(self.here).map(|hazard| match hazard {
            Hazard::Monster => self.meet_monster(),
            Hazard::Pit => self.die(Death::Fell),
            Hazard::Thief => self.meet_thief(direction.opposite()),
        }));
        Ok(events)
    }

    fn meet_monster(&mut self) -> Event {
        let is_wounded = self.world.changes(self.here).wounds > 0;
        if is_wounded && self.coin.toss_is_even() {
            Event::Spared
        } else {
            self.die(Death::Eaten)
        }
    }

    fn meet_thief(&mut self, back: Direction) -> Event {
        if self.player.gems.is_empty() {
            return Event::NothingToSteal;
        }
        let luck = self.hideout_luck.stream(self.here.into());
        let (hideout, fled) = self.world.hideout(self.here, back, luck);
        let gems = std::mem::take(&mut self.player.gems);
        *self.world.hideouts.entry(hideout).or_default() += gems;
        self.world.changes_mut(self.here).thief_fled = true;
        Event::Robbed { gems, fled }
    }

    fn die(&mut self, death: Death) -> Event {
        self.outcome = Outcome::Dead(death);
        Event::Died(death)
    }

    fn take(&mut self, loot: Loot) -> Result<Event, Refusal> {
        let here = self.here();
        let changes = self.world.changes_mut(self.here);
        let (mut gems, mut arrows) = (Gems::default(), 0);
        for (gem, count) in here.treasure().iter() {
            if [Loot::Everything, Loot::Treasure, Loot::Gems(gem)].contains(&loot) {
                gems[gem] = count;
                changes.gems_taken[gem as usize] = true;
            }
        }
        if matches!(loot, Loot::Everything | Loot::Arrows) && here.arrows() > 0 {
            arrows = here.arrows();
            changes.arrows_taken = true;
        }
        if gems.is_empty() && arrows == 0 {
            return Err(Refusal::NothingToTake(loot));
        }
        self.player.gems += gems;
        self.player.arrows = self.player.arrows.saturating_add(arrows);
        Ok(Event::Took { gems, arrows })
    }

    fn shoot(&mut self, direction: Direction, distance: u8) -> Result<Shot, Refusal> {
        if !(1..=MAX_SHOT).contains(&distance) {
            return Err(Refusal::OutOfRange(distance));
        }
        self.player.arrows = self.player.arrows.checked_sub(1).ok_or(Refusal::NoArrows)?;
        let Some(cave) = self.world.flight(self.here, direction, distance) else {
            return Ok(Shot::HitWall);
        };
        if self.world.hazard(cave) != Some(Hazard::Monster) {
            return Ok(Shot::Missed);
        }
        let wounds = &mut self.world.changes_mut(cave).wounds;
        *wounds += 1;
        if u64::from(*wounds) < ARROWS_TO_KILL {
            return Ok(Shot::Wounded);
        }
        self.player.kills += 1;
        Ok(Shot::Killed)
    }

    fn leave(&mut self) -> Result<Event, Refusal> {
        if self.here != self.world.dungeon.end {
            return Err(Refusal::NotAtEnd);
        }
        self.outcome = Outcome::Won;
        Ok(Event::Left)
    }
}
