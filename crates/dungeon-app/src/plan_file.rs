//! Opening the file of a plan.

use std::ffi::OsStr;

use tumbledown_plans::Plan;
use tumbledown_request::{Failure, MIB, Result, Wanted};

use crate::world::without_comments;

/// Asks for the file called `name`, with room for the largest plan or level.
pub(crate) fn wanted<'a>(name: &'a OsStr, what: &'a str) -> Wanted<'a> {
    Wanted {
        name,
        what,
        most_bytes: 2_048 * MIB,
    }
}

/// Reads a plan, which like a level may have comments and trailing commas.
pub(crate) fn open(text: &str, name: &OsStr) -> Result<Plan> {
    let plan =
        Plan::from_json(text).or_else(|_| Plan::from_json(&without_comments(text.to_owned())));
    plan.map_err(|error| {
        Failure::wrong(format!("cannot open the plan {}: {error}", name.display())).with_hint(
            match Plan::is_json(text) {
                true => "mend that place in the file, or export it again from its seed",
                false => "a plan is the .json file that an adventure is exported as",
            },
        )
    })
}
