//! The check that catches a damaged save or a replay that drifts.
//!
//! It guards against accidents, not cheats. Saved files hold its values, so it can never change.

use std::fmt;

use serde::{
    Serialize, Serializer,
    de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor},
};

/// A running 64-bit FNV-1a hash.
///
/// Deserializing one hashes any JSON value, whatever its spacing, escapes and order of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Check(u64);

impl Check {
    const EMPTY: Self = Self(0xCBF2_9CE4_8422_2325);

    /// Adds one field. It ends with a byte that no text holds, so fields cannot run together.
    #[must_use]
    pub(super) fn and(self, field: impl AsRef<[u8]>) -> Self {
        let bytes = field.as_ref().iter().chain(&[0xFF]);
        Self(bytes.fold(self.0, |hash, &byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3)
        }))
    }

    fn and_check(self, other: Self) -> Self {
        self.and(other.0.to_le_bytes())
    }
}

/// Eight hexadecimal digits, which are what a file keeps.
impl fmt::Display for Check {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:08x}", self.0 >> 32)
    }
}

impl Serialize for Check {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Check {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::EMPTY)
    }
}

impl<'de> Visitor<'de> for Check {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Self, E> {
        Ok(self.and("null"))
    }

    fn visit_bool<E>(self, value: bool) -> Result<Self, E> {
        Ok(self.and(value.to_string()))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Self, E> {
        Ok(self.and(number.to_string()))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Self, E> {
        Ok(self.and(number.to_string()))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Self, E> {
        Ok(self.and(number.to_string()))
    }

    fn visit_str<E>(self, text: &str) -> Result<Self, E> {
        Ok(self.and("text").and(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self, A::Error> {
        let mut check = self.and("list");
        while let Some(item) = items.next_element()? {
            check = check.and_check(item);
        }
        Ok(check)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Self, A::Error> {
        let mut sum = 0_u64;
        while let Some((key, value)) = entries.next_entry::<Self, Self>()? {
            sum = sum.wrapping_add(key.and_check(value).0);
        }
        Ok(self.and("object").and_check(Self(sum)))
    }
}
