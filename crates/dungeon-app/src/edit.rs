//! `dungeon edit`: one change to a plan's file, in place.

use std::{ffi::OsString, io::Write};

use serde::Serialize;
use tumbledown_dice::Seed;
use tumbledown_plans::{Edit, Error, MAX_FLOORS, Plan};
use tumbledown_request::{
    Failure, Flag, Host, Lines, Outputs, Progress, Question, Report, Request, Result, Subcommand,
    input, numbers, text, write_json,
};

use crate::{plan_file, world::without_comments};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<EditRequest>(
    "dungeon edit",
    "Change one thing in a plan's file, and prove that it can still be finished",
)
.with_examples(&[
    "tumbledown dungeon edit friday.json reroll 7 encounter",
    "tumbledown dungeon edit friday.json rename 7 'The larder'",
    "tumbledown dungeon edit friday.json door 12,7 locked --floor 2",
]);

const COMMANDS: &str = "The edit. A PART is text, furniture, encounter, trap or treasure; X,Y is a square, from 0,0 at the top left:
  reroll ROOM [PART]; reroll all   New contents, but not for a pinned room
  remove ROOM PART
  pin ROOM; unpin ROOM
  rename ROOM [creature|trap|treasure] TEXT
  describe ROOM [creature|trap|treasure|clue|ending] TEXT
  note ROOM TEXT; title TEXT; hook TEXT
  door X,Y open|door|secret|locked
  dig X,Y [to X,Y]; fill X,Y [to X,Y]
  move X,Y to X,Y                  A thing, furniture, a door or the stairs";

/// Asks for one edit to the plan in a file.
#[derive(Clone, Debug, Default)]
struct EditRequest {
    file: Option<OsString>,
    words: Vec<String>,
    floor: Option<usize>,
    seed: Option<Seed>,
}

#[derive(Debug, Serialize)]
struct EditReport {
    file: String,
    floor: usize,
    done: String,
    seed: Seed,
}

impl Request for EditRequest {
    fn flags() -> Vec<Flag<Self>> {
        vec![
            Flag::file(
                "file",
                "FILE",
                "The plan, as `dungeon export -o FILE.json` wrote it",
                |edit: &mut Self| &mut edit.file,
            )
            .operand()
            .required(),
            Flag::value(
                "command",
                "COMMAND",
                COMMANDS,
                |word| Ok(word.to_owned()),
                |edit: &mut Self, word| edit.words.push(word),
            )
            .operand()
            .required()
            .repeatable(),
            Flag::optional(
                "floor",
                "N",
                "The floor to change [default: 1]",
                numbers::count(1..=MAX_FLOORS.into()),
                |edit| &mut edit.floor,
            ),
            input::seed_flag(|edit: &mut Self| &mut edit.seed)
                .described("Any text; the same seed repeats a reroll [default: drawn at random]"),
        ]
    }
}

impl Question for EditRequest {
    fn answer(
        self,
        host: &dyn Host,
        outputs: &mut dyn Outputs,
        _: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let (name, floor, seed) = (
            self.file.unwrap_or_default(),
            self.floor.unwrap_or(1),
            host.seed(self.seed.as_ref())?,
        );
        let file = plan_file::wanted(&name, "plan");
        let bytes = host.bytes(file)?;
        let text = file.text(bytes.clone())?;
        let mut plan = plan_file::open(&text, &name)?;
        if without_comments(text.clone()).matches('/').count() < text.matches('/').count() {
            return Err(Failure::wrong(format!(
                "{} has comments, which an edit would lose",
                name.display()
            ))
            .with_hint("move each into a room's \"note\", or a key of your own"));
        }
        let done = apply(&mut plan, floor, &self.words, &seed)?;
        outputs.rewrite(&name, &bytes, &|out| Ok(plan.write_json(out)?))?;
        Ok(EditReport {
            file: name.display().to_string(),
            floor,
            done,
            seed,
        })
    }
}

/// Makes the edit that `words` ask for, and says what it did.
pub(crate) fn apply(
    plan: &mut Plan,
    floor: usize,
    words: &[String],
    seed: &Seed,
) -> Result<String> {
    Edit::parse(words)
        .and_then(|edit| plan.edit(floor, &edit, seed))
        .map_err(|error| match error {
            Error::Refused(_) => Failure::wrong(error).with_hint("the plan is unchanged"),
            _ => Failure::wrong(error),
        })
}

impl Report for EditReport {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, self)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        out.say(text::safe(&self.done))
    }
}
