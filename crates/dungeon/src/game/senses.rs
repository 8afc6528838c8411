//! The warnings that hazards give.

/// How strongly a location smells of monsters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Smell {
    /// Exactly one living monster is within two steps, and it is two steps away.
    Faint,
    /// A living monster is here or one step away, or several are two steps away.
    Strong,
}

/// What a player notices in a location.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Senses {
    pub(super) smell: Option<Smell>,
    pub(super) draught: bool,
}

impl Senses {
    /// Returns the smell of monsters, if there is any.
    pub fn smell(self) -> Option<Smell> {
        self.smell
    }

    /// Returns whether there is a draught, which means a pit one step away.
    pub fn draught(self) -> bool {
        self.draught
    }
}
