//! Dates.

use std::{fmt, str::FromStr};

use serde::{Serialize, Serializer};
use time::{Date, macros::format_description};

use crate::failure::{Failure, Result};

/// A date, written as 2026-03-14. Days change at midnight UTC, so everyone's is the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(Date);

impl Day {
    /// Returns the day that is `seconds` after the start of 1970, unless that is past 9999.
    pub fn at_unix_time(seconds: u64) -> Option<Self> {
        let moment = time::OffsetDateTime::from_unix_timestamp(seconds.try_into().ok()?);
        moment.ok().map(|moment| Self(moment.date()))
    }

    /// Returns a number that goes up by one each day.
    pub fn number(self) -> i32 {
        self.0.to_julian_day()
    }
}

impl FromStr for Day {
    type Err = Failure;

    fn from_str(typed: &str) -> Result<Self> {
        let layout = format_description!("[year]-[month padding:none]-[day padding:none]");
        Date::parse(typed.trim(), layout).map(Self).map_err(|_| {
            Failure::wrong("it is not a date")
                .with_hint("write the year, month and day, as in 2026-03-14")
        })
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Serialize for Day {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
