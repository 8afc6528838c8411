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
//! # Ok::<(), tumbledown_craps::table::Refusal>(())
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
mod money;
mod odds;
mod outlook;
mod pay_table;
mod payout;
mod progress;
mod ratio;
mod rules;
mod rules_file;
mod settings;
mod settling;
mod verdict;

pub use bet::Bet;
pub(crate) use bet::SPOTS;
pub use bet_kind::BetKind;
pub(crate) use bet_set::BetSet;
pub use event::{BetRefusal, Call, TableEvent};
pub(crate) use expectation::Expectation;
pub use fraction::Fraction;
pub use layout::Table;
pub use money::Money;
pub use odds::Odds;
pub use rules::Rules;
