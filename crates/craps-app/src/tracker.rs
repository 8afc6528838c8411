//! `#/track`: nights at a real table, as a player records them.

mod night;
mod season;
mod sheet;
#[cfg(test)]
mod tests;
mod view;

pub use night::{Night, NightRecord, NightRequest};
pub use season::SeasonView;
pub use sheet::{read_sheet, write_sheet};
pub use view::NightView;
