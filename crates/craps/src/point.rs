//! Come-out and point: the only place that knows these rules.

use std::fmt;

use crate::roll::Total;

/// A total that a bet can wait for: any but 7.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(Total);

impl Point {
    /// Makes a point, or returns `None` for 7 and for numbers that two dice cannot show.
    pub const fn new(number: u8) -> Option<Self> {
        match Total::new(number) {
            Some(total) if number != 7 => Some(Self(total)),
            _ => None,
        }
    }

    /// Returns the total that makes this point.
    pub const fn total(self) -> Total {
        self.0
    }

    /// Returns the point as a number.
    pub const fn get(self) -> u8 {
        self.0.get()
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What one roll means for the shooter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Decision {
    /// The come-out roll wins at once.
    Natural,
    /// The come-out roll loses at once.
    Craps,
    /// The come-out roll sets the point.
    PointSet(Point),
    /// The roll is neither the point nor a 7.
    RollOn(Point),
    /// The point comes again, which wins.
    PointMade(Point),
    /// A 7 comes before the point, which loses and ends the shooter's hand.
    SevenOut,
}

impl Decision {
    /// Returns whether the shooter won, or `None` while the game goes on.
    pub const fn won(self) -> Option<bool> {
        match self {
            Self::Natural | Self::PointMade(_) => Some(true),
            Self::Craps | Self::SevenOut => Some(false),
            Self::PointSet(_) | Self::RollOn(_) => None,
        }
    }

    /// Returns the point for the next roll, or `None` if that is a come-out.
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::PointSet(point) | Self::RollOn(point) => Some(point),
            _ => None,
        }
    }
}

/// Which totals decide a come-out roll.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// 7 and 11 win, and 2, 3 and 12 lose.
    #[default]
    Classic,
    /// 7 wins, and every other total is a point.
    Crapless,
}

impl Variant {
    /// Decides a roll of `total`, made with `point` on, or on the come-out if there is none.
    #[inline]
    pub const fn decide(self, point: Option<Point>, total: Total) -> Decision {
        match (point, total.get(), self) {
            (Some(_), 7, _) => Decision::SevenOut,
            (Some(point), rolled, _) if rolled == point.get() => Decision::PointMade(point),
            (Some(point), _, _) => Decision::RollOn(point),
            (None, 7, _) | (None, 11, Self::Classic) => Decision::Natural,
            (None, 2 | 3 | 12, Self::Classic) => Decision::Craps,
            (None, _, _) => Decision::PointSet(Point(total)),
        }
    }

    /// Returns the totals that can become the point, lowest first.
    pub fn points(self) -> impl Iterator<Item = Point> + Clone {
        Total::all().filter_map(move |total| self.decide(None, total).point())
    }
}
