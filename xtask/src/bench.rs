//! Times the release build against its peers, as whole processes, and prints the ratios.

mod answers;
mod classic;
mod dungeon;
mod export;
mod harness;
mod measure;
mod no_guess;
mod strategies;
mod waits;

use anyhow::{Context, Result, bail, ensure};

use harness::{Bench, Peer};

type Suite = fn(&mut Bench) -> Result<()>;

const SUITES: [(&str, Suite, &[Peer]); 8] = [
    ("classic", classic::run, classic::PEERS),
    ("strategies", strategies::run, strategies::PEERS),
    ("systems", strategies::every_system, &[]),
    ("waits", waits::run, &[]),
    ("answers", answers::run, answers::PEERS),
    ("dungeon", dungeon::run, dungeon::PEERS),
    ("no-guess", no_guess::run, &[]),
    ("export", export::run, export::PEERS),
];

/// Runs the suites whose names contain `filter`, and fails if any missed a target.
pub(crate) fn run(filter: &str) -> Result<()> {
    let chosen = SUITES.iter().filter(|(name, ..)| name.contains(filter));
    if chosen.clone().count() == 0 {
        bail!(
            "the suites are {}",
            SUITES.map(|(name, ..)| name).join(", ")
        );
    }
    let mut bench = Bench::new()?;
    for (name, suite, _) in chosen {
        println!("\n{name}");
        suite(&mut bench)?;
    }
    ensure!(bench.missed() == 0, "targets missed: {}", bench.missed());
    Ok(())
}

/// Is the peer called `name`, in the process that [`Bench::peer`] starts.
pub(crate) fn peer(name: &str, arguments: &[&str]) -> Result<()> {
    let mut peers = SUITES.iter().flat_map(|(.., peers)| *peers);
    let (_, work) = peers.find(|peer| peer.0 == name).context("no such peer")?;
    let numbers: Result<Vec<u64>, _> = arguments.iter().map(|number| number.parse()).collect();
    println!("{}", work(&numbers?));
    Ok(())
}
