//! Money in JSON.

use serde::{Serialize, Serializer};
use tumbledown_craps::table::Money;

/// An amount that is written as a number of dollars, with no decimals if it is whole.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dollars(pub Money);

impl Serialize for Dollars {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0.cents() {
            cents if cents % 100 == 0 => serializer.serialize_i64(cents / 100),
            _ => serializer.serialize_f64(self.0.to_f64()),
        }
    }
}
