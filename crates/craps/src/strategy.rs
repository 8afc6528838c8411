//! Betting systems in plain text.
//!
//! A [`Strategy`] is checked as far as it can be when it is parsed, and the rest of the way when a
//! [`Plan`](crate::session::Plan) puts it at a table.
//!
//! ```
//! use tumbledown_craps::strategy::Strategy;
//!
//! let mut strategy = Strategy::parse("mine", "param unit = 10\nbet unit on pass")?;
//! strategy.set("unit", 25.into())?;
//!
//! let mistake = Strategy::parse("mine", "bet 10 on feild").unwrap_err();
//! assert_eq!(mistake.help(), Some("did you mean `field`?"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cancel;
mod check;
mod evaluate;
mod execute;
mod leeway;
mod lexer;
mod library;
mod number;
mod parsed;
mod parser;
mod player;
mod program;
mod rates;
mod rule;
mod saying;
mod scope;
mod shortcuts;
mod snapshot;
mod strands;
mod syntax;
mod walk;
mod widen;

pub(crate) use leeway::Leeway;
pub use library::BuiltIn;
pub use number::Number;
pub use parsed::{Strategy, UnknownParam};
pub use parser::{Highlight, Word, highlights};
pub(crate) use player::StrategyRun;
pub(crate) use program::Program;
pub(crate) use rule::{explore, spelling_of_side_bet};
pub use saying::Saying;
pub(crate) use snapshot::Moment;
pub(crate) use syntax::Speaker;
