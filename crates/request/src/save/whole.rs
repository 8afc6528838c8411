//! Whole numbers in JSON that another program has rewritten.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::Number;

/// A whole number, which may be written `6`, `6.0` or `6e0`.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Whole<T>(pub T);

impl<'de, T: TryFrom<u64>> Deserialize<'de> for Whole<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = Number::deserialize(deserializer)?;
        let whole = number.to_string().trim_end_matches(".0").parse::<u64>();
        let fitted = whole.ok().and_then(|whole| whole.try_into().ok()).map(Self);
        fitted.ok_or_else(|| Error::custom(format_args!("{number} is not a whole number in range")))
    }
}
