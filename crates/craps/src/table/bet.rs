//! The spots on the layout where money can stand.

use std::{
    fmt,
    sync::{Mutex, PoisonError},
};

use strum::EnumCount;

use super::bet_kind::{BetKind, Taken};
use crate::Point;

/// How many spots there are, on all tables together.
pub(crate) const SPOTS: usize = 145 + OWN_SPOTS;

/// How many of them are kept for a table's own side bets.
pub(crate) const OWN_SPOTS: usize = 16;

/// How many of them are for side bets of any kind.
pub(super) const SIDE_SPOTS: usize = 14 + OWN_SPOTS;

/// The names of own side bets, interned so that a [`Bet`] can be a small copy and still display.
static NAMES: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// One spot on the layout, such as `pass`, `place 6` or `hop 2 3`.
///
/// It displays as the strategy language spells it. A table need not offer every bet: see
/// [`Rules::offers`](super::Rules::offers).
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bet {
    spot: u8,
    /// For an own side bet, its place in [`NAMES`], counted from 1. A set of bets does not keep
    /// this, so [`Rules::named`](super::Rules::named) puts it back for whoever is to read it.
    name: u32,
}

/// A kind and its number: 0 for none, and two digits for the faces of a hop.
type BetName = (BetKind, u8);

/// Every spot, and the way back from a kind and a number.
struct Index {
    spots: [BetName; SPOTS],
    bets: [[Option<Bet>; 67]; BetKind::COUNT],
    /// By spot: how many side bets come before it.
    sides_before: [u8; SPOTS + 1],
    count: usize,
}

impl Index {
    const fn add(&mut self, kinds: &[BetKind], numbers: &[u8]) {
        let mut place = 0;
        while place < kinds.len() * numbers.len() {
            let (kind, number) = (kinds[place % kinds.len()], numbers[place / kinds.len()]);
            self.spots[self.count] = (kind, number);
            self.bets[kind as usize][number as usize] = Some(Bet::at(self.count));
            self.sides_before[self.count + 1] =
                self.sides_before[self.count] + kind.is_side() as u8;
            self.count += 1;
            place += 1;
        }
    }
}

/// Each odds bet comes straight after its flat bet, so that one shift finds all the odds on offer.
static INDEX: Index = {
    use BetKind::*;
    const ANY_POINT: &[u8] = &[2, 3, 4, 5, 6, 8, 9, 10, 11, 12];
    const BOX_NUMBERS: &[u8] = &[4, 5, 6, 8, 9, 10];
    let mut index = Index {
        spots: [(Pass, 0); SPOTS],
        bets: [[None; 67]; BetKind::COUNT],
        sides_before: [0; SPOTS + 1],
        count: 0,
    };
    index.add(&[Pass, PassOdds, DontPass, DontPassOdds, Come], &[0]);
    index.add(&[Come, ComeOdds], ANY_POINT);
    index.add(&[DontCome], &[0]);
    index.add(&[DontCome, DontComeOdds], BOX_NUMBERS);
    index.add(&[Put, PutOdds], ANY_POINT);
    index.add(&[Place], ANY_POINT);
    index.add(&[Buy], ANY_POINT);
    index.add(&[Lay], BOX_NUMBERS);
    index.add(&[Big], &[6, 8]);
    index.add(&[Hard], &[4, 6, 8, 10]);
    index.add(&[Field, AnySeven, AnyCraps], &[0]);
    index.add(&[Two, Three, Eleven, Twelve], &[0]);
    index.add(&[Hop], &[11, 12, 13, 14, 15, 16, 22, 23, 24, 25, 26]);
    index.add(&[Hop], &[33, 34, 35, 36, 44, 45, 46, 55, 56, 66]);
    index.add(&[Horn, World, CAndE, Fire, Small, Tall, All], &[0]);
    index.add(&[PlaceToLose], BOX_NUMBERS);
    index.add(&[HornHigh], &[2, 3, 11, 12]);
    index.add(&[Repeater], ANY_POINT);
    index.add(&[Own], &[0; OWN_SPOTS]);
    index.bets[Own as usize][0] = None;
    assert!(index.count == SPOTS && index.sides_before[SPOTS] as usize == SIDE_SPOTS);
    index
};

impl Bet {
    /// Makes the bet of a kind that needs no number, such as the field or a new come bet.
    /// Returns `None` for the other kinds.
    pub const fn new(kind: BetKind) -> Option<Self> {
        INDEX.bets[kind as usize][0]
    }

    /// Makes a bet on a number, or returns `None` if no table has that bet.
    pub const fn numbered(kind: BetKind, number: u8) -> Option<Self> {
        match (kind, number) {
            (BetKind::Hop, _) | (_, 0 | 13..) => None,
            _ => INDEX.bets[kind as usize][number as usize],
        }
    }

    /// Makes a hop bet on two faces in either order, or returns `None` unless both are from 1 to 6.
    pub fn hop(first: u8, second: u8) -> Option<Self> {
        let (low @ 1..=6, high @ 1..=6) = (first.min(second), first.max(second)) else {
            return None;
        };
        INDEX.bets[BetKind::Hop as usize][usize::from(low * 10 + high)]
    }

    /// Returns every bet that needs no table to define it, from the line to the middle of the layout.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..SPOTS - OWN_SPOTS).map(Self::at)
    }

    /// Makes the side bet that a table defines in this `place`, which is under [`OWN_SPOTS`].
    pub(crate) fn own(place: usize, name: &str) -> Self {
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        let known = names.iter().position(|known| known == name);
        let known = known.unwrap_or_else(|| {
            names.push(name.to_owned());
            names.len() - 1
        });
        Self {
            name: known as u32 + 1,
            ..Self::at(SPOTS - OWN_SPOTS + place)
        }
    }

    /// Returns the kind of the bet.
    #[inline]
    pub const fn kind(self) -> BetKind {
        INDEX.spots[self.index()].0
    }

    /// Returns the number in the bet's name, if it has one. A hop has [`Bet::faces`] instead.
    #[inline]
    pub const fn number(self) -> Option<Point> {
        match INDEX.spots[self.index()] {
            (BetKind::Hop, _) => None,
            (_, number) => Point::new(number),
        }
    }

    /// Returns the two faces of a hop bet, lowest first.
    pub const fn faces(self) -> Option<[u8; 2]> {
        match INDEX.spots[self.index()] {
            (BetKind::Hop, faces) => Some([faces / 10, faces % 10]),
            _ => None,
        }
    }

    /// Returns the flat bet that these odds stand behind, or `None` if this is not an odds bet.
    pub const fn flat(self) -> Option<Self> {
        if self.kind().is_odds() {
            Some(Self::at(self.index() - 1))
        } else {
            None
        }
    }

    /// Returns the odds that can stand behind this bet, if any can.
    pub const fn odds(self) -> Option<Self> {
        let next = Self::at(self.index() + 1);
        if next.index() < SPOTS && next.kind().is_odds() {
            Some(next)
        } else {
            None
        }
    }

    /// Returns whether a player can start this bet. Only the dice put a come bet on a number.
    pub const fn can_be_made(self) -> bool {
        !matches!(self.taken(), Taken::ByTravelling)
    }

    pub(super) const fn taken(self) -> Taken {
        match (self.kind(), self.number()) {
            (BetKind::Come | BetKind::DontCome, Some(_)) => Taken::ByTravelling,
            (kind, _) => kind.taken(),
        }
    }

    pub(super) const fn at(index: usize) -> Self {
        Self {
            spot: index as u8,
            name: 0,
        }
    }

    pub(crate) const fn index(self) -> usize {
        self.spot as usize
    }

    /// Returns the place of a side bet among the side bets.
    pub(super) const fn side_index(self) -> usize {
        INDEX.sides_before[self.index()] as usize
    }
}

impl fmt::Display for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.name.checked_sub(1) {
            let names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
            let name = names[place as usize].clone();
            drop(names);
            return f.pad(&name);
        }
        match (self.kind(), self.number(), self.faces()) {
            (kind, Some(number), _) => f.pad(&format!("{kind} {number}")),
            (kind, _, Some([low, high])) => f.pad(&format!("{kind} {low} {high}")),
            (kind, None, None) => kind.fmt(f),
        }
    }
}

impl fmt::Debug for Bet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bet({self})")
    }
}
