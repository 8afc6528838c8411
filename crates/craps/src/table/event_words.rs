//! What events are called, for scripts and for people.

use super::{
    event::{Call, TableEvent},
    money::Money,
};

impl Call {
    /// Returns the call as the strategy language spells it: `on`, `off` or `normal`.
    pub fn key(self) -> &'static str {
        self.into()
    }
}

impl TableEvent {
    /// Returns the name that scripts know this kind of event by, such as `won`. It never changes.
    pub fn key(&self) -> &'static str {
        self.into()
    }

    /// Returns what was won, lost or left over, or else the stake that the event leaves or hands back.
    /// A call and a refusal have no amount.
    pub const fn amount(&self) -> Option<Money> {
        match *self {
            Self::Made { stake, .. }
            | Self::Removed { stake, .. }
            | Self::Uneven { stake, .. }
            | Self::Pushed { stake, .. }
            | Self::Returned { stake, .. }
            | Self::Moved { stake, .. } => Some(stake),
            Self::Resized { to, .. } => Some(to),
            Self::Cut { limit, .. } => Some(limit),
            Self::Won { amount, .. }
            | Self::Lost { amount, .. }
            | Self::LeftOver { amount, .. } => Some(amount),
            Self::Called { .. } | Self::PressedAgain { .. } | Self::Refused { .. } => None,
        }
    }

    /// Returns what happened, as a phrase such as `place 6 won $14, and stays up`.
    pub fn words(&self) -> String {
        let bet = self.bet();
        match *self {
            Self::Made { stake, .. } => format!("bet {stake} on {bet}"),
            Self::Resized { from, to, .. } if to > from => {
                format!("raised {bet} from {from} to {to}")
            }
            Self::Resized { from, to, .. } => format!("lowered {bet} from {from} to {to}"),
            Self::Removed { stake, .. } => format!("took down {stake} from {bet}"),
            Self::Called { call, .. } => format!("called {bet} {}", call.key()),
            Self::Cut { asked, limit, .. } => {
                format!("{bet} cut from {asked} to the limit of {limit}")
            }
            Self::Uneven { stake, unit, .. } => {
                format!("{stake} on {bet} loses to rounding; multiples of {unit} pay in full")
            }
            Self::LeftOver { amount, set, .. } => {
                format!("{amount} is left over and was not bet; the group goes in sets of {set}")
            }
            Self::PressedAgain { .. } => format!("{bet} was pressed again with no win between"),
            Self::Refused { refusal, .. } => format!("{bet} refused: {refusal}"),
            Self::Won {
                amount,
                commission,
                stays,
                ..
            } => {
                let mut words = format!("{bet} won {amount}");
                if commission > Money::ZERO {
                    words += &format!(" after {commission} commission");
                }
                words + if stays { ", and stays up" } else { "" }
            }
            Self::Lost { amount, .. } => format!("{bet} lost {amount}"),
            Self::Pushed { stake, .. } => format!("{bet} pushed, and {stake} came back"),
            Self::Returned { stake, .. } => format!("{bet} was off, and {stake} came back"),
            Self::Moved { stake, .. } => format!("{stake} travelled to {bet}"),
        }
    }
}
