//! A judge of what follows from what a player has seen. It shares no code or rule of thumb with
//! the puzzles' reasoning: it looks for a whole cave that fits every observation.

use std::collections::BTreeMap;

use tumbledown_dungeon::{Direction, Exits, Game, Grid, Hazard, Position, Senses, Smell};

/// All that one player has been told.
pub(crate) struct Judge {
    grid: Grid,
    monsters: usize,
    pits: usize,
    exits: BTreeMap<Position, Exits>,
    /// What was noticed in a place, by how many monsters had died by then.
    noticed: BTreeMap<(Position, usize), Senses>,
    /// The caves of the dead monsters, in the order of their deaths.
    lairs: Vec<Position>,
}

/// As much of a cave as has been imagined so far. Adding to it can only strengthen a warning.
#[derive(Clone, Default)]
struct Guess {
    /// The dead ones come first.
    monsters: Vec<Position>,
    pits: Vec<Position>,
    /// Passages between two unvisited places.
    passages: Vec<[Position; 2]>,
}

impl Judge {
    pub(crate) fn new(game: &Game) -> Self {
        let mut judge = Self {
            grid: game.grid(),
            monsters: game.hazard_count(Hazard::Monster) as usize,
            pits: game.hazard_count(Hazard::Pit) as usize,
            exits: BTreeMap::new(),
            noticed: BTreeMap::new(),
            lairs: Vec::new(),
        };
        judge.watch(game);
        judge
    }

    /// Notes what the player sees and notices now.
    pub(crate) fn watch(&mut self, game: &Game) {
        let here = game.here().position();
        self.exits.insert(here, game.here().exits());
        self.noticed.insert((here, self.lairs.len()), game.senses());
    }

    pub(crate) fn note_kill(&mut self, lair: Position) {
        self.lairs.push(lair);
    }

    /// Returns whether no cave that fits has a living monster or a pit at `place`.
    pub(crate) fn is_safe(&self, place: Position) -> bool {
        [Hazard::Monster, Hazard::Pit].into_iter().all(|hazard| {
            let guess = self.with(&self.bare(), hazard, place);
            !guess.is_some_and(|it| self.can_finish(&it, &|_| true))
        })
    }

    /// Returns the cave of the monster that an arrow hits in every cave that fits.
    pub(crate) fn sure_hit(&self, from: Position, way: Direction, caves: u8) -> Option<Position> {
        let always =
            |is_so: &dyn Fn(&Guess) -> bool| !self.can_finish(&self.bare(), &|it| !is_so(it));
        let next = self.grid.neighbour(from, way)?;
        let target = if caves == 1 {
            next
        } else {
            self.grid.neighbour(next, way)?
        };
        let flies_through = || {
            let is_cave = self.known_exits(next) >= 2 || always(&|it| it.pits.contains(&next));
            caves == 2 && is_cave && always(&|it| self.is_open(it, next, target))
        };
        let is_sure = self.exits[&from].contains(way)
            && !self.lairs.contains(&target)
            && always(&|it| it.monsters.contains(&target))
            && (caves == 1 || flies_through());
        is_sure.then_some(target)
    }

    fn bare(&self) -> Guess {
        Guess {
            monsters: self.lairs.clone(),
            ..Guess::default()
        }
    }

    /// Returns whether `guess` can grow into a cave that fits, and stay `allowed` all the way.
    fn can_finish(&self, guess: &Guess, allowed: &dyn Fn(&Guess) -> bool) -> bool {
        let mut unexplained = None;
        for (&(place, deaths), &senses) in &self.noticed {
            let (smell, draught) = self.senses(guess, place, deaths);
            if smell > senses.smell() || (draught && !senses.draught()) {
                return false;
            } else if smell < senses.smell() {
                unexplained = Some((place, Hazard::Monster));
            } else if draught != senses.draught() {
                unexplained = unexplained.or(Some((place, Hazard::Pit)));
            }
        }
        let Some((place, hazard)) = unexplained.filter(|_| allowed(guess)) else {
            return allowed(guess);
        };
        let mut larger = Vec::new();
        for near in self
            .beside(place)
            .filter(|&it| self.is_open(guess, place, it))
        {
            larger.extend(self.with(guess, hazard, near));
            for far in self.beside(near).filter(|_| hazard == Hazard::Monster) {
                let mut joined = guess.clone();
                if !self.is_open(guess, near, far) {
                    if self.exits.contains_key(&near) || self.exits.contains_key(&far) {
                        continue;
                    }
                    joined.passages.push([near, far]);
                    larger.extend(guess.monsters.contains(&far).then(|| joined.clone()));
                }
                larger.extend(self.with(&joined, hazard, far));
            }
        }
        larger.iter().any(|it| self.can_finish(it, allowed))
    }

    /// Adds a hazard to `guess`, if there is one left and `place` can be an empty cave.
    fn with(&self, guess: &Guess, hazard: Hazard, place: Position) -> Option<Guess> {
        let is_tunnel = self.beside(place).all(|it| self.exits.contains_key(&it))
            && self.known_exits(place) == 2;
        let is_taken = guess.monsters.contains(&place) || guess.pits.contains(&place);
        let mut larger = guess.clone();
        let (list, most) = match hazard {
            Hazard::Monster => (&mut larger.monsters, self.monsters),
            _ => (&mut larger.pits, self.pits),
        };
        list.push(place);
        let fits =
            list.len() <= most && !is_tunnel && !is_taken && !self.exits.contains_key(&place);
        fits.then_some(larger)
    }

    fn senses(&self, guess: &Guess, place: Position, deaths: usize) -> (Option<Smell>, bool) {
        let steps = |from| {
            self.beside(from)
                .filter(move |&it| self.is_open(guess, from, it))
        };
        let alive = &guess.monsters[deaths..];
        let is_two_away =
            |monster: &&Position| steps(place).flat_map(steps).any(|it| it == **monster);
        let smell = match alive.iter().filter(is_two_away).count() {
            _ if steps(place).any(|it| alive.contains(&it)) => Some(Smell::Strong),
            0 => None,
            1 => Some(Smell::Faint),
            _ => Some(Smell::Strong),
        };
        (smell, steps(place).any(|it| guess.pits.contains(&it)))
    }

    fn is_open(&self, guess: &Guess, one: Position, other: Position) -> bool {
        let leads = |from, to| {
            let mut exits = self.exits.get(&from).copied().unwrap_or_default().iter();
            exits.any(|way| self.grid.neighbour(from, way) == Some(to))
                || guess.passages.contains(&[from, to])
        };
        leads(one, other) || leads(other, one)
    }

    fn known_exits(&self, place: Position) -> usize {
        let is_open = |&it: &Position| self.is_open(&Guess::default(), place, it);
        self.beside(place).filter(is_open).count()
    }

    fn beside(&self, place: Position) -> impl Iterator<Item = Position> {
        (Direction::ALL.into_iter()).filter_map(move |way| self.grid.neighbour(place, way))
    }
}
