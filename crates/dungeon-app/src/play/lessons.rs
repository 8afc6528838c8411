//! Three tiny caves that teach the rules of the puzzles.

use serde::{Deserialize, Serialize};
use tumbledown_dungeon::{Dungeon, Game, Kind, Reasoning, Smell};
use tumbledown_request::Result;

use crate::explain;

/// A tiny cave in which a guide gives every hint unasked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Lesson {
    /// Draughts, tunnels, and coming round from the other side.
    Pits,
    /// Smells, and shooting next door.
    Monsters,
    /// A shot past a cave, and counting.
    Tricks,
}

impl Lesson {
    pub(super) const ALL: [Self; 3] = [Self::Pits, Self::Monsters, Self::Tricks];

    /// Returns its number, as `--lesson` takes it.
    pub fn number(self) -> &'static str {
        ["1", "2", "3"][self as usize]
    }

    pub(super) fn title(self) -> &'static str {
        [
            "Draughts and pits",
            "Smells and arrows",
            "A long shot, and counting",
        ][self as usize]
    }

    pub(super) fn next(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    pub(super) fn dungeon(self) -> Result<Dungeon> {
        let level = match self {
            Self::Pits => include_str!("lessons/pits.json"),
            Self::Monsters => include_str!("lessons/monsters.json"),
            Self::Tricks => include_str!("lessons/tricks.json"),
        };
        Dungeon::from_json(level).map_err(explain::dungeon::failure)
    }

    /// Returns the rule to teach a player who needs this `reasoning` next in `game`.
    pub(super) fn rule(self, game: &Game, reasoning: Option<Reasoning>) -> Option<&'static str> {
        let senses = game.senses();
        Some(match (self, senses.smell(), reasoning?) {
            (Self::Pits, ..) if senses.draught() => {
                "A draught means a pit one step away, but not which way. Go round by quiet places."
            }
            (Self::Pits, ..) if game.here().kind() == Kind::Tunnel => {
                "This is a tunnel, with just two exits. Hazards and gems are only ever in caves."
            }
            (Self::Pits, ..) => "A place with no warning has no danger next to it.",
            (Self::Monsters, _, Reasoning::TwoClues) => {
                "Two arrows kill a monster. Shoot only when you know where it is."
            }
            (Self::Monsters, Some(Smell::Faint), _) => {
                "A faint smell is exactly one monster, two steps away, so one step is safe."
            }
            (Self::Monsters, Some(Smell::Strong), _) => {
                "A strong smell is a monster one step away, or several that are two steps away."
            }
            (_, _, Reasoning::Count) => "You are told how many hazards there are.",
            (_, _, Reasoning::LongShot) => {
                "An arrow flies as many caves as you say, even over a pit."
            }
            _ => return None,
        })
    }
}
