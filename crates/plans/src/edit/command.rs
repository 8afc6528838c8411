//! The edits, and the words that ask for them.

use crate::{
    error::Error,
    limits::{LONGEST_NAME, LONGEST_TEXT},
    room::LinkKind,
    square::{Bounds, Spot},
};

/// One change to a plan. A room is named by its number.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// New contents for a room, or for one part of it, which is added if the room has none.
    Reroll(u32, Option<RoomPart>),
    /// New contents for every room of the floor that is not pinned.
    RerollAll,
    /// Takes a part out of a room.
    Remove(u32, RoomPart),
    /// Pins a room against rerolling, or unpins it.
    Pin(u32, bool),
    /// Names a room, or its creature, trap or treasure.
    Rename(u32, RoomPart, String),
    /// Describes a room, or its creature, trap or treasure, or its clue or ending.
    Describe(u32, RoomPart, String),
    /// Sets the game master's note on a room. An empty one takes it away.
    Note(u32, String),
    /// Sets the title.
    Title(String),
    /// Sets the hook.
    Hook(String),
    /// Makes a doorway of this kind, in a corridor or through a wall.
    Door(Spot, LinkKind),
    /// Turns rock and pillars to floor.
    Dig(Bounds),
    /// Turns squares to rock.
    Fill(Bounds),
    /// Moves a thing, a piece of furniture, a door, the stairs or a room's number.
    Move(Spot, Spot),
}

/// A part of a room. It displays as the word for it in an edit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum RoomPart {
    /// Its name and description.
    #[strum(to_string = "text", serialize = "description", serialize = "name")]
    Text,
    /// Its furniture.
    Furniture,
    /// Its creature, with any figures.
    #[strum(
        to_string = "encounter",
        serialize = "creature",
        serialize = "monster",
        serialize = "boss"
    )]
    Encounter,
    /// Its trap.
    Trap,
    /// Its treasure.
    Treasure,
    /// What can be learnt there of the hook.
    Clue,
    /// How the hook is resolved there.
    Ending,
}

impl Edit {
    /// Reads the words of a command, such as `["door", "12,7", "locked"]`. A text can be one word or
    /// several, and a whole command can be one.
    ///
    /// # Errors
    ///
    /// Returns [`Error::NotAnEdit`], with what is wrong.
    pub fn parse(words: &[impl AsRef<str>]) -> Result<Self, Error> {
        let words: Vec<&str> = match words {
            [whole] => whole.as_ref().split_whitespace().collect(),
            _ => words.iter().map(AsRef::as_ref).collect(),
        };
        parse(&words).map_err(Error::NotAnEdit)
    }
}

fn parse(words: &[&str]) -> Result<Edit, String> {
    let (verb, rest) = words.split_first().ok_or("no edit is given")?;
    let verb = verb.to_lowercase();
    Ok(match (verb.as_str(), rest) {
        ("reroll", ["all"]) => Edit::RerollAll,
        ("reroll", [number]) => Edit::Reroll(room(number)?, None),
        ("reroll", [number, name]) => Edit::Reroll(room(number)?, Some(part(name)?)),
        ("remove", [number, name]) => Edit::Remove(room(number)?, part(name)?),
        ("pin" | "unpin", [number]) => Edit::Pin(room(number)?, verb == "pin"),
        ("title", [_, ..]) => Edit::Title(name(rest)?),
        ("hook", [_, ..]) => Edit::Hook(text(rest)?),
        ("describe" | "rename", ["hook", words @ ..]) if !words.is_empty() => {
            Edit::Hook(text(words)?)
        }
        ("rename" | "describe", [number, words @ ..]) if !words.is_empty() => {
            // A part is named in lower case, so that "Trap room" can be a name.
            let named = words[0]
                .parse()
                .ok()
                .filter(|_| words.len() > 1 && words[0] == words[0].to_lowercase());
            let (part, words) = named.map_or((RoomPart::Text, words), |part| (part, &words[1..]));
            match verb.as_str() {
                "rename" => Edit::Rename(room(number)?, part, name(words)?),
                _ => Edit::Describe(room(number)?, part, text(words)?),
            }
        }
        ("note", [number, words @ ..]) if !words.is_empty() => {
            Edit::Note(room(number)?, text(words)?)
        }
        ("door", [at, kind]) => Edit::Door(
            spot(at)?,
            match kind.to_lowercase().as_str() {
                "open" => LinkKind::Open,
                "door" => LinkKind::Door,
                "secret" => LinkKind::Secret,
                "locked" => LinkKind::Locked,
                _ => {
                    return Err(format!(
                        "a door is open, door, secret or locked, not {kind:?}"
                    ));
                }
            },
        ),
        ("dig" | "fill", [from @ to] | [from, to] | [from, "to", to]) => {
            let bounds = Bounds::between(spot(from)?, spot(to)?);
            if verb == "dig" {
                Edit::Dig(bounds)
            } else {
                Edit::Fill(bounds)
            }
        }
        ("move", [from, "to", to] | [from, to]) => Edit::Move(spot(from)?, spot(to)?),
        _ => return Err(usage(&verb)),
    })
}

fn usage(verb: &str) -> String {
    let form = match verb {
        "reroll" => "`reroll 7`, `reroll 7 encounter` or `reroll all`",
        "remove" => "`remove 7 trap`",
        "pin" | "unpin" => "`pin 7` or `unpin 7`",
        "rename" => "`rename 7 TEXT` or `rename 7 creature TEXT`",
        "describe" => "`describe 7 TEXT` or `describe 7 trap TEXT`",
        "note" => "`note 7 TEXT`",
        "title" | "hook" => "`title TEXT` or `hook TEXT`",
        "door" => "`door 12,7 locked`",
        "dig" | "fill" => "`dig 12,7` or `fill 12,7 to 14,9`",
        "move" => "`move 12,7 to 14,9`",
        _ => {
            return format!(
                "{verb:?} is not one of the edits: reroll, remove, pin, unpin, rename, describe, note, title, hook, door, dig, fill and move"
            );
        }
    };
    format!("that edit is written as {form}")
}

fn room(word: &str) -> Result<u32, String> {
    word.parse()
        .map_err(|_| format!("a room is named by its number, not {word:?}"))
}

fn part(word: &str) -> Result<RoomPart, String> {
    word.parse().map_err(|_| {
        format!("a part of a room is text, furniture, encounter, trap or treasure, not {word:?}")
    })
}

fn spot(word: &str) -> Result<Spot, String> {
    let coordinate = |digits: &str| digits.trim().parse().ok().filter(|&at| at < u32::MAX);
    let spot = word
        .split_once(',')
        .and_then(|(x, y)| Some(Spot::new(coordinate(x)?, coordinate(y)?)));
    spot.ok_or_else(|| {
        format!("a square is its column and its row from 0, such as 12,7, not {word:?}")
    })
}

fn text(words: &[&str]) -> Result<String, String> {
    within(
        words.join(" ").trim().replace("\r\n", "\n"),
        10 * LONGEST_TEXT,
    )
}

fn name(words: &[&str]) -> Result<String, String> {
    match Vec::from_iter(words.iter().flat_map(|word| word.split_whitespace())).join(" ") {
        line if line.is_empty() => Err("a name cannot be empty".to_owned()),
        line => within(line, LONGEST_NAME),
    }
}

fn within(text: String, longest: usize) -> Result<String, String> {
    match text.chars().count() {
        length if length > longest => Err(format!(
            "that text has {length} characters, and the most is {longest}"
        )),
        _ => Ok(text),
    }
}
