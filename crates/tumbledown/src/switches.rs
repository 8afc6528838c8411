//! The terminal's own flags, which mean the same on every command that has them.

use std::{path::PathBuf, thread};

use clap::{Arg, ArgMatches, arg, value_parser};
use tumbledown_request::{Failure, Result, numbers};

use crate::{files::Existing, save::SaveChoice};

pub(crate) fn json() -> Arg {
    arg!(--json "Print one JSON object, and send any prompts to standard error")
}

pub(crate) fn plain() -> Arg {
    arg!(--plain "Play line by line, even on a terminal")
}

pub(crate) fn force() -> Arg {
    arg!(--force "Replace files that already exist")
}

pub(crate) fn threads() -> Arg {
    arg!(--threads <N> "How many threads to use; the result is the same [default: every core]")
        .value_parser(numbers::count::<usize>(1..=1_024))
        .allow_negative_numbers(true)
}

/// Returns the flags of a game that can be saved. A save holds all of its `settings`.
pub(crate) fn saving(settings: impl IntoIterator<Item = &'static str>) -> [Arg; 3] {
    [
        arg!(--save <FILE> "Keep the game in this file, after every command")
            .value_parser(value_parser!(PathBuf))
            .conflicts_with("resume"),
        arg!(--resume <FILE> "Go on with a saved game, and keep saving it there")
            .value_parser(value_parser!(PathBuf))
            .conflicts_with_all(settings),
        arg!(--force "Let --save replace a file that already exists").requires("save"),
    ]
}

/// The values of these flags. One that the command lacks is as good as not given.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Switches<'a>(pub(crate) &'a ArgMatches);

impl Switches<'_> {
    fn get<T: Clone + Send + Sync + 'static>(self, name: &str) -> Option<T> {
        self.0.try_get_one(name).ok().flatten().cloned()
    }

    pub(crate) fn is_on(self, name: &str) -> bool {
        self.get(name).unwrap_or(false)
    }

    /// Returns what to do about a file that is already there.
    pub(crate) fn existing(self) -> Existing {
        Existing::by_force(self.is_on("force"))
    }

    pub(crate) fn save_choice(self) -> SaveChoice {
        match (self.get("save"), self.get("resume")) {
            (_, Some(path)) => SaveChoice::Resume(path),
            (Some(path), None) => SaveChoice::Save(path, self.existing()),
            (None, None) => SaveChoice::Unsaved,
        }
    }

    /// Starts the threads that the libraries will work on. Call it once, before any heavy work.
    pub(crate) fn start_threads(self) -> Result {
        // More threads than cores would only spin.
        let cores = thread::available_parallelism().map_or(usize::MAX, usize::from);
        let threads = self.get("threads").map_or(0, |threads| cores.min(threads));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        pool.build_global().map_err(|error| {
            Failure::unmet(format!("the threads could not be started: {error}"))
                .with_hint("ask for fewer with --threads")
        })
    }
}
