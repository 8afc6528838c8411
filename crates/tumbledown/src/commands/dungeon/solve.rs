//! `dungeon solve`.

use std::io::Write;

use clap::Args;
use serde::{Serialize, Serializer};
use tumbledown_dice::Seed;
use tumbledown_dungeon::Command;

use super::world::{WorldArgs, level_sized};
use crate::{adventure::explain, console::Console, failure::Result, options::JsonFlag, wording};

#[derive(Args, Debug)]
pub(crate) struct Solve {
    #[command(flatten)]
    json: JsonFlag,
    #[command(flatten)]
    world: WorldArgs,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<&'a Seed>,
    #[serde(serialize_with = "as_typed")]
    commands: &'a [Command],
}

fn as_typed<S: Serializer>(commands: &[Command], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(commands.iter().map(Command::to_string))
}

impl Solve {
    pub(super) fn run(self, console: &mut Console) -> Result {
        self.json.apply(console);
        let is_new_seed = self.world.draws_seed();
        let dungeon = self.world.dungeon(level_sized)?;
        let commands = dungeon.solve().map_err(explain)?;
        if console.is_json() {
            return console.json(&Report {
                seed: dungeon.seed(),
                commands: &commands,
            });
        }
        // Standard output holds only commands, so that it can be piped into `dungeon play`.
        if let Some(seed) = dungeon.seed().filter(|_| is_new_seed) {
            console.note(wording::classic::seed(seed))?;
        }
        Ok(commands
            .iter()
            .try_for_each(|command| writeln!(console.data(), "{command}"))?)
    }
}
