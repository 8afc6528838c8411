//! A thing as a level lists it, and the keys that an author adds to a level.

use std::{borrow::Cow, fmt};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{Error, MapAccess, SeqAccess, Visitor},
    ser::SerializeMap,
};
use serde_json::value::RawValue;

use super::loose::{LooseNumber, is_slip};
use crate::{Gem, Position};

/// Keys that no rule reads, in their order. Each value stays the text that it was, so that no
/// number is rounded.
pub(crate) type OwnKeys = Vec<(String, Box<RawValue>)>;

/// All that a level's author wrote beyond the rules, which is written again with the level.
///
/// A list is kept whole if anything in it has a key of its own, and is otherwise empty here.
#[derive(Clone, Debug, Default)]
pub(crate) struct Authored {
    pub(super) level: OwnKeys,
    pub(super) start: OwnKeys,
    pub(super) end: OwnKeys,
    pub(super) treasure: Vec<ThingEntry<3>>,
    pub(super) hazards: [Vec<ThingEntry<0>>; 3],
    pub(super) arrows: Vec<ThingEntry<1>>,
}

/// A thing in its place. It has `N` counts: three of gems, one of arrows, or none.
#[derive(Clone, Debug)]
pub(super) struct ThingEntry<const N: usize> {
    pub(super) position: Position,
    pub(super) counts: [u64; N],
    pub(super) own: OwnKeys,
}

impl<const N: usize> ThingEntry<N> {
    const KEYS: &[&str] = match N {
        0 => &["row", "col"],
        1 => &["row", "col", "count"],
        _ => &["row", "col", "diamonds", "rubies", "sapphires"],
    };

    /// Takes the number for each of its [`KEYS`](Self::KEYS). Only gems can be left out.
    fn new<E: Error>(numbers: [Option<u64>; 5], own: OwnKeys) -> Result<Self, E> {
        let needed = &numbers[..if N == 1 { 3 } else { 2 }];
        if let Some(missing) = needed.iter().position(Option::is_none) {
            return Err(E::missing_field(Self::KEYS[missing]));
        }
        let [row, col, counts @ ..] = numbers.map(Option::unwrap_or_default);
        let small = |number| LooseNumber(number).small().map_err(E::custom);
        Ok(Self {
            position: Position::new(small(row)?, small(col)?),
            counts: std::array::from_fn(|index| counts[index]),
            own,
        })
    }

    /// Returns its `name`, if it has one that is text.
    pub(super) fn name(&self) -> Option<String> {
        let (_, name) = self.own.iter().find(|(key, _)| key == "name")?;
        serde_json::from_str(name.get()).ok()
    }
}

impl<const N: usize> Serialize for ThingEntry<N> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut entry = serializer.serialize_map(None)?;
        let place = [self.position.row, self.position.col].map(u64::from);
        for (key, number) in Self::KEYS.iter().zip(place.iter().chain(&self.counts)) {
            entry.serialize_entry(key, number)?;
        }
        for (key, value) in &self.own {
            entry.serialize_entry(key, value)?;
        }
        entry.end()
    }
}

impl<'de, const N: usize> Deserialize<'de> for ThingEntry<N> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor)
    }
}

/// A key that is not copied, since a level can have many millions.
#[derive(Deserialize)]
struct EntryKey<'a>(#[serde(borrow)] Cow<'a, str>);

struct EntryVisitor<const N: usize>;

impl<'de, const N: usize> Visitor<'de> for EntryVisitor<N> {
    type Value = ThingEntry<N>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "an object with the keys {:?}", Self::Value::KEYS)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<Self::Value, A::Error> {
        let (keys, mut numbers, mut own) = (Self::Value::KEYS, [None; 5], OwnKeys::new());
        while let Some(EntryKey(key)) = fields.next_key()? {
            let is_meant = |gem: &Gem| is_slip(&key, gem.name()) || is_slip(&key, gem.plural());
            if let Some(index) = keys.iter().position(|known| *known == key) {
                let LooseNumber(number) = fields.next_value()?;
                if numbers[index].replace(number).is_some() {
                    return Err(Error::duplicate_field(keys[index]));
                }
            } else if let Some(gem) = Gem::ALL.into_iter().find(|gem| N == 3 && is_meant(gem)) {
                return Err(Error::custom(format_args!(
                    "{key:?} is not a key of treasure; did you mean {:?}?",
                    gem.plural()
                )));
            } else {
                own.push((key.into_owned(), fields.next_value()?));
            }
        }
        ThingEntry::new(numbers, own)
    }

    /// Reads a bare place, such as `[2, 5]`.
    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Self::Value, A::Error> {
        let mut numbers = [None; 5];
        for number in &mut numbers[..2] {
            *number = items.next_element()?.map(|LooseNumber(number)| number);
        }
        ThingEntry::new(numbers, OwnKeys::new())
    }
}
