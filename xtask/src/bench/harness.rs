//! What a suite uses to run processes in turn and to report on them.

use std::{
    env,
    path::{Path, PathBuf},
    process::Command,
    thread,
};

use anyhow::Result;
use tempfile::TempDir;

use super::measure::{Measured, measure};
use crate::workspace;

/// Each process runs this many times, and its fastest run counts: noise only ever adds time.
const ROUNDS: usize = 3;

/// A name, and work to compare with. It takes numbers, and returns what its process prints.
pub(super) type Peer = (&'static str, fn(&[u64]) -> String);

/// What a figure has to reach.
#[derive(Clone, Copy, Debug)]
pub(super) enum SpeedTarget {
    AtLeast(f64),
    AtMost(f64),
}

/// The program under test, a folder to run it in, and the score so far.
pub(super) struct Bench {
    program: PathBuf,
    xtask: PathBuf,
    folder: TempDir,
    missed: usize,
}

impl Bench {
    pub(super) fn new() -> Result<Self> {
        let program = workspace::release_build()?;
        let cores = thread::available_parallelism()?;
        println!("Whole processes, the fastest of {ROUNDS} runs each, on {cores} cores.");
        Ok(Self {
            program,
            xtask: env::current_exe()?,
            folder: TempDir::new()?,
            missed: 0,
        })
    }

    /// Returns the folder that every process runs in, for the files that it reads and writes.
    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Returns `tumbledown` with `arguments`, split at spaces.
    pub(super) fn ours(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.folder());
        command
    }

    /// Returns a process that does the work of the peer called `name`.
    pub(super) fn peer(&self, name: &str, numbers: &[u64]) -> Command {
        let mut command = Command::new(&self.xtask);
        command
            .args(["peer", name])
            .args(numbers.iter().map(u64::to_string));
        command
    }

    /// Runs `commands` in turn, several times over, and returns the fastest run of each.
    pub(super) fn race<const N: usize>(&self, mut commands: [Command; N]) -> Result<[Measured; N]> {
        let mut fastest = [const { Measured::NEVER }; N];
        for _ in 0..ROUNDS {
            for (command, fastest) in commands.iter_mut().zip(&mut fastest) {
                let run = measure(command)?;
                if run.seconds < fastest.seconds {
                    *fastest = run;
                }
            }
        }
        Ok(fastest)
    }

    /// Prints a figure that has no target.
    pub(super) fn report(&self, what: &str, figure: f64, unit: &str) {
        println!("{}", row(what, figure, unit).trim_end());
    }

    /// Prints a figure beside its target, and counts it if it misses.
    pub(super) fn check(&mut self, what: &str, figure: f64, unit: &str, target: SpeedTarget) {
        let (met, bound) = match target {
            SpeedTarget::AtLeast(least) => (figure >= least, format!("at least {least}")),
            SpeedTarget::AtMost(most) => (figure <= most, format!("at most {most}")),
        };
        self.missed += usize::from(!met);
        let verdict = if met { "met" } else { "MISSED" };
        println!("{} {verdict} ({bound})", row(what, figure, unit));
    }

    pub(super) fn missed(&self) -> usize {
        self.missed
    }
}

fn row(what: &str, figure: f64, unit: &str) -> String {
    format!("  {what:<58} {figure:>10.2} {unit:<12}")
}
