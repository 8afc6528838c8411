//! A recipe as flags, read and written.

use std::fmt::Display;

use tumbledown_dungeon::{Algorithm, Difficulty, MAX_LOCATIONS, MIN_DISTANCE, Position, Wrap};
use tumbledown_request::{Failure, Flag, Request, Result, numbers};

use super::recipe::Recipe;

impl Request for Recipe {
    fn flags() -> Vec<Flag<Self>> {
        let side = |name, help, field| {
            Flag::<Self>::optional(name, "N", help, numbers::count(1..=MAX_LOCATIONS), field)
        };
        let count = |name, help, least, field| {
            Flag::<Self>::optional(name, "N", help, numbers::count(least..=u64::MAX), field)
        };
        let pin =
            |name, help, field| Flag::<Self>::optional(name, "ROW,COL", help, position, field);
        vec![
            side("rows", "Rows of locations [default: 6]", |recipe| {
                &mut recipe.rows
            }),
            side("cols", "Columns of locations [default: 8]", |recipe| {
                &mut recipe.cols
            }),
            count(
                "interconnectivity",
                "Extra passages, each of which makes a loop [default: 0]",
                0,
                |recipe| &mut recipe.interconnectivity,
            ),
            Flag::choice(
                "wrap",
                "EDGES",
                "Let passages cross the edges of the grid; alone, it means both",
                Wrap::ALL.map(|wrap| (wrap, wrap.name(), "")),
                |recipe: &mut Self, wrap| recipe.wrap = Some(wrap),
            )
            .implying(Wrap::Both.name()),
            Flag::choice(
                "algorithm",
                "NAME",
                "How the passages are dug [default: kruskal]",
                [
                    (
                        Algorithm::Kruskal,
                        "kruskal",
                        "An even mix of junctions and dead ends",
                    ),
                    (Algorithm::Backtracker, "backtracker", "Long and winding"),
                    (Algorithm::Prim, "prim", "Short and branching"),
                    (Algorithm::Wilson, "wilson", "Every maze equally likely"),
                ],
                |recipe: &mut Self, algorithm| recipe.algorithm = Some(algorithm),
            ),
            Flag::switch(
                "braid",
                "Send the extra passages of --interconnectivity to dead ends first",
                |recipe| &mut recipe.braid,
            ),
            Flag::file(
                "shape",
                "SHAPE",
                "The outline: circle, diamond, cross, ring, or a text or PNG file [default: the whole grid]",
                |recipe| &mut recipe.shape,
            ),
            Flag::switch(
                "farthest",
                "Put the start and the end as far apart as can be found",
                |recipe| &mut recipe.farthest,
            ),
            Flag::optional(
                "treasure",
                "PERCENT",
                "The percentage of caves that hold gems [default: 20]",
                numbers::percent,
                |recipe| &mut recipe.treasure,
            ),
            count(
                "min-distance",
                "The fewest steps from the start to the end [default: 5]",
                MIN_DISTANCE,
                |recipe| &mut recipe.min_distance,
            ),
            pin(
                "start",
                "Start in this cave, counting from 0 [default: a random one]",
                |recipe| &mut recipe.start,
            ),
            pin(
                "end",
                "End in this cave, counting from 0 [default: a random one]",
                |recipe| &mut recipe.end,
            ),
            count(
                "monsters",
                "Monsters, the first of them at the end [default: 0]",
                0,
                |recipe| &mut recipe.monsters,
            ),
            count("pits", "Pits [default: 0]", 0, |recipe| &mut recipe.pits),
            count("thieves", "Thieves [default: 0]", 0, |recipe| {
                &mut recipe.thieves
            }),
            Flag::choice(
                "difficulty",
                "DIFFICULTY",
                "Make an adventure, filling in the settings that are not given",
                Difficulty::ALL
                    .iter()
                    .map(|&level| (level, level.name(), "")),
                |recipe: &mut Self, level| recipe.difficulty = Some(level),
            ),
            Flag::switch(
                "no-guess",
                "Place the hazards so that every gem can be won by reasoning alone",
                |recipe| &mut recipe.no_guess,
            ),
        ]
    }
}

impl Recipe {
    /// Returns the names and values of the flags that ask for it, without those that say nothing.
    pub fn settings(&self) -> Vec<(&'static str, String)> {
        fn unless<T: PartialEq + Display>(value: Option<T>, implied: Option<T>) -> Option<String> {
            let telling = value.filter(|value| implied.as_ref() != Some(value));
            telling.map(|value| value.to_string())
        }
        let (defaults, preset) = (self.defaults(), self.difficulty);
        let (rows, cols) = defaults.size;
        // A difficulty's counts depend on the size and the layout, so none is taken as implied.
        let number = |value, default: u64| unless(value, preset.is_none().then_some(default));
        let place = |pin: Option<Position>| pin.map(Position::short);
        let flags = [
            ("difficulty", unless(preset, None)),
            ("no-guess", self.no_guess.then(String::new)),
            ("rows", unless(self.rows, Some(rows))),
            ("cols", unless(self.cols, Some(cols))),
            ("interconnectivity", number(self.interconnectivity, 0)),
            ("wrap", unless(self.wrap, Some(defaults.wrap))),
            (
                "algorithm",
                unless(self.algorithm, Some(Algorithm::Kruskal)),
            ),
            ("braid", self.braid.then(String::new)),
            (
                "shape",
                self.shape.as_ref().map(|name| name.display().to_string()),
            ),
            ("farthest", self.farthest.then(String::new)),
            ("treasure", unless(self.treasure, Some(defaults.treasure))),
            ("min-distance", number(self.min_distance, MIN_DISTANCE)),
            ("start", place(self.start)),
            ("end", place(self.end)),
        ];
        let hazards = (self.hazards()).map(|(hazard, count)| (hazard.plural(), number(count, 0)));
        let all = flags.into_iter().chain(hazards);
        all.filter_map(|(name, value)| Some((name, value?)))
            .collect()
    }
}

pub(crate) fn position(typed: &str) -> Result<Position> {
    let coordinate = numbers::count::<u32>(0..=MAX_LOCATIONS);
    match Vec::from_iter(typed.trim_matches(['(', ')']).split(','))[..] {
        [row, col] => Ok(Position::new(
            coordinate(row.trim())?,
            coordinate(col.trim())?,
        )),
        _ => Err(
            Failure::wrong("a position is a row and a column, each counted from 0")
                .with_hint("write it as 2,5"),
        ),
    }
}
