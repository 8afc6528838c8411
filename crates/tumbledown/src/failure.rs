//! Why a command stopped, in words for the person who ran it.

use std::{fmt, io};

/// The result of anything that the program does.
pub type Result<T = (), E = Failure> = std::result::Result<T, E>;

/// A message that names the value and the cause, the way out, and the exit status.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Failure {
    kind: Kind,
    message: String,
    help: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    WrongRequest,
    ClosedPipe,
    Other,
}

impl Failure {
    /// Makes the failure for a request or an input file that is wrong: status 2.
    pub fn wrong(message: impl fmt::Display) -> Self {
        Self::new(Kind::WrongRequest, message)
    }

    /// Makes the failure for a sound request that could not be met, as on a full disk: status 1.
    pub fn other(message: impl fmt::Display) -> Self {
        Self::new(Kind::Other, message)
    }

    /// Makes a wrong request from plain text that is already laid out as `error: ...`.
    pub fn diagnostic(rendered: &str) -> Self {
        let rendered = rendered.trim_end();
        Self::wrong(rendered.strip_prefix("error: ").unwrap_or(rendered))
    }

    fn new(kind: Kind, message: impl fmt::Display) -> Self {
        Self {
            kind,
            message: message.to_string(),
            help: None,
        }
    }

    /// Adds the way out.
    #[must_use]
    pub fn help(mut self, help: impl fmt::Display) -> Self {
        self.help = Some(help.to_string());
        self
    }

    /// Returns the exit status. It is 0 only when the reader of the output has gone, which needs
    /// no message.
    pub fn status(&self) -> u8 {
        match self.kind {
            Kind::ClosedPipe => 0,
            Kind::Other => 1,
            Kind::WrongRequest => 2,
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        match &self.help {
            Some(help) => write!(f, "\n  help: {help}"),
            None => Ok(()),
        }
    }
}

impl std::error::Error for Failure {}

/// For the terminal and the standard streams. An error on a file should name the file instead.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::new(Kind::ClosedPipe, error),
            _ => Self::other(format!("input or output failed: {}", cause(&error))),
        }
    }
}

/// Returns the system's reason for `error`, without its number and ready to follow a colon.
pub(crate) fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let reason = text.split(" (os error").next().unwrap_or(&text);
    reason.to_lowercase()
}
