//! What any command of Tumbledown needs, whichever game it belongs to.
//!
//! A front end fills in a [`Request`] from its flags, runs it with its [`Host`], and shows the
//! [`Report`] that comes back. This crate knows no game, file, clock or terminal, so it builds for
//! WebAssembly. **It is not a public interface**: any name here may change in any release.
// Whatever can fail returns a `Failure`, which carries its own explanation.
#![allow(clippy::missing_errors_doc)]

pub mod columns;
mod command;
mod command_line;
mod day;
mod decode;
mod failure;
mod flag;
mod host;
pub mod input;
mod name;
pub mod numbers;
mod outputs;
mod report;
mod request;
pub mod save;
pub mod sheet;
pub mod spelling;
pub mod text;
pub mod wording;

pub use command::{GivenFlags, Question, Subcommand};
pub use command_line::command_flags;
pub use day::Day;
pub use decode::{decode, utf16};
pub use failure::{Failure, FailureKind, Result, TextPosition, cause};
pub use flag::{Choice, Flag, FlagSpec, FlagValue};
pub use host::{Host, InMemory, MIB, Progress, UNWATCHED, Wanted};
pub use name::Name;
pub use outputs::{Contents, NamedFiles, Outputs};
pub use report::{AnyReport, Line, Lines, Report, write_json};
pub use request::Request;
