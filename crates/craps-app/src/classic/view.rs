//! The classic game and its simulation, as data for a view that cannot call them.

use serde::Serialize;
use tumbledown_craps::{Point, Variant, game::Throw};
use tumbledown_dice::Seed;
use tumbledown_request::{Line, Name, wording::grouped};

use super::{
    command::{ClassicGame, Simulation},
    wording,
};

/// The classic game after some rolls.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClassicView {
    name: String,
    seed: String,
    /// The totals that can be the point.
    numbers: Vec<u8>,
    point: Option<u8>,
    /// Where the game stands, and what the next roll must do.
    stage: [String; 2],
    score: String,
    /// The rolls of the latest game.
    rolls: Vec<ClassicRoll>,
    /// The result, if the last roll ended a game.
    result: Option<ClassicResult>,
}

/// One roll, and the line that tells of it.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ClassicRoll {
    dice: [u8; 2],
    status: String,
}

/// The message that ends a game.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct ClassicResult {
    title: Line,
    message: String,
    /// The faces that each die showed, and the counts of rolls.
    playback: [String; 3],
}

impl ClassicView {
    /// Throws the dice of `seed` `rolls` times. Those two are all there is to save of a game.
    pub fn after(rolls: u32, name: &Name, seed: &Seed) -> Self {
        let (mut game, mut latest) = (ClassicGame::begin(seed), Vec::<Throw>::new());
        let remark = |throws: &[Throw]| throws.last().and_then(|throw| throw.remark());
        for _ in 0..rolls {
            if remark(&latest).is_some() {
                latest.clear();
            }
            latest.push(game.roll());
        }
        let roll = |throw: &Throw| ClassicRoll {
            dice: throw.faces(),
            status: wording::status(name, throw),
        };
        Self {
            name: name.to_string(),
            seed: seed.as_str().to_owned(),
            numbers: Variant::Classic.points().map(Point::get).collect(),
            point: game.game().point().map(Point::get),
            stage: wording::stage(game.game()),
            score: wording::score(&game),
            rolls: latest.iter().map(roll).collect(),
            result: remark(&latest).map(|remark| {
                let (tone, title) = wording::verdict(remark);
                ClassicResult {
                    title: (tone, title.to_owned()).into(),
                    message: wording::closing(name, remark),
                    playback: wording::playback(game.game()),
                }
            }),
        }
    }
}

/// The figures of a simulation.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SimulationView {
    seed: String,
    figures: Vec<SimulationFigure>,
    /// The wins as a share of the games, from 0 to 1.
    win_share: f64,
}

/// One figure of a simulation.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct SimulationFigure {
    label: &'static str,
    count: String,
    /// The count as a percentage of the games, where that means something.
    share: Option<String>,
}

impl From<&Simulation> for SimulationView {
    fn from(Simulation { seed, summary }: &Simulation) -> Self {
        let figure = |(label, count, share): (_, u64, _)| SimulationFigure {
            label,
            count: grouped(count),
            share,
        };
        Self {
            seed: seed.as_str().to_owned(),
            figures: wording::figures(summary).map(figure).into(),
            win_share: summary.wins() as f64 / summary.games().max(1) as f64,
        }
    }
}
