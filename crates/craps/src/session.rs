//! A player at a table: a strategy until a limit, or a person typing statements.
//!
//! ```
//! use tumbledown_craps::{
//!     Roll,
//!     session::{Limits, Plan},
//!     strategy::Strategy,
//!     table::{Money, Rules},
//! };
//!
//! let strategy = Strategy::parse("odds", "bet 10 on pass\nbet max on pass odds")?;
//! let plan = Plan::new(&strategy, &Rules::standard(), Money::dollars(500), Limits::default())?;
//! let mut replay = plan.replay_log([Roll::new(2, 2).unwrap(), Roll::new(1, 3).unwrap()])?;
//! for entry in &mut replay {
//!     println!("{:?}", entry?);
//! }
//! assert_eq!(replay.net(), Money::dollars(70));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod casino;
mod dice;
mod dice_lanes;
mod error;
mod limits;
mod opening;
mod plan;
mod replay;
mod shadow;

pub use casino::Casino;
pub(crate) use dice::{Dice, ORDERED_ROLLS, SessionDice};
pub(crate) use dice_lanes::{DiceLanes, LANES, look_up};
pub use error::Error;
pub(crate) use limits::CheckedLimits;
pub use limits::{Ending, Limits, MAX_ROLLS};
pub use opening::OpeningBets;
pub use plan::Plan;
pub(crate) use plan::Turn;
pub use replay::{Entry, Replay};
pub use shadow::Shadow;
