//! The text that every random choice is derived from.

use std::{convert::Infallible, fmt, str::FromStr, sync::Arc};

use crate::stream::{Stream, Streams};

/// Any text, from which a whole run can be repeated.
///
/// Plain digits that fit in 64 bits are that number, so `007` and `7` are the same seed. Any other
/// text stands for itself, letter case and spaces included. Displaying a seed gives text that
/// makes the same seed again.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seed(Arc<str>);

impl Seed {
    /// Makes the seed that `text` spells.
    pub fn new(text: &str) -> Self {
        let digits_only = text.bytes().all(|byte| byte.is_ascii_digit());
        match text.parse::<u64>() {
            Ok(number) if digits_only => Self::from(number),
            _ => Self(text.into()),
        }
    }

    /// Draws a seed from the operating system, with at most twelve digits so that it can be typed.
    ///
    /// # Errors
    ///
    /// Returns [`Error::NoEntropy`](crate::Error::NoEntropy) if the system gives no randomness.
    #[cfg(feature = "entropy")]
    pub fn random() -> Result<Self, crate::Error> {
        let bits = getrandom::u64().map_err(|_| crate::Error::NoEntropy)?;
        Ok(Self::from(bits % 1_000_000_000_000))
    }

    /// Returns the seed's text, with a number in its shortest form.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Returns the numbered streams for the purpose that `label` names.
    pub fn streams(&self, label: &str) -> Streams {
        Streams::derive(&self.0, label)
    }

    /// Returns the stream for a purpose that needs only one: stream 0 of [`Seed::streams`].
    pub fn stream(&self, label: &str) -> Stream {
        self.streams(label).stream(0)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(number.to_string().into())
    }
}

impl From<&str> for Seed {
    fn from(text: &str) -> Self {
        Self::new(text)
    }
}

impl From<&Seed> for Seed {
    fn from(seed: &Seed) -> Self {
        seed.clone()
    }
}

impl FromStr for Seed {
    type Err = Infallible;

    fn from_str(text: &str) -> Result<Self, Infallible> {
        Ok(Self::new(text))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Seed {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.0)
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Seed {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|text| Self::new(&text))
    }
}
