//! What a player knows of a dungeon, as data. It holds nothing of an unvisited place but what
//! the player has noted or can prove.

use std::collections::BTreeSet;

use serde::Serialize;
use tumbledown_dungeon::{
    Direction, Finding, Game, Gem, Hazard, Location, MAX_SHOT, Outcome, Position, Senses,
};
use tumbledown_request::{
    Day, Line,
    wording::{grouped, sentence},
};

use super::{aid_wording as aids, aids::Annotations, game::AdventureGame, turn::smell_key};
use crate::wording;

/// Places further than this many rows or columns from the player are out of view.
const SIGHT: u32 = 20;

/// A place that the player has been in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct VisitedPlace {
    pub(super) row: u32,
    pub(super) col: u32,
    is_cave: bool,
    exits: Vec<PlaceExit>,
    /// The names of the symbols for what is there.
    things: Vec<&'static str>,
    #[cfg_attr(feature = "typescript", ts(type = r#""faint" | "strong" | null"#))]
    smell: Option<&'static str>,
    /// Whether the smell is known to be out of date.
    is_stale: bool,
    draught: bool,
}

/// What the player has noted, shot at or proved of a place.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PlaceNote {
    row: u32,
    col: u32,
    is_flagged: bool,
    is_hinted: bool,
    /// Whether a hint rests on what was noticed here.
    is_clue: bool,
    is_safe: bool,
    /// What is proved, in a word or a few.
    finding: Option<&'static str>,
    /// What an arrow did.
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""missed" | "wounded" | "killed" | null"#)
    )]
    shot: Option<&'static str>,
}

impl PlaceNote {
    fn all(noted: &Annotations) -> Vec<Self> {
        let places = (noted.flags.iter().chain(&noted.hinted))
            .chain(&noted.clues)
            .chain(noted.findings.keys())
            .chain(noted.arrows.keys());
        let mark = |place: &Position| {
            let finding = noted.findings.get(place).copied();
            Self {
                row: place.row,
                col: place.col,
                is_flagged: noted.flags.contains(place),
                is_hinted: noted.hinted == Some(*place),
                is_clue: noted.clues.contains(place),
                is_safe: finding == Some(Finding::Safe),
                finding: finding.map(aids::finding),
                shot: noted.arrows.get(place).map(|shot| shot.key()),
            }
        };
        BTreeSet::from_iter(places).into_iter().map(mark).collect()
    }
}

/// A way out of a visited place.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct PlaceExit {
    #[cfg_attr(
        feature = "typescript",
        ts(type = r#""north" | "east" | "south" | "west""#)
    )]
    way: &'static str,
    /// Whether the player has been on its other side.
    explored: bool,
    /// Whether it leads round to the opposite edge.
    wraps: bool,
}

impl VisitedPlace {
    fn new(game: &Game, location: &Location, senses: Senses, noted: &Annotations) -> Self {
        let (grid, position) = (game.grid(), location.position());
        let exit = |way: Direction| PlaceExit {
            way: way.name(),
            explored: (grid.neighbour(position, way))
                .is_some_and(|next| game.visited(next).is_some()),
            wraps: grid.is_on_edge(position, way),
        };
        let gems = location.treasure().iter().map(|(gem, _)| gem.plural());
        let things = [
            location.is_start().then_some("start"),
            location.is_end().then_some("end"),
            location.hazard().map(Hazard::name),
            (location.arrows() > 0).then_some("arrows"),
        ];
        Self {
            row: position.row,
            col: position.col,
            is_cave: location.kind() == tumbledown_dungeon::Kind::Cave,
            exits: location.exits().iter().map(exit).collect(),
            things: things.into_iter().flatten().chain(gems).collect(),
            smell: senses.smell().map(smell_key),
            is_stale: noted.stale_smells.contains(&position),
            draught: senses.draught(),
        }
    }
}

/// How many of something the player carries.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Carried {
    /// The name of its symbol.
    thing: &'static str,
    count: String,
}

/// How a game ended.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Closing {
    won: bool,
    words: String,
    /// The closing figures, each after its label.
    tally: Vec<(&'static str, String)>,
    /// After a death, whether the last step could have been known.
    hindsight: Option<String>,
    /// A line to post about a daily dungeon.
    share: Option<String>,
}

/// All that the player knows.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ExplorerView {
    name: String,
    rows: u32,
    cols: u32,
    here: VisitedPlace,
    /// The visited places that are in view, this one among them.
    pub(super) places: Vec<VisitedPlace>,
    /// This place and its exits, in words.
    whereabouts: String,
    /// What there is to see and to notice here.
    surroundings: Vec<Line>,
    marks: Vec<PlaceNote>,
    shows_marks: bool,
    /// What is flagged, shot or proved through each exit, in words.
    ahead: Option<String>,
    hazards_left: Option<String>,
    /// For a daily dungeon, a number that goes up by one each day.
    day: Option<i32>,
    /// The grade, if this is a puzzle.
    grade: Option<u8>,
    /// In a puzzle, how many of its gems are found: `3 of 8 gems`.
    gems_found: Option<String>,
    /// In a lesson, its number and what its guide says.
    lesson: Option<(&'static str, Vec<String>)>,
    /// What to call the next game.
    sequel: &'static str,
    carried: Vec<Carried>,
    moves: String,
    has_monsters: bool,
    can_take: bool,
    can_shoot: bool,
    can_leave: bool,
    /// The most caves that an arrow flies.
    longest_shot: u8,
    rules: Vec<String>,
    verdict: Option<Closing>,
}

impl ExplorerView {
    /// Looks through the eyes of the player of `adventure`.
    pub(crate) fn of(adventure: &AdventureGame) -> Self {
        let (game, noted) = (adventure.game(), adventure.annotations());
        let (here, player) = (game.here(), game.player());
        let in_sight = |(location, _): &(Location, Senses)| {
            let (there, here) = (location.position(), here.position());
            there.row.abs_diff(here.row) <= SIGHT && there.col.abs_diff(here.col) <= SIGHT
        };
        let places = game.explored().filter(in_sight);
        let gems = Gem::ALL.map(|gem| (gem.plural(), player.gems()[gem]));
        let arrows = game.has_monsters().then_some(("arrows", player.arrows()));
        let carried = gems
            .into_iter()
            .filter(|_| !adventure.is_puzzle())
            .chain(arrows)
            .map(|(thing, count)| Carried {
                thing,
                count: grouped(count),
            });
        let goes_on = game.outcome() == Outcome::Unfinished;
        let surroundings = wording::surroundings(&here, game.senses()).into_iter();
        Self {
            name: player.name().to_owned(),
            rows: game.grid().rows(),
            cols: game.grid().cols(),
            here: VisitedPlace::new(game, &here, game.senses(), &noted),
            places: Vec::from_iter(
                places.map(|(place, senses)| VisitedPlace::new(game, &place, senses, &noted)),
            ),
            whereabouts: format!(
                "{} {}",
                sentence(wording::place(&here)),
                wording::exits(here.exits())
            ),
            surroundings: surroundings.filter(|_| goes_on).map(Line::from).collect(),
            marks: PlaceNote::all(&noted),
            shows_marks: adventure.shows_marks(),
            ahead: aids::ahead(adventure).filter(|_| goes_on),
            hazards_left: aids::hazards_left(adventure),
            day: adventure.day().map(Day::number),
            grade: game.grade().map(u8::from),
            gems_found: aids::gems_found(adventure),
            lesson: (adventure.lesson())
                .map(|it| (it.number(), adventure.guidance().unwrap_or_default())),
            sequel: wording::sequel(adventure),
            carried: carried.collect(),
            moves: grouped(player.moves()),
            has_monsters: game.has_monsters(),
            can_take: goes_on && here.has_loot(),
            can_shoot: goes_on && player.arrows() > 0,
            can_leave: goes_on && here.is_end(),
            longest_shot: MAX_SHOT,
            rules: wording::rules(adventure.is_puzzle()).into(),
            verdict: adventure.ending().map(|ending| Closing {
                won: game.outcome() == Outcome::Won,
                words: wording::verdict(game).1,
                tally: wording::closing_figures(adventure, Some(&ending)),
                hindsight: ending.hindsight,
                share: ending.share,
            }),
        }
    }
}
