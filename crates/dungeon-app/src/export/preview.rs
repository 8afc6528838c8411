//! One floor as a picture with its key, for a page to show.

use serde::Serialize;
use tumbledown_maps::{Format, View};
use tumbledown_request::{Host, Result, UNWATCHED};

use super::{
    command::Export,
    order::{Output, Subject},
};

/// A map, and the words that go with it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Preview {
    /// The map.
    pub svg: String,
    /// Empty for a dungeon that has neither a plan nor a title.
    pub title: String,
    /// The reason for going in. Empty without a plan, and in the player's view.
    pub hook: String,
    /// How many floors there are.
    pub floors: u32,
    /// The seed, unless it is a level that has none.
    pub seed: Option<String>,
    /// The rooms of this floor. Empty without a plan, and in the player's view.
    pub key: Vec<KeyedRoom>,
}

/// All that the key says of one room.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeyedRoom {
    /// Its number on the map.
    pub number: u32,
    /// Its name.
    pub name: String,
    /// Its measurements, such as `25 × 30 ft`.
    pub size: String,
    /// What to read aloud.
    pub description: String,
    /// What only the game master knows.
    pub notes: Vec<KeyNote>,
    /// Where its number is, as shares of the picture's width and height.
    pub at: [f64; 2],
}

/// A short paragraph for the game master.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct KeyNote {
    /// What it is about.
    pub heading: String,
    /// Whole sentences, or nothing.
    pub text: String,
}

impl Export {
    /// Draws one floor, counted from 1, as SVG. Past the last floor it draws the last. Flags that are
    /// for other formats are ignored, and no PNG or PDF writer is linked.
    pub fn preview(&self, host: &dyn Host, floor: u32) -> Result<Preview> {
        let (floors, view) = (self.planning.floors(), self.view.unwrap_or(View::Master));
        let floor = floor.clamp(1, floors);
        let export = self.settings(Format::Svg, view).floor(floor);
        let output = Output {
            asked_name: Default::default(),
            name: "map.svg".into(),
            tileset: None,
            format: Format::Svg,
            view,
            floor: None,
            export: export.clone(),
        };
        let order = self.order(vec![output]);
        let subject = order.subject(host, UNWATCHED)?;
        let mut preview = Preview {
            svg: order.texts(&subject)?.swap_remove(0).1,
            title: subject.dungeon().title().unwrap_or_default().to_owned(),
            hook: String::new(),
            floors,
            seed: subject.dungeon().seed().map(ToString::to_string),
            key: Vec::new(),
        };
        if let Subject::Plan(plan) = &subject {
            plan.title().clone_into(&mut preview.title);
            if view == View::Master {
                plan.hook().clone_into(&mut preview.hook);
                let entries = plan.floors()[floor as usize - 1].key().into_iter();
                preview.key.extend(entries.map(|entry| {
                    KeyedRoom {
                        number: entry.room.number(),
                        name: entry.room.name().to_owned(),
                        size: entry.size,
                        description: entry.room.description(),
                        notes: entry
                            .notes
                            .into_iter()
                            .map(|note| KeyNote {
                                heading: note.heading,
                                text: note.text,
                            })
                            .collect(),
                        at: export
                            .place_in_picture(plan, entry.room.spot())
                            .unwrap_or_default(),
                    }
                }));
            }
        }
        Ok(preview)
    }
}
