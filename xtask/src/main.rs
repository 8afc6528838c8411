//! Development tasks: `cargo xtask TASK`.
#![allow(clippy::print_stdout, reason = "reporting is what these tasks are for")]

mod bench;
mod workspace;

use anyhow::{Result, bail};

const USAGE: &str = "usage: cargo xtask TASK
  bench [FILTER]    time the release build against its peers";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bench"] => bench::run(""),
        ["bench", filter] => bench::run(filter),
        ["peer", name, ref arguments @ ..] => bench::peer(name, arguments),
        _ => bail!(USAGE),
    }
}
