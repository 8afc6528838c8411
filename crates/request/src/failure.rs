//! Why a request was not met, as data: a kind, a message, a hint, its settings and perhaps a position.
//!
//! Words that speak of a setting write it as `--name`. A front end with no flags puts the name of
//! its own control there.

use std::{fmt, io};

use serde::Serialize;

/// The result of anything that a front end asks for.
pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// What went wrong, in words for the person who asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Failure(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    feature = "typescript",
    derive(ts_rs::TS),
    ts(rename = "FailureDetails")
)]
struct Details {
    kind: FailureKind,
    message: String,
    hint: Option<String>,
    /// The settings that would mend it, the likeliest first.
    settings: Vec<String>,
    position: Option<TextPosition>,
    /// The whole of it over several lines, if it comes with an excerpt of the user's text.
    excerpted: Option<String>,
    /// What the system said, if it was input or output that failed.
    #[serde(skip)]
    io: Option<(io::ErrorKind, String)>,
}

/// Whose fault a failure is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum FailureKind {
    /// The request or one of its files is wrong.
    WrongRequest,
    /// The request is sound and could not be met, as on a full disk.
    Unmet,
    /// Whoever was reading the output has gone, which needs no message.
    ReaderGone,
}

/// Where a mistake is in the user's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TextPosition {
    /// The name of the strategy or the file.
    pub name: String,
    /// Counted from 1.
    pub line: usize,
    /// The first character of the mistake and the one after its last, counted from 0 in the line.
    pub columns: [usize; 2],
}

impl Failure {
    /// Makes the failure for a request or an input file that is wrong.
    pub fn wrong(message: impl fmt::Display) -> Self {
        Self::new(FailureKind::WrongRequest, message)
    }

    /// Makes the failure for a sound request that could not be met.
    pub fn unmet(message: impl fmt::Display) -> Self {
        Self::new(FailureKind::Unmet, message)
    }

    fn new(kind: FailureKind, message: impl fmt::Display) -> Self {
        let message = message.to_string();
        Self(Box::new(Details {
            kind,
            settings: settings_in(&message).collect(),
            message,
            hint: None,
            position: None,
            excerpted: None,
            io: None,
        }))
    }

    /// Adds the way out.
    #[must_use]
    pub fn with_hint(mut self, hint: impl fmt::Display) -> Self {
        let hint = hint.to_string();
        self.0.settings.splice(..0, settings_in(&hint));
        self.0.hint = Some(hint);
        self
    }

    /// Lays it at the door of one `setting`, ahead of any that its words speak of.
    #[must_use]
    pub fn about(mut self, setting: &str) -> Self {
        self.0.settings.insert(0, setting.to_owned());
        self
    }

    /// Adds the place of a mistake, and the `whole` failure laid out around an excerpt of the text.
    #[must_use]
    pub fn with_excerpt(mut self, position: TextPosition, whole: impl fmt::Display) -> Self {
        (self.0.position, self.0.excerpted) = (Some(position), Some(whole.to_string()));
        self
    }

    /// Drops the excerpt of the user's text, where that text is in view anyway.
    #[must_use]
    pub fn without_excerpt(mut self) -> Self {
        self.0.excerpted = None;
        self
    }

    /// Adds a note under the excerpt, if there is one.
    #[must_use]
    pub fn with_note(mut self, note: impl fmt::Display) -> Self {
        if let Some(excerpted) = &mut self.0.excerpted {
            *excerpted += &format!("\n  = note: {note}");
        }
        self
    }

    /// Returns whose fault it is.
    pub fn kind(&self) -> FailureKind {
        self.0.kind
    }

    /// Returns what is wrong, naming the value and the cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Returns the way out, if there is one to suggest.
    pub fn hint(&self) -> Option<&str> {
        self.0.hint.as_deref()
    }

    /// Returns the names of the settings that would mend it, the likeliest first.
    pub fn settings(&self) -> &[String] {
        &self.0.settings
    }

    /// Returns the system's error, if it was input or output that failed.
    pub fn io_error(&self) -> Option<io::Error> {
        let (kind, cause) = self.0.io.clone()?;
        Some(io::Error::new(kind, cause))
    }

    /// Returns the place of a mistake in a strategy or a table file.
    pub fn position(&self) -> Option<&TextPosition> {
        self.0.position.as_ref()
    }
}

/// Returns the settings that `words` speak of.
fn settings_in(words: &str) -> impl Iterator<Item = String> {
    let flags = words.split(' ').filter_map(|word| word.strip_prefix("--"));
    let is_past = |letter: char| !letter.is_ascii_lowercase() && letter != '-';
    flags.filter_map(move |flag| flag.split(is_past).next().map(str::to_owned))
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.0.excerpted, self.hint()) {
            (Some(excerpted), _) => f.write_str(excerpted),
            (None, Some(hint)) => write!(f, "{}\n  help: {hint}", self.message()),
            (None, None) => f.write_str(self.message()),
        }
    }
}

impl std::error::Error for Failure {}

/// For the stream that a report is written to. An error on a file should name the file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let kind = match error.kind() {
            io::ErrorKind::BrokenPipe => FailureKind::ReaderGone,
            _ => FailureKind::Unmet,
        };
        let cause = cause(&error);
        let mut failure = Self::new(kind, format!("input or output failed: {cause}"));
        failure.0.io = Some((error.kind(), cause));
        failure
    }
}

/// Returns the system's reason for `error`, without its number and ready to follow a colon.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let reason = text.split(" (os error").next().unwrap_or(&text);
    reason.to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_setting_at_fault_comes_before_the_remedies_and_those_before_the_rest() {
        let failure = Failure::wrong("with --seed 3, there is no room")
            .with_hint("use a lower --min-distance, or --wrap=both");
        assert_eq!(failure.settings(), ["min-distance", "wrap", "seed"]);
        assert_eq!(failure.about("rows").settings()[0], "rows");
    }
}
