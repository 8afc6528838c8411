//! The classic game, and its simulation on several workers.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use tumbledown_craps::streaks::{self, Streaks};
use tumbledown_craps_app::classic::{
    ASK_GAMES, ASK_NAME, ClassicView, Play, Simulate, Simulation, SimulationView,
};
use tumbledown_request::{Failure, Host, Result, input};

use crate::{browser::PROGRESS, calls::Calls, query::Query};

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("classic.play", play);
    calls.add("classic.check", check);
    calls.add("classic.part", part);
    calls.add("classic.join", join);
}

/// The flags of `craps play`, and how often the dice have been thrown.
#[derive(Deserialize, TS)]
struct ClassicRolls {
    query: Query,
    rolls: u32,
}

fn play(ClassicRolls { query, rolls }: ClassicRolls) -> Result<ClassicView> {
    let (play, host) = query.read::<Play>()?;
    let settings = play.settings(&host)?;
    let name = settings
        .name
        .ok_or_else(|| Failure::wrong(ASK_NAME).about("name"))?;
    Ok(ClassicView::after(rolls, &name, &settings.seed))
}

/// A simulation with nothing left to chance.
#[derive(Deserialize, Serialize, TS)]
struct ClassicSeries {
    games: u64,
    seed: String,
}

fn check(query: Query) -> Result<ClassicSeries> {
    let (simulate, host) = query.read::<Simulate>()?;
    Ok(ClassicSeries {
        games: simulate
            .games
            .ok_or_else(|| Failure::wrong(ASK_GAMES).about("games"))?,
        seed: host.seed(simulate.seed.as_ref())?.as_str().to_owned(),
    })
}

/// One worker's share of a simulation.
#[derive(Deserialize, TS)]
struct ClassicPart {
    series: ClassicSeries,
    index: u16,
    parts: u16,
}

fn part(
    ClassicPart {
        series,
        index,
        parts,
    }: ClassicPart,
) -> Result<PartPlayed> {
    let played = streaks::simulate_part(
        series.games,
        &input::seed(&series.seed)?,
        index,
        parts,
        PROGRESS,
    );
    let part = played.ok_or_else(|| Failure::unmet("the simulation was cancelled"))?;
    Ok(PartPlayed(part))
}

/// What came of a share, which the page only passes on.
#[derive(Deserialize, Serialize, TS)]
struct PartPlayed(#[ts(type = "unknown")] Streaks);

/// Every part of a simulation, in order.
#[derive(Deserialize, TS)]
struct ClassicParts {
    seed: String,
    parts: Vec<PartPlayed>,
}

fn join(ClassicParts { seed, parts }: ClassicParts) -> Result<SimulationView> {
    Ok(SimulationView::from(&Simulation {
        seed: input::seed(&seed)?,
        summary: parts.into_iter().map(|part| part.0).collect(),
    }))
}
