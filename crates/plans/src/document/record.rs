//! The keys of a plan's file. Version 1 has a part of them.

use serde::{Deserialize, Serialize, Serializer, ser::Error as _};
use serde_json::value::{RawValue, to_raw_value};
use tumbledown_dice::Seed;
use tumbledown_dungeon::Direction;
use tumbledown_encounters::Party;

use crate::{
    error::Error,
    layout::Layout,
    room::{LinkKind, Room},
    square::Spot,
    theme::Cast,
    things::{Catch, Item, Lock, Unknown},
};

pub(super) const FORMAT: &str = "tumbledown-plan";
pub(super) const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
pub(super) struct PlanRecord {
    pub(super) format: String,
    pub(super) version: u32,
    pub(super) title: String,
    #[serde(default)]
    pub(super) hook: String,
    pub(super) style: Layout,
    pub(super) seed: Option<Seed>,
    pub(super) party: Option<Party>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) attribution: Option<String>,
    pub(super) theme: Option<String>,
    #[serde(default)]
    pub(super) words: OneLine<Cast>,
    pub(super) floors: Vec<FloorRecord>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) theme_toml: Option<String>,
    #[serde(flatten)]
    pub(super) unknown: Unknown,
}

#[derive(Serialize, Deserialize)]
pub(super) struct FloorRecord {
    pub(super) number: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) level: Option<Box<RawValue>>,
    pub(super) squares: Vec<String>,
    pub(super) start: OneLine<Spot>,
    pub(super) gate: Option<Direction>,
    pub(super) end: OneLine<Spot>,
    pub(super) rooms: Vec<OneLine<Room>>,
    #[serde(default)]
    pub(super) links: Vec<OneLine<LinkRecord>>,
    #[serde(default)]
    pub(super) locks: Vec<OneLine<Lock>>,
    #[serde(default)]
    pub(super) secret_doors: Vec<OneLine<Catch>>,
    #[serde(default)]
    pub(super) things: Vec<OneLine<Item>>,
    pub(super) room_at: Option<Vec<OneLine<Vec<u32>>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) natural: Option<Vec<String>>,
    #[serde(flatten)]
    pub(super) unknown: Unknown,
}

#[derive(Serialize, Deserialize)]
pub(super) struct LinkRecord {
    pub(super) rooms: [u32; 2],
    pub(super) kind: LinkKind,
    #[serde(flatten)]
    pub(super) unknown: Unknown,
}

/// A value that stays on one line of an indented file.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(super) struct OneLine<T>(pub(super) T);

impl<T: Serialize> Serialize for OneLine<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        to_raw_value(&self.0)
            .map_err(S::Error::custom)?
            .serialize(serializer)
    }
}

pub(super) fn damaged(place: impl ToString, problem: impl ToString) -> Error {
    Error::Damaged {
        place: place.to_string(),
        problem: problem.to_string(),
    }
}
