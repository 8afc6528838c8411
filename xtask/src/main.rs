//! Development tasks: `cargo xtask TASK`.
#![allow(clippy::print_stdout, reason = "reporting is what these tasks are for")]

mod bench;
mod design;
mod install;
mod wasm;
mod web;
mod workspace;

use anyhow::{Result, bail};

const USAGE: &str = "usage: cargo xtask TASK
  bench [SUITE]     time the release build against its peers
  design            make docs/design.pdf from the source (needs Graphviz and Typst)
  install-check     install the program and the Python package in each way, and try them
  web [--serve]     build the browser page in web/dist (needs Node.js), and serve it if asked
  web --dev         build it quickly, unoptimised and without the single file";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["bench"] => bench::run(""),
        ["bench", filter] => bench::run(filter),
        ["peer", name, ref arguments @ ..] => bench::peer(name, arguments),
        ["design"] => design::make(),
        ["install-check"] => install::check(),
        ["web", ref flags @ ..] => web::build(flags),
        _ => bail!(USAGE),
    }
}
