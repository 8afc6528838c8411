//! Reading a level that may have been edited by hand.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::{
    FORMAT, VERSION,
    entry::{Authored, OwnKeys, ThingEntry},
    loose::{BoundedList, ExitLetters, LooseNumber, LooseSeed, is_slip},
};
use crate::{
    Dungeon, Error, Feature, Gems, Grid, Hazard, MAX_LEVEL_LOCATIONS, Wrap, captions::Captions,
};

/// The keys that a level can do without, so that a slip in one would drop its things unseen.
const OPTIONAL_KEYS: [&str; 7] = [
    "seed", "wrap", "treasure", "monsters", "pits", "thieves", "arrows",
];

/// The keys at the top of a level, with their values unread, so that its version and its size can
/// be checked before anything takes memory.
type TopKeys<'a> = BTreeMap<String, &'a RawValue>;

#[derive(Deserialize)]
struct LevelBody {
    seed: Option<LooseSeed>,
    wrap: Option<String>,
    start: ThingEntry<0>,
    end: ThingEntry<0>,
    exits: BoundedList<ExitLetters>,
    #[serde(default)]
    treasure: BoundedList<ThingEntry<3>>,
    #[serde(default)]
    monsters: BoundedList<ThingEntry<0>>,
    #[serde(default)]
    pits: BoundedList<ThingEntry<0>>,
    #[serde(default)]
    thieves: BoundedList<ThingEntry<0>>,
    #[serde(default)]
    arrows: BoundedList<ThingEntry<1>>,
}

impl Dungeon {
    /// Reads a level, as [`write_json`](Self::write_json) writes it or as an editor saves it.
    ///
    /// The interconnectivity is worked out afresh. The seed, the wrapping and the lists of things
    /// may be left out. Keys of your own, at the top or in a thing, are kept for `write_json`,
    /// unless they look like a slip for a real one.
    ///
    /// # Errors
    ///
    /// Names the line or the location at fault. A level of more than [`MAX_LEVEL_LOCATIONS`] is
    /// refused before memory is taken for it.
    pub fn from_json(text: &str) -> Result<Self, Error> {
        let text = text.trim_start_matches('\u{feff}');
        let mut top: TopKeys<'_> =
            serde_json::from_str(text).map_err(|error| match error.is_data() {
                true => Error::NotALevel("this is not a level, which is a JSON object".into()),
                false => Error::NotALevel(format!("this is not valid JSON: {error}")),
            })?;
        let (rows, cols) = take_size(&mut top)?;
        let body: LevelBody =
            serde_json::from_str(text).map_err(|error| Error::NotALevel(error.to_string()))?;
        let mut captions = Captions {
            title: take(&mut top, "title"),
            notes: take(&mut top, "notes"),
            ..Captions::default()
        };
        let grade = take(&mut top, "puzzle_grade");
        let level = own_keys(top)?;
        let grid = Grid::new(rows, cols, wrap(body.wrap.as_deref())?)?;

        let letters = body.exits.0?;
        if let Some((position, _)) = grid
            .positions()
            .zip(&letters)
            .find(|(_, it)| it.0.is_none())
        {
            return Err(Error::NotALevel(format!(
                "the exits of {position} must be the letters N, E, S and W, each at most once"
            )));
        }
        let exits = letters.into_iter().filter_map(|letters| letters.0);
        let mut dungeon = Self::from_exits(grid, exits, body.start.position, body.end.position)?;
        dungeon.seed = body.seed.map(Into::into);

        let treasure = body.treasure.0?;
        for heap in &treasure {
            let [diamonds, rubies, sapphires] = heap.counts;
            dungeon.add_treasure(heap.position, Gems::new(diamonds, rubies, sapphires))?;
        }
        let mut hazards = [body.monsters.0?, body.pits.0?, body.thieves.0?];
        for (&hazard, list) in Hazard::ALL.iter().zip(&mut hazards) {
            for entry in &*list {
                dungeon.add_hazard(entry.position, hazard)?;
            }
            *list = captions.keep(Feature::Hazard(hazard), std::mem::take(list));
        }
        let arrows = body.arrows.0?;
        for heap in &arrows {
            dungeon.add_arrows(heap.position, heap.counts[0])?;
        }
        captions.name(Feature::Start, &body.start);
        captions.name(Feature::End, &body.end);
        captions.authored = Authored {
            level,
            start: body.start.own,
            end: body.end.own,
            treasure: captions.keep(Feature::Treasure, treasure),
            hazards,
            arrows: captions.keep(Feature::Arrows, arrows),
        };
        dungeon.captions = Arc::new(captions);
        grade.map_or(Ok(()), |grade| dungeon.set_grade(grade))?;
        Ok(dungeon)
    }
}

impl Captions {
    fn name<const N: usize>(&mut self, feature: Feature, entry: &ThingEntry<N>) {
        let named = entry.name().map(|name| ((feature, entry.position), name));
        self.names.extend(named);
    }

    /// Notes the names in `list`, and returns the list if it has any keys of its own to keep.
    fn keep<const N: usize>(
        &mut self,
        feature: Feature,
        list: Vec<ThingEntry<N>>,
    ) -> Vec<ThingEntry<N>> {
        if list.iter().all(|entry| entry.own.is_empty()) {
            return Vec::new();
        }
        list.iter().for_each(|entry| self.name(feature, entry));
        list
    }
}

/// Takes `key` out if it holds a `T`. Any other value is its author's to use.
fn take<T: DeserializeOwned>(top: &mut TopKeys<'_>, key: &str) -> Option<T> {
    let value = serde_json::from_str(top.get(key)?.get()).ok()?;
    top.remove(key).and(Some(value))
}

/// Takes out and checks the format, the version, and then the size, which a later version might
/// give in another way.
fn take_size(top: &mut TopKeys<'_>) -> Result<(u32, u32), Error> {
    if take::<String>(top, "format").as_deref() != Some(FORMAT) {
        return Err(Error::NotALevel(format!(
            "this is not a level: its \"format\" is not \"{FORMAT}\""
        )));
    }
    let mut number = |key: &str| {
        let value = top
            .remove(key)
            .ok_or(format!("the level has no \"{key}\""))?;
        let count = serde_json::from_str::<LooseNumber>(value.get());
        count.map_err(|_| format!("\"{key}\" must be a whole number, 0 or more"))
    };
    match number("version").map_err(Error::NotALevel)?.0 {
        1..=VERSION => {}
        0 => {
            return Err(Error::NotALevel(
                "there is no version 0 of the format".into(),
            ));
        }
        newer => return Err(Error::NewerLevel(newer)),
    }
    let mut length = |key| {
        number(key)
            .and_then(LooseNumber::small)
            .map_err(Error::NotALevel)
    };
    let (rows, cols, most) = (length("rows")?, length("cols")?, MAX_LEVEL_LOCATIONS);
    if u64::from(rows) * u64::from(cols) > most {
        return Err(Error::TooLarge { rows, cols, most });
    }
    Ok((rows, cols))
}

fn wrap(name: Option<&str>) -> Result<Wrap, Error> {
    let name = name.unwrap_or(Wrap::None.name());
    Wrap::ALL
        .into_iter()
        .find(|wrap| wrap.name().eq_ignore_ascii_case(name))
        .ok_or_else(|| {
            Error::NotALevel(format!(
                "\"wrap\" is none, east-west, north-south or both, not {name:?}"
            ))
        })
}

/// Returns the author's own among the keys that are left, refusing a slip for a real one.
fn own_keys(mut top: TopKeys<'_>) -> Result<OwnKeys, Error> {
    for key in OPTIONAL_KEYS
        .into_iter()
        .chain(["interconnectivity", "start", "end", "exits"])
    {
        top.remove(key);
    }
    for key in top.keys() {
        let typed = (key.to_lowercase().replace("thiefs", "thief")).replace("thief", "thieves");
        if let Some(meant) = OPTIONAL_KEYS.into_iter().find(|real| is_slip(&typed, real)) {
            return Err(Error::NotALevel(format!(
                "{key:?} is not a key of a level; did you mean {meant:?}?"
            )));
        }
    }
    let mut own = Vec::from_iter(top);
    // The values are slices of the text, so this is the order in which they were written.
    own.sort_by_key(|(_, value)| value.get().as_ptr());
    Ok(own
        .into_iter()
        .map(|(key, value)| (key, value.to_owned()))
        .collect())
}
