//! The wall time and peak memory of one process.

use std::{
    io,
    process::{Command, Stdio},
    time::Instant,
};

use anyhow::{Context, Result, ensure};
use wait4::Wait4;

/// One run of one process.
#[derive(Debug)]
pub(super) struct Measured {
    pub(super) seconds: f64,
    pub(super) peak_bytes: f64,
    pub(super) stdout: String,
}

impl Measured {
    /// Slower than any real run.
    pub(super) const NEVER: Self = Self {
        seconds: f64::INFINITY,
        peak_bytes: 0.0,
        stdout: String::new(),
    };

    /// Returns the number at `pointer`, such as `/rolls`, in the JSON that the process printed.
    pub(super) fn number(&self, pointer: &str) -> Result<f64> {
        let report: serde_json::Value = serde_json::from_str(&self.stdout)?;
        let number = report.pointer(pointer).and_then(serde_json::Value::as_f64);
        number.with_context(|| format!("the output has no number at {pointer}"))
    }

    /// Returns the number at `pointer` divided by the time taken.
    pub(super) fn rate(&self, pointer: &str) -> Result<f64> {
        Ok(self.number(pointer)? / self.seconds)
    }
}

/// Runs `command` once. It must succeed.
pub(super) fn measure(command: &mut Command) -> Result<Measured> {
    let began = Instant::now();
    let started = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn();
    let mut child = started.with_context(|| format!("cannot start {command:?}"))?;
    let stdout = io::read_to_string(child.stdout.take().context("no output to read")?)?;
    let ended = child.wait4()?;
    let seconds = began.elapsed().as_secs_f64();
    ensure!(
        ended.status.success(),
        "{command:?} ended with {}",
        ended.status
    );
    Ok(Measured {
        seconds,
        peak_bytes: ended.rusage.maxrss as f64,
        stdout,
    })
}
