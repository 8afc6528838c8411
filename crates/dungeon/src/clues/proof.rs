//! The proofs that a player may use, and how each is put into words.

use crate::{Hazard, Position, puzzle::Facts};

/// What is proved of an unvisited place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finding {
    /// It holds no pit and no living monster. A thief gives no warning, so it may hold one.
    Safe,
    /// It holds a pit.
    Pit,
    /// It holds no living monster, but it may hold a pit.
    MaybePit,
    /// It holds no pit, but it may hold a monster.
    MaybeMonster,
    /// It may hold a pit or a monster.
    MaybeEither,
    /// It holds a monster. Only the reasoning of a puzzle proves that.
    Monster,
}

impl Finding {
    pub(super) fn of(place: Position, facts: &Facts) -> Self {
        let lacks = |hazard| facts.without(hazard).contains(place);
        match (lacks(Hazard::Pit), lacks(Hazard::Monster)) {
            _ if facts.with(Hazard::Pit).contains(place) => Self::Pit,
            _ if facts.with(Hazard::Monster).contains(place) => Self::Monster,
            (true, true) => Self::Safe,
            (true, false) => Self::MaybeMonster,
            (false, true) => Self::MaybePit,
            (false, false) => Self::MaybeEither,
        }
    }

    /// Returns the word for it in JSON, such as `maybe_pit`.
    pub fn key(self) -> &'static str {
        match self {
            Self::Safe => "safe",
            Self::Pit => "pit",
            Self::MaybePit => "maybe_pit",
            Self::MaybeMonster => "maybe_monster",
            Self::MaybeEither => "maybe_either",
            Self::Monster => "monster",
        }
    }
}

/// Why a place holds no pit, or no monster. A position is that of the visited place that tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Proof {
    /// The dungeon never had this hazard, which goes without saying.
    NoneAtAll,
    Visited,
    Tunnel,
    NoDraught(Position),
    AllPitsFound,
    PitsNeededElsewhere,
    ArrowHit,
    NoStrongSmell(Position),
    NoSmell(Position),
    ArrowMissed,
    ArrowKilled,
    AllMonstersDead,
}

impl Proof {
    /// Returns it as a clause for a player who stands at `here`, unless it goes without saying.
    pub(super) fn clause(self, here: Position) -> Option<String> {
        let words = match self {
            Self::NoneAtAll => return None,
            Self::Visited => "you have been there",
            Self::Tunnel => "its four sides are known and only two are open, so it is a tunnel",
            Self::NoDraught(at) => &format!("there is no draught {}", whereabouts(at, here)),
            Self::AllPitsFound => "every pit has been found",
            Self::PitsNeededElsewhere => "the draughts elsewhere need all the pits that are left",
            Self::ArrowHit => "an arrow shot into it hit a monster",
            Self::NoStrongSmell(at) => {
                &format!("there is no strong smell {}", whereabouts(at, here))
            }
            Self::NoSmell(at) => &format!(
                "there is no smell {}, two steps from it",
                whereabouts(at, here)
            ),
            Self::ArrowMissed => "an arrow shot into it hit nothing",
            Self::ArrowKilled => "an arrow shot into it killed the monster",
            Self::AllMonstersDead => "every monster is dead",
        };
        Some(words.to_owned())
    }
}

/// Says where `place` is, to a player who stands at `here`.
pub(super) fn whereabouts(place: Position, here: Position) -> String {
    if place == here {
        "here".to_owned()
    } else {
        format!("at {place}")
    }
}

/// All that is proved of one place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Evidence {
    pub(super) no_pit: Option<Proof>,
    pub(super) no_monster: Option<Proof>,
    /// The draught that can come from nowhere else.
    pub(super) pit: Option<Position>,
    /// Whether a wounded monster was here, or at the far end if this is a tunnel.
    pub(super) wounded: bool,
}

impl Evidence {
    pub(super) fn of_wounded_monster() -> Self {
        Self {
            no_pit: Some(Proof::Visited),
            wounded: true,
            ..Self::default()
        }
    }

    pub(super) fn finding(self) -> Finding {
        match (self.pit, self.no_pit, self.no_monster) {
            (Some(_), ..) => Finding::Pit,
            (None, Some(_), Some(_)) => Finding::Safe,
            (None, Some(_), None) => Finding::MaybeMonster,
            (None, None, Some(_)) => Finding::MaybePit,
            (None, None, None) => Finding::MaybeEither,
        }
    }

    /// Says why the place is safe.
    pub(super) fn why_safe(self, here: Position) -> String {
        let proofs = match (self.no_pit, self.no_monster) {
            (Some(Proof::NoDraught(at)), Some(Proof::NoStrongSmell(same))) if at == same => {
                return format!(
                    "there is no draught and no strong smell {}",
                    whereabouts(at, here)
                );
            }
            // One of these settles both questions.
            (Some(Proof::Tunnel), _) | (_, Some(Proof::Tunnel)) => [Some(Proof::Tunnel), None],
            (_, killed @ Some(Proof::ArrowKilled)) => [killed, None],
            (no_pit, no_monster) => [no_pit, no_monster],
        };
        let clauses: Vec<_> = proofs
            .into_iter()
            .filter_map(|it| it?.clause(here))
            .collect();
        if clauses.is_empty() {
            return "this dungeon has no pits and no monsters".to_owned();
        }
        clauses.join(", and ")
    }
}
