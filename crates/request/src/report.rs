//! What a request comes to: JSON for a script, and lines for a person.

mod json;

use std::{fmt::Display, io::Write};

pub use json::write_json;
use serde::Serialize;

use crate::{
    failure::{Failure, Result},
    outputs::Contents,
    wording::Tone,
};

/// An answer, for a script and for a person.
pub trait Report {
    /// Writes what a script reads, with [`write_json`]. Its keys are a promise.
    fn json(&self, out: &mut dyn Write) -> Result;

    /// Says what a person reads.
    fn tell(&self, out: &mut dyn Lines) -> Result;

    /// Returns a line that a person should see, but that is no part of what is said.
    fn aside(&self) -> Option<String> {
        None
    }

    /// Writes what a spreadsheet reads, if it has such a form.
    fn write_csv(&self, _out: &mut dyn Write) -> Result {
        Err(Failure::wrong("this report has no CSV"))
    }

    /// Returns the JSON as text.
    fn to_json(&self) -> Result<String> {
        let mut bytes = Vec::new();
        self.json(&mut bytes)?;
        bytes.truncate(bytes.trim_ascii_end().len());
        String::from_utf8(bytes).map_err(Failure::unmet)
    }

    /// Returns all that [`Report::tell`] says.
    fn to_lines(&self) -> Result<Vec<Line>> {
        let mut lines = Vec::new();
        self.tell(&mut lines).map(|()| lines)
    }
}

/// A report of any command.
pub type AnyReport = Box<dyn Report + Send>;

/// Where a report is said. A long one is said as it is worked out, and never held whole.
pub trait Lines {
    /// Takes one or more lines, the last without its line feed.
    fn put(&mut self, tone: Tone, lines: &str) -> Result;

    /// Takes whole lines of the program's own drawing, each of which may be many megabytes.
    fn draw(&mut self, drawing: Contents<'_>) -> Result {
        let mut bytes = Vec::new();
        drawing(&mut bytes)?;
        self.put(Tone::Plain, String::from_utf8_lossy(&bytes).trim_end())
    }
}

impl dyn Lines + '_ {
    /// Says one or more ordinary lines.
    pub fn say(&mut self, lines: impl Display) -> Result {
        self.say_in(Tone::Plain, lines)
    }

    /// Says one or more lines in `tone`.
    pub fn say_in(&mut self, tone: Tone, lines: impl Display) -> Result {
        self.put(tone, &lines.to_string())
    }
}

/// One line of a report.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Line {
    /// How it is set off.
    pub tone: Tone,
    /// Its words.
    pub text: String,
}

impl From<(Tone, String)> for Line {
    fn from((tone, text): (Tone, String)) -> Self {
        Self { tone, text }
    }
}

impl Lines for Vec<Line> {
    fn put(&mut self, tone: Tone, lines: &str) -> Result {
        let line = |text: &str| Line::from((tone, text.to_owned()));
        self.extend(lines.split('\n').map(line));
        Ok(())
    }
}
