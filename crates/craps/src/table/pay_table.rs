//! What the house pays, wherever that is the house's choice.

use strum::EnumCount;

use super::{bet_kind::BetKind, ratio::Ratio};

/// The number under which a hop on a pair of faces is paid. Any other hop is under 0.
pub(crate) const PAIR: u8 = 1;

/// Each kind of bet and its numbers, with what a standard table pays there. The number is a total, a
/// count of points for the fire, or 0 for a bet that has one payout.
const STANDARD: &[(BetKind, &[u8], i64, i64)] = {
    use BetKind::*;
    &[
        (Place, &[2, 12], 11, 2),
        (Place, &[3, 11], 11, 4),
        (Place, &[4, 10], 9, 5),
        (Place, &[5, 9], 7, 5),
        (Place, &[6, 8], 7, 6),
        (Big, &[6, 8], 1, 1),
        (Hard, &[4, 10], 7, 1),
        (Hard, &[6, 8], 9, 1),
        (Field, &[2, 12], 2, 1),
        (Field, &[3, 4, 9, 10, 11], 1, 1),
        (Fire, &[4], 24, 1),
        (Fire, &[5], 249, 1),
        (Fire, &[6], 999, 1),
        (PlaceToLose, &[4, 10], 5, 11),
        (PlaceToLose, &[5, 9], 5, 8),
        (PlaceToLose, &[6, 8], 4, 5),
        (Repeater, &[2, 12], 39, 1),
        (Repeater, &[3, 11], 49, 1),
        (Repeater, &[4, 10], 64, 1),
        (Repeater, &[5, 9], 79, 1),
        (Repeater, &[6, 8], 89, 1),
        (Two, &[0], 30, 1),
        (Three, &[0], 15, 1),
        (AnySeven, &[0], 4, 1),
        (Eleven, &[0], 15, 1),
        (Twelve, &[0], 30, 1),
        (AnyCraps, &[0], 7, 1),
        (Hop, &[PAIR], 30, 1),
        (Hop, &[0], 15, 1),
        (Small, &[0], 30, 1),
        (Tall, &[0], 30, 1),
        (All, &[0], 150, 1),
    ]
};

/// The payouts that a table file can change, by kind of bet and number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PayTable([[Option<Ratio>; 13]; BetKind::COUNT]);

impl PayTable {
    pub(crate) fn standard() -> Self {
        let mut pays = Self([[None; 13]; BetKind::COUNT]);
        for &(kind, numbers, win, stake) in STANDARD {
            for &number in numbers {
                pays.set(kind, number, Some(Ratio::new(win, stake)));
            }
        }
        pays
    }

    #[inline(always)]
    pub(crate) fn on(&self, kind: BetKind, number: u8) -> Option<Ratio> {
        self.0[kind as usize][usize::from(number)]
    }

    pub(crate) fn set(&mut self, kind: BetKind, number: u8, ratio: Option<Ratio>) {
        self.0[kind as usize][usize::from(number)] = ratio;
    }

    /// Returns the key of every payout that a table file can name, with its kind and number.
    pub(crate) fn keys() -> impl Iterator<Item = (String, BetKind, u8)> + Clone {
        let kinds = STANDARD.chunk_by(|one, other| one.0 == other.0);
        kinds.flat_map(|rows| {
            let (kind, name) = (rows[0].0, rows[0].0.name().replace(' ', "_"));
            let mut numbers = Vec::from_iter(rows.iter().flat_map(|row| row.1).copied());
            match kind {
                BetKind::Field => numbers = (2..=12).collect(),
                BetKind::Fire => numbers = (1..=6).collect(),
                BetKind::Hop => {}
                _ => numbers.sort_unstable(),
            }
            numbers.into_iter().map(move |number| match (kind, number) {
                (BetKind::Hop, PAIR) => ("hop_pair".to_owned(), kind, number),
                (BetKind::Hop, _) => ("hop_easy".to_owned(), kind, number),
                (_, 0) => (name.clone(), kind, number),
                _ => (format!("{name}_{number}"), kind, number),
            })
        })
    }
}
