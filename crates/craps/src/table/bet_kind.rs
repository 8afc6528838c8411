//! The kinds of bet, and when the table takes each.

use strum::{Display, EnumCount, IntoStaticStr};

/// A kind of bet, without its number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, EnumCount, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum BetKind {
    /// The shooter wins.
    Pass,
    /// True odds behind a pass bet.
    #[strum(to_string = "pass odds")]
    PassOdds,
    /// The shooter loses; the barred total on the come-out pushes.
    #[strum(to_string = "dont pass")]
    DontPass,
    /// True odds laid behind a don't pass bet.
    #[strum(to_string = "dont pass odds")]
    DontPassOdds,
    /// A pass bet of its own, whose come-out is the next roll.
    Come,
    /// True odds behind a come bet.
    #[strum(to_string = "come odds")]
    ComeOdds,
    /// A don't pass bet of its own, whose come-out is the next roll.
    #[strum(to_string = "dont come")]
    DontCome,
    /// True odds laid behind a don't come bet.
    #[strum(to_string = "dont come odds")]
    DontComeOdds,
    /// A come bet put straight on a number.
    Put,
    /// True odds behind a put bet.
    #[strum(to_string = "put odds")]
    PutOdds,
    /// A number comes before a 7, at house odds.
    Place,
    /// A number comes before a 7, at true odds less a commission.
    Buy,
    /// A 7 comes before a number, at true odds less a commission.
    Lay,
    /// A 7 comes before a number, at house odds.
    #[strum(to_string = "place to lose")]
    PlaceToLose,
    /// The 6 or the 8 comes before a 7, at even money.
    Big,
    /// A number comes as a pair, before it comes any other way and before a 7.
    Hard,
    /// The next roll is 2, 3, 4, 9, 10, 11 or 12.
    Field,
    /// The next roll is 7.
    #[strum(to_string = "any seven")]
    AnySeven,
    /// The next roll is 2, 3 or 12.
    #[strum(to_string = "any craps")]
    AnyCraps,
    /// The next roll is 2.
    Two,
    /// The next roll is 3.
    Three,
    /// The next roll is 11.
    Eleven,
    /// The next roll is 12.
    Twelve,
    /// The next roll shows two given faces.
    Hop,
    /// Equal parts on 2, 3, 11 and 12.
    Horn,
    /// A horn in five parts, two of them on one of its numbers.
    #[strum(to_string = "horn high")]
    HornHigh,
    /// Equal parts on 2, 3, 11, 12 and any seven.
    World,
    /// Equal parts on any craps and 11.
    #[strum(to_string = "c and e")]
    CAndE,
    /// The shooter makes at least four different points.
    Fire,
    /// All of 2 to 6 come before a 7.
    Small,
    /// All of 8 to 12 come before a 7.
    Tall,
    /// Every other total comes before a 7.
    All,
    /// A number comes before a 7 as many times as there are ways to roll it, and once more.
    Repeater,
    /// A side bet that the table file defines.
    #[strum(to_string = "side bet")]
    Own,
}

/// When the table takes a new bet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Taken {
    Always,
    PointOff,
    PointOn,
    BehindFlat,
    NewShooter,
    AfterSeven,
    /// Only the dice can move a come or don't come bet to a number.
    ByTravelling,
    /// A side bet says for itself.
    AsDefined,
}

impl BetKind {
    /// Returns the kind as the strategy language spells it, which is also how it displays.
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Returns whether this is an odds bet, which stands behind a flat bet.
    pub const fn is_odds(self) -> bool {
        matches!(self.taken(), Taken::BehindFlat)
    }

    /// Returns whether a player can call this kind of bet on and off.
    pub const fn can_be_called(self) -> bool {
        self.is_odds()
            || matches!(
                self,
                Self::Place | Self::Buy | Self::Lay | Self::PlaceToLose | Self::Hard
            )
    }

    /// Returns whether the bet is against the shooter.
    pub(crate) const fn is_dont(self) -> bool {
        matches!(
            self,
            Self::DontPass
                | Self::DontPassOdds
                | Self::DontCome
                | Self::DontComeOdds
                | Self::Lay
                | Self::PlaceToLose
        )
    }

    /// Returns whether the bet has the lower minimum of the middle of the table.
    pub(super) const fn is_proposition(self) -> bool {
        use BetKind::*;
        self.is_side()
            || matches!(self, Hard | Hop | Horn | HornHigh | World | CAndE)
            || matches!(self, AnySeven | AnyCraps | Two | Three | Eleven | Twelve)
    }

    /// Returns whether the bet's number must be one that can be the point.
    pub(super) const fn is_on_a_point(self) -> bool {
        !matches!(self, Self::HornHigh | Self::Repeater)
    }

    /// Returns whether this is a side bet, which a rule settles and which cannot change once it has
    /// seen a roll.
    pub const fn is_side(self) -> bool {
        matches!(self.taken(), Taken::AsDefined)
    }

    pub(super) const fn stays_after_a_win(self) -> bool {
        matches!(
            self,
            Self::Place | Self::Buy | Self::Lay | Self::PlaceToLose | Self::Big | Self::Hard
        )
    }

    pub(super) const fn taken(self) -> Taken {
        match self {
            Self::Pass | Self::DontPass => Taken::PointOff,
            Self::Come | Self::DontCome | Self::Put => Taken::PointOn,
            Self::PassOdds
            | Self::DontPassOdds
            | Self::ComeOdds
            | Self::DontComeOdds
            | Self::PutOdds => Taken::BehindFlat,
            Self::Fire | Self::Small | Self::Tall | Self::All | Self::Repeater | Self::Own => {
                Taken::AsDefined
            }
            _ => Taken::Always,
        }
    }
}
