//! The classic game: two dice, a come-out roll and a point, with no money.
//!
//! ```
//! use tumbledown_craps::{Decision, game::Game};
//! use tumbledown_dice::{Cup, Seed};
//!
//! let cup = Cup::scripted([2, 2, 6, 1])?;
//! let mut game = Game::with_cup(&cup, &Seed::from(1))?;
//!
//! assert_eq!(game.roll().total().get(), 4);
//! assert_eq!(game.roll().decision(), Decision::SevenOut);
//! assert_eq!(game.dice()[0].replay(1), Some(6));
//! # Ok::<(), tumbledown_dice::Error>(())
//! ```

use tumbledown_dice::{Cup, Die, Error, Seed, Stream};

use crate::{Decision, Point, Total, Variant};

const SIDES: u32 = 6;

/// One shooter's dice, with which any number of games are played in a row.
#[derive(Debug)]
pub struct Game {
    dice: [Die; 2],
    point: Option<Point>,
    remarks: Stream,
}

impl Game {
    /// Makes a game whose rolls and closing remarks are the same whenever `seed` is.
    pub fn new(seed: &Seed) -> Self {
        Self::with_cup(&Cup::seeded(seed), seed).expect("a seeded cup makes any die that has sides")
    }

    /// Makes a game whose dice roll from `cup`. Only the closing remarks come from `seed`.
    ///
    /// # Errors
    ///
    /// Returns [`Error::FaceNotOnDie`] if the cup is scripted with a face that is not from 1 to 6.
    pub fn with_cup(cup: &Cup, seed: &Seed) -> Result<Self, Error> {
        Ok(Self {
            dice: [cup.die(SIDES)?, cup.die(SIDES)?],
            point: None,
            remarks: seed.stream("messages"),
        })
    }

    /// Rolls both dice. A come-out roll begins a new game, so the dice forget the faces of the last.
    pub fn roll(&mut self) -> Throw {
        if self.point.is_none() {
            self.dice.iter_mut().for_each(Die::clear_history);
        }
        let faces = self.dice.each_mut().map(|die| die.roll() as u8);
        let total = Total::new(faces[0] + faces[1]).expect("both dice have six sides");
        let decision = Variant::Classic.decide(self.point, total);
        self.point = decision.point();
        let remark = decision.won().and_then(|won| {
            let fitting = [Remark::ON_A_LOSS, Remark::ON_A_WIN][usize::from(won)];
            self.remarks.choose(&fitting).copied()
        });
        Throw {
            faces,
            total,
            decision,
            remark,
        }
    }

    /// Rolls until a game is decided, and returns those throws and the closing remark.
    pub fn play(&mut self) -> (Vec<Throw>, Remark) {
        let mut throws = Vec::new();
        loop {
            let throw = self.roll();
            throws.push(throw);
            if let Some(remark) = throw.remark {
                return (throws, remark);
            }
        }
    }

    /// Returns the point, or `None` if the next roll is a come-out.
    pub fn point(&self) -> Option<Point> {
        self.point
    }

    /// Returns both dice. Each replays the latest game, and counts its rolls over all games.
    pub fn dice(&self) -> &[Die; 2] {
        &self.dice
    }

    /// Returns the two dice's counts of rolls, added together.
    pub fn die_rolls(&self) -> u64 {
        self.dice.iter().map(Die::rolls).sum()
    }
}

/// One roll of both dice, and what came of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Throw {
    faces: [u8; 2],
    total: Total,
    decision: Decision,
    remark: Option<Remark>,
}

impl Throw {
    /// Returns the faces of the first die and the second.
    pub const fn faces(self) -> [u8; 2] {
        self.faces
    }

    /// Returns the sum of the faces.
    pub const fn total(self) -> Total {
        self.total
    }

    /// Returns what the roll means for the shooter.
    pub const fn decision(self) -> Decision {
        self.decision
    }

    /// Returns the closing remark if this roll ended the game.
    pub const fn remark(self) -> Option<Remark> {
        self.remark
    }
}

/// The spirit in which the house ends a game: one of three at random. A view gives it words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Remark {
    /// The house hails a winner.
    Cheer,
    /// The house congratulates a winner.
    Praise,
    /// The house is not impressed by a win.
    Shrug,
    /// The house mocks a loser.
    Jeer,
    /// The house is sorry for a loser.
    Pity,
    /// The house enjoys its own win.
    Gloat,
}

impl Remark {
    const ON_A_WIN: [Self; 3] = [Self::Cheer, Self::Praise, Self::Shrug];
    const ON_A_LOSS: [Self; 3] = [Self::Jeer, Self::Pity, Self::Gloat];

    /// Returns whether the remark is made to a winner.
    pub fn is_win(self) -> bool {
        Self::ON_A_WIN.contains(&self)
    }
}
