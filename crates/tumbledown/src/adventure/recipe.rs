//! The settings of a generated dungeon: as flags, in a dialog and in a save.

use std::fmt::Display;

use clap::{
    Args,
    builder::{PossibleValuesParser, TypedValueParser},
};
use serde::{Deserialize, Serialize};
use tumbledown_dungeon::{
    Builder, Difficulty, Dungeon, Grid, Hazard, MAX_LOCATIONS, MIN_DISTANCE, Position, Wrap,
};

use super::explain::explain;
use crate::{
    failure::{Failure, Result},
    numbers,
};

const DEFAULT_SIZE: (u32, u32) = (6, 8);

/// The settings of a generated dungeon. The difficulty, or else a default, fills in each `None`.
#[derive(Args, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Recipe {
    /// Rows of locations [default: 6]
    #[arg(long, value_name = "N", value_parser = numbers::count::<u32>(1..=MAX_LOCATIONS))]
    pub(crate) rows: Option<u32>,
    /// Columns of locations [default: 8]
    #[arg(long, value_name = "N", value_parser = numbers::count::<u32>(1..=MAX_LOCATIONS))]
    pub(crate) cols: Option<u32>,
    /// Extra passages, each of which makes a loop [default: 0]
    #[arg(long, value_name = "N", value_parser = numbers::count::<u64>(0..=u64::MAX))]
    pub(crate) interconnectivity: Option<u64>,
    /// Let passages cross the edges of the grid; alone, it means both
    #[arg(long, value_name = "EDGES", num_args = 0..=1, default_missing_value = "both")]
    #[arg(ignore_case = true, value_parser = one_of(&Wrap::ALL, Wrap::name))]
    pub(crate) wrap: Option<Wrap>,
    /// The percentage of caves that hold gems [default: 20]
    #[arg(long, value_name = "PERCENT", value_parser = numbers::percent::<u32>)]
    pub(crate) treasure: Option<u32>,
    /// The fewest steps from the start to the end [default: 5]
    #[arg(long, value_name = "N", value_parser = numbers::count::<u64>(MIN_DISTANCE..=u64::MAX))]
    pub(crate) min_distance: Option<u64>,
    /// Start in this cave, counting from 0 [default: a random one]
    #[arg(long, value_name = "ROW,COL", value_parser = position)]
    pub(crate) start: Option<Position>,
    /// End in this cave, counting from 0 [default: a random one]
    #[arg(long, value_name = "ROW,COL", value_parser = position)]
    pub(crate) end: Option<Position>,
    /// Monsters, the first of them at the end [default: 0]
    #[arg(long, value_name = "N", value_parser = numbers::count::<u64>(0..=u64::MAX))]
    pub(crate) monsters: Option<u64>,
    /// Pits [default: 0]
    #[arg(long, value_name = "N", value_parser = numbers::count::<u64>(0..=u64::MAX))]
    pub(crate) pits: Option<u64>,
    /// Thieves [default: 0]
    #[arg(long, value_name = "N", value_parser = numbers::count::<u64>(0..=u64::MAX))]
    pub(crate) thieves: Option<u64>,
    /// Make an adventure, filling in the settings that are not given
    #[arg(long, ignore_case = true, value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    #[serde(skip)]
    pub(crate) difficulty: Option<Difficulty>,
}

impl Recipe {
    /// Returns the grid that it asks for.
    pub(crate) fn grid(&self) -> Result<Grid> {
        let (rows, cols) = self.difficulty.map_or(DEFAULT_SIZE, Difficulty::size);
        let wrap = self
            .wrap
            .or(self.difficulty.map(Difficulty::wrap))
            .unwrap_or_default();
        Grid::new(self.rows.unwrap_or(rows), self.cols.unwrap_or(cols), wrap).map_err(explain)
    }

    pub(super) fn builder(&self) -> Result<Builder> {
        fn set<T>(
            builder: Builder,
            value: Option<T>,
            setter: impl Fn(Builder, T) -> Builder,
        ) -> Builder {
            value.into_iter().fold(builder, setter)
        }
        let grid = self.grid()?;
        let mut builder = Dungeon::builder(grid.rows(), grid.cols()).wrap(grid.wrap());
        builder = set(builder, self.interconnectivity, Builder::interconnectivity);
        builder = set(builder, self.treasure, Builder::treasure);
        builder = set(builder, self.min_distance, Builder::min_distance);
        builder = set(builder, self.start, Builder::start);
        builder = set(builder, self.end, Builder::end);
        for (hazard, count) in self.hazards() {
            builder = set(builder, count, |builder, count| {
                builder.hazards(hazard, count)
            });
        }
        Ok(set(builder, self.difficulty, Builder::difficulty))
    }

    /// Returns the recipe that makes the same `dungeon` with no help from a difficulty or a default.
    pub(super) fn resolved(&self, dungeon: &Dungeon) -> Self {
        let treasure = self.treasure.or(self.difficulty.map(Difficulty::treasure));
        let distance = self.difficulty.map(|it| it.min_distance(dungeon.grid()));
        Self {
            rows: Some(dungeon.grid().rows()),
            cols: Some(dungeon.grid().cols()),
            interconnectivity: Some(dungeon.interconnectivity()),
            wrap: Some(dungeon.grid().wrap()),
            treasure: treasure.or(Some(Builder::DEFAULT_TREASURE)),
            min_distance: self.min_distance.or(distance).or(Some(MIN_DISTANCE)),
            monsters: Some(dungeon.hazard_count(Hazard::Monster)),
            pits: Some(dungeon.hazard_count(Hazard::Pit)),
            thieves: Some(dungeon.hazard_count(Hazard::Thief)),
            difficulty: None,
            ..*self
        }
    }

    /// Returns the flags that ask for it, each after a space, without those that say nothing.
    pub(super) fn flags(&self) -> String {
        fn unless<T: PartialEq + Display>(value: Option<T>, implied: Option<T>) -> Option<String> {
            let telling = value.filter(|value| implied.as_ref() != Some(value));
            telling.map(|value| format!(" {value}"))
        }
        let preset = self.difficulty;
        let (rows, cols) = preset.map_or(DEFAULT_SIZE, Difficulty::size);
        let treasure = preset.map_or(Builder::DEFAULT_TREASURE, Difficulty::treasure);
        let implied_wrap = preset.map(Difficulty::wrap).unwrap_or_default();
        let wrap = self.wrap.filter(|&wrap| wrap != implied_wrap);
        // A difficulty's counts depend on the size and the layout, so none is taken as implied.
        let number = |value, default: u64| unless(value, preset.is_none().then_some(default));
        let place = |pin: Option<Position>| pin.map(|pin| format!(" {},{}", pin.row, pin.col));
        let flags = [
            ("difficulty", unless(preset, None)),
            ("rows", unless(self.rows, Some(rows))),
            ("cols", unless(self.cols, Some(cols))),
            ("interconnectivity", number(self.interconnectivity, 0)),
            ("wrap", wrap.map(|wrap| format!("={wrap}"))),
            ("treasure", unless(self.treasure, Some(treasure))),
            ("min-distance", number(self.min_distance, MIN_DISTANCE)),
            ("start", place(self.start)),
            ("end", place(self.end)),
        ];
        let hazards = self
            .hazards()
            .map(|(hazard, count)| (hazard.plural(), number(count, 0)));
        let given = flags.into_iter().chain(hazards);
        given
            .filter_map(|(flag, value)| Some(format!(" --{flag}{}", value?)))
            .collect()
    }

    fn hazards(&self) -> [(Hazard, Option<u64>); 3] {
        [
            (Hazard::Monster, self.monsters),
            (Hazard::Pit, self.pits),
            (Hazard::Thief, self.thieves),
        ]
    }
}

/// Returns a parser of the names of `choices`, which `--help` and completions list.
fn one_of<T: Copy + Send + Sync>(
    choices: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(move |typed| {
        let chosen = choices
            .iter()
            .find(|&&choice| name(choice).eq_ignore_ascii_case(&typed));
        chosen.copied().ok_or("it is not one of the choices")
    })
}

fn position(typed: &str) -> Result<Position> {
    let coordinate = numbers::count::<u32>(0..=MAX_LOCATIONS);
    match typed
        .trim_matches(['(', ')'])
        .split(',')
        .collect::<Vec<_>>()[..]
    {
        [row, col] => Ok(Position::new(
            coordinate(row.trim())?,
            coordinate(col.trim())?,
        )),
        _ => Err(
            Failure::wrong("a position is a row and a column, each counted from 0")
                .help("write it as 2,5"),
        ),
    }
}
