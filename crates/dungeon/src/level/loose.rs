//! JSON values, read in every spelling that editors and scripts give them.

use std::{fmt, marker::PhantomData};

use serde::de::{self, Deserialize, Deserializer, SeqAccess, Visitor};
use serde_json::Number;
use tumbledown_dice::Seed;

use crate::{Error, Exits, MAX_LEVEL_LOCATIONS, memory};

/// Returns whether `key` is `real` but for its case and one slip of the fingers.
pub(super) fn is_slip(key: &str, real: &str) -> bool {
    key.len() <= real.len() + 2 && strsim::osa_distance(&key.to_lowercase(), real) <= 1
}

/// A whole number, which may be written `6`, `6.0` or `6e0`.
#[derive(Clone, Copy, serde::Deserialize)]
#[serde(try_from = "Number")]
pub(super) struct LooseNumber(pub(super) u64);

impl LooseNumber {
    /// Returns it as a row or a column, or as a count of them.
    pub(super) fn small(self) -> Result<u32, String> {
        u32::try_from(self.0).map_err(|_| format!("{} is too large", self.0))
    }
}

impl TryFrom<Number> for LooseNumber {
    type Error = String;

    fn try_from(number: Number) -> Result<Self, String> {
        const EXACT: f64 = (1u64 << f64::MANTISSA_DIGITS) as f64;
        let is_whole = |float: &f64| float.fract() == 0.0 && (0.0..=EXACT).contains(float);
        let whole = (number.as_u64()).or_else(|| Some(number.as_f64().filter(is_whole)? as u64));
        (whole.map(Self)).ok_or_else(|| format!("{number} is not a whole number, 0 or more"))
    }
}

/// A seed, with or without quotation marks if it is a number.
#[derive(serde::Deserialize)]
#[serde(untagged, expecting = "a seed is text or a whole number")]
pub(super) enum LooseSeed {
    Text(Seed),
    Number(LooseNumber),
}

impl From<LooseSeed> for Seed {
    fn from(seed: LooseSeed) -> Self {
        match seed {
            LooseSeed::Text(seed) => seed,
            LooseSeed::Number(LooseNumber(number)) => number.into(),
        }
    }
}

/// The exits of a location, or `None` for text that spells none. The error waits until the
/// location can be named.
#[derive(Clone, Copy)]
pub(super) struct ExitLetters(pub(super) Option<Exits>);

impl<'de> Deserialize<'de> for ExitLetters {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Self(None))
    }
}

impl Visitor<'_> for ExitLetters {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the exits of one location, such as \"NE\"")
    }

    fn visit_str<E: de::Error>(self, letters: &str) -> Result<Self, E> {
        Ok(Self(letters.trim().parse().ok()))
    }
}

/// A list that is no longer than a level can need, and that may be `null` when empty.
pub(super) struct BoundedList<T>(pub(super) Result<Vec<T>, Error>);

impl<T> Default for BoundedList<T> {
    fn default() -> Self {
        Self(Ok(Vec::new()))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for BoundedList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListVisitor(PhantomData))
    }
}

struct ListVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for ListVisitor<T> {
    type Value = BoundedList<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a list of at most {MAX_LEVEL_LOCATIONS} items")
    }

    fn visit_unit<E: de::Error>(self) -> Result<BoundedList<T>, E> {
        Ok(BoundedList::default())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<BoundedList<T>, A::Error> {
        let mut list = Ok(Vec::new());
        while let Some(item) = items.next_element()? {
            if let Ok(kept) = &mut list {
                if kept.len() as u64 == MAX_LEVEL_LOCATIONS {
                    return Err(de::Error::invalid_length(kept.len() + 1, &self));
                }
                if let Err(error) = memory::push(kept, item) {
                    list = Err(error);
                }
            }
        }
        Ok(BoundedList(list))
    }
}
