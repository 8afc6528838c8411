//! Any command of either game, by its name, with the files that it writes.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use tumbledown_request::{NamedFiles, Result, Subcommand};

use crate::{
    browser::PROGRESS,
    calls::{Calls, HAS_PRESS},
    files::{Bytes, File},
    query::Query,
};

#[derive(Deserialize, TS)]
struct CommandLine {
    /// Such as `dungeon export`.
    command: String,
    query: Query,
}

#[derive(Serialize, TS)]
struct CommandResult {
    json: String,
    aside: Option<String>,
    files: Vec<File>,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    if HAS_PRESS {
        calls.add("press.run", run);
    }
}

fn run(CommandLine { command, query }: CommandLine) -> Result<CommandResult> {
    let registries = [
        tumbledown_craps_app::COMMANDS,
        tumbledown_dungeon_app::COMMANDS,
    ];
    let ((flags, host), mut files) = (query.split(), NamedFiles::new());
    let report =
        Subcommand::named(&command, &registries)?.ask(&flags, &host, &mut files, PROGRESS)?;
    let files = files.into_iter().map(|(name, bytes)| File {
        name: name.display().to_string(),
        bytes: Bytes(bytes),
    });
    Ok(CommandResult {
        json: report.to_json()?,
        aside: report.aside(),
        files: files.collect(),
    })
}
