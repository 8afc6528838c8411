//! The casino table: money, bets, house rules, and settling a roll.
//!
//! ```
//! use tumbledown_craps::{Roll, table::{Bet, BetKind, Money, Rules, Table}};
//!
//! let mut table = Table::new(Rules::standard(), Money::dollars(100));
//! let six = Bet::numbered(BetKind::Place, 6).unwrap();
//! table.set_stake(six, Money::dollars(12))?;
//! table.roll(Roll::new(2, 2).unwrap())?; // The point is 4, so place bets work.
//! table.roll(Roll::new(1, 5).unwrap())?;
//! assert_eq!(table.worth(), Money::dollars(114));
//! # Ok::<(), tumbledown_craps::table::BetRefusal>(())
//! ```

mod bet;
mod bet_kind;
mod bet_set;
mod betting;
mod break_even;
mod event;
mod event_words;
mod expectation;
mod fraction;
mod layout;
mod machine;
mod money;
mod odds;
mod outlook;
mod pay_table;
mod payout;
mod ratio;
mod rules;
mod ruling;
mod settings;
mod settling;
mod side_bet;
mod verdict;

pub use bet::Bet;
pub(crate) use bet::{OWN_SPOTS, SPOTS};
pub use bet_kind::BetKind;
pub(crate) use bet_kind::Taken;
pub(crate) use bet_set::{BetDigest, BetSet};
pub use event::{BetRefusal, Call, TableEvent};
pub(crate) use expectation::Expectation;
pub use fraction::Fraction;
pub use layout::Table;
pub(crate) use machine::{Machine, SolvedMachine, Transition};
pub use money::Money;
pub use odds::Odds;
pub(crate) use pay_table::PayTable;
pub(crate) use payout::WHOLE;
pub(crate) use ratio::Ratio;
pub use rules::Rules;
pub(crate) use settings::{HouseRules, OddsLimit};
pub(crate) use side_bet::SideBet;
