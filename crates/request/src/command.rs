//! A command as a front end sees it: a name, help, flags, and a way to run it.

use std::ffi::OsString;

use crate::{
    failure::{Failure, Result},
    flag::FlagSpec,
    host::{Host, Progress},
    outputs::Outputs,
    report::{AnyReport, Report},
    request::Request,
};

/// A request that is answered with a report, and perhaps with files.
pub trait Question: Request {
    /// Works out the answer, and writes any files that the flags name.
    fn answer(
        self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static>;
}

/// The names and values of the flags that were given.
pub type GivenFlags = [(String, OsString)];

type Ask = fn(&GivenFlags, &dyn Host, &mut dyn Outputs, Progress<'_>) -> Result<AnyReport>;

/// One entry of a game's registry. The terminal, the page and Python know a command only by this.
#[derive(Clone, Copy, Debug)]
pub struct Subcommand {
    /// As it is typed, such as `craps analyze`.
    pub name: &'static str,
    /// One line about it.
    pub about: &'static str,
    /// Whole command lines that show it in use.
    pub examples: &'static [&'static str],
    /// Returns its flags, in the order of its help.
    pub flags: fn() -> Vec<FlagSpec>,
    /// Whether it can work on several threads.
    pub is_parallel: bool,
    ask: Option<Ask>,
}

impl Subcommand {
    /// Makes the entry of a game, which each front end plays in its own way.
    pub const fn game<R: Request>(name: &'static str, about: &'static str) -> Self {
        Self {
            name,
            about,
            examples: &[],
            flags: R::specs,
            is_parallel: false,
            ask: None,
        }
    }

    /// Makes the entry of a question, which needs nothing more of any front end.
    pub const fn question<Q: Question>(name: &'static str, about: &'static str) -> Self {
        Self {
            ask: Some(|flags, host, outputs, progress| {
                let question = Q::read(flags.iter().map(|(name, value)| (name, value)))?;
                Ok(Box::new(question.answer(host, outputs, progress)?))
            }),
            ..Self::game::<Q>(name, about)
        }
    }

    /// Gives it examples.
    #[must_use]
    pub const fn with_examples(self, examples: &'static [&'static str]) -> Self {
        Self { examples, ..self }
    }

    /// Says that it can work on several threads.
    #[must_use]
    pub const fn parallel(self) -> Self {
        Self {
            is_parallel: true,
            ..self
        }
    }

    /// Returns the command called `name` in one of `registries`.
    pub fn named(name: &str, registries: &[&[Self]]) -> Result<Self> {
        let mut commands = registries.iter().copied().flatten();
        (commands.find(|command| command.name == name).copied())
            .ok_or_else(|| Failure::wrong(format!("there is no command `{name}`")))
    }

    /// Reads the `flags`, and answers the question.
    pub fn ask(
        &self,
        flags: &GivenFlags,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<AnyReport> {
        let is_a_game = || Failure::wrong(format!("`{}` is a game, and no question", self.name));
        self.ask.ok_or_else(is_a_game)?(flags, host, outputs, progress)
    }
}
