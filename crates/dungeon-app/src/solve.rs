//! `dungeon solve`.

use std::io::Write;

use serde::{Serialize, Serializer};
use tumbledown_dice::Seed;
use tumbledown_dungeon::{BlindWin, Command, Deduction, Grade, Position};
use tumbledown_request::{
    Flag, Host, Lines, Outputs, Progress, Question, Report, Request, Result, Subcommand, wording,
    write_json,
};

use crate::{
    explain,
    explain::dungeon::explain,
    world::{World, level_sized},
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Solve>(
    "dungeon solve",
    "Print commands that win a dungeon with no luck",
)
.with_examples(&["tumbledown dungeon solve --difficulty hard --seed 7"])
.parallel();

/// Asks for commands that win a dungeon.
#[derive(Clone, Debug, Default)]
pub(crate) struct Solve {
    /// Which dungeon to solve.
    pub(crate) world: World,
    /// Whether to play without the map, and to go everywhere.
    pub(crate) blind: bool,
}

impl Request for Solve {
    fn flags() -> Vec<Flag<Self>> {
        let blind = Flag::switch(
            "blind",
            "Play without the map: visit every place but the pits, take every gem, and never guess",
            |solve: &mut Self| &mut solve.blind,
        );
        let world = World::flags_within(|solve: &mut Self| &mut solve.world);
        [blind].into_iter().chain(world).collect()
    }
}

impl Question for Solve {
    fn answer(
        self,
        host: &dyn Host,
        _: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let dungeon = self.world.dungeon(level_sized, host, progress)?;
        let unseen = dungeon.seed().filter(|_| self.world.draws_seed());
        let win = self.blind.then(|| dungeon.solve_blind()).transpose();
        let win = win.map_err(|error| explain(error, unseen))?;
        Ok(Solution {
            seed: dungeon.seed().cloned(),
            is_seed_new: unseen.is_some(),
            commands: win
                .as_ref()
                .map_or_else(|| dungeon.solve(), |it| Ok(it.commands().to_vec()))
                .map_err(explain::dungeon::failure)?,
            par: win.as_ref().map(BlindWin::moves),
            deductions: (win.as_ref().filter(|_| dungeon.grade().is_some()))
                .map(|win| win.deductions().iter().map(DeductionReport::of).collect()),
            puzzle: dungeon.grade(),
            dilemmas: win.as_ref().map(BlindWin::dilemmas),
        })
    }
}

/// Commands that win a dungeon. As lines it is only those, ready for `dungeon play`.
#[derive(Debug, Serialize)]
pub(crate) struct Solution {
    /// The dungeon's seed, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) seed: Option<Seed>,
    #[serde(skip)]
    is_seed_new: bool,
    #[serde(serialize_with = "as_typed")]
    commands: Vec<Command>,
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    dilemmas: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    puzzle: Option<Grade>,
    #[serde(skip_serializing_if = "Option::is_none")]
    deductions: Option<Vec<DeductionReport>>,
}

/// A step or a shot in a puzzle that takes more than one clue.
#[derive(Debug, Serialize)]
struct DeductionReport {
    grade: Grade,
    kind: &'static str,
    /// How many commands come before it.
    after: usize,
    #[serde(flatten)]
    place: Position,
    finding: &'static str,
    why: String,
}

impl DeductionReport {
    fn of((after, deduction): &(usize, Deduction)) -> Self {
        Self {
            grade: deduction.reasoning().grade(),
            kind: deduction.reasoning().key(),
            after: *after,
            place: deduction.place(),
            finding: if deduction.is_shot() {
                "monster"
            } else {
                "safe"
            },
            why: deduction.proof(),
        }
    }
}

fn as_typed<S: Serializer>(commands: &[Command], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(commands.iter().map(Command::to_string))
}

impl Report for Solution {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, self)
    }

    fn aside(&self) -> Option<String> {
        self.seed
            .as_ref()
            .filter(|_| self.is_seed_new)
            .map(wording::seed)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        self.commands
            .iter()
            .try_for_each(|command| out.say(command))
    }
}
