//! What a game needs of every floor: rooms with roles, and things of its own kinds.

use serde::Deserialize;
use serde_json::{Map, Value};

use crate::{square::Square, things::Thing};

/// The most squares along a side of a template.
const LONGEST_SIDE: usize = 40;

/// The most rooms of one role, and the most things of one spawn, on a floor.
const MOST_PER_FLOOR: usize = 1_000;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Role {
    pub(crate) name: String,
    #[serde(default = "one")]
    pub(crate) count: usize,
    #[serde(default)]
    pub(crate) place: RolePlace,
    pub(crate) floors: Option<[usize; 2]>,
    pub(crate) template: Option<Template>,
}

fn one() -> usize {
    1
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum RolePlace {
    Entrance,
    #[serde(rename = "before the lock")]
    BeforeTheLock,
    #[serde(rename = "dead end")]
    DeadEnd,
    #[default]
    Anywhere,
    Last,
}

/// The squares of a room, row by row, without any border of rock that they were drawn in.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub(crate) struct Template(pub(crate) Vec<Vec<Square>>);

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Spawn {
    pub(crate) kind: Thing,
    pub(crate) per_floor: [usize; 2],
    pub(crate) floors: Option<[usize; 2]>,
    #[serde(default)]
    pub(crate) roles: Vec<String>,
    #[serde(default)]
    pub(crate) properties: Map<String, Value>,
}

/// Returns whether a rule for these `floors` holds on `floor`, which is counted from 1.
pub(crate) fn applies(floors: Option<[usize; 2]>, floor: usize) -> bool {
    floors.is_none_or(|[first, last]| (first..=last).contains(&floor))
}

fn require(holds: bool, problem: &str) -> Result<(), String> {
    holds.then_some(()).ok_or_else(|| problem.to_owned())
}

fn check_common(name: &str, floors: Option<[usize; 2]>) -> Result<(), String> {
    require(
        (1..=100).contains(&name.trim().chars().count()) && !name.contains(char::is_control),
        "a role's name or a spawn's kind is one line of 1 to 100 characters",
    )?;
    require(
        floors.is_none_or(|[first, last]| (1..=last).contains(&first)),
        "floors are the first and the last, counted from 1, such as [1, 3]",
    )
}

impl Role {
    /// Returns whether it names a room that every floor has anyway.
    pub(crate) fn is_an_end(&self) -> bool {
        matches!(self.place, RolePlace::Entrance | RolePlace::Last)
    }

    pub(super) fn check(&self, earlier: &[Self]) -> Result<(), String> {
        check_common(&self.name, self.floors)?;
        require(
            self.count <= MOST_PER_FLOOR,
            "a floor has at most 1,000 rooms",
        )?;
        require(
            !self.is_an_end() || self.count == 1,
            "a floor has one entrance and one last room, so the count must be 1",
        )?;
        let span = |role: &Self| role.floors.unwrap_or([1, usize::MAX]);
        let is_rival = |other: &&Self| {
            other.place == self.place
                && span(other)[0] <= span(self)[1]
                && span(self)[0] <= span(other)[1]
        };
        match earlier.iter().find(is_rival).filter(|_| self.is_an_end()) {
            Some(other) => Err(format!(
                "{:?} and {:?} cannot both be that room of one floor",
                other.name, self.name
            )),
            None => Ok(()),
        }
    }
}

impl Spawn {
    pub(super) fn check(&self) -> Result<(), String> {
        check_common(self.kind.name(), self.floors)?;
        let is_own = matches!(&self.kind, Thing::Spawn(kind) if !["start", "end", "room"].contains(&kind.as_str()));
        require(
            is_own,
            &format!(
                "a plan has things of the kind {:?} already, so choose another",
                self.kind.name()
            ),
        )?;
        let [least, most] = self.per_floor;
        require(
            least <= most && most <= MOST_PER_FLOOR,
            "per_floor is the least and then the most, up to 1,000",
        )?;
        let is_plain = |value: &Value| value.is_string() || value.is_number() || value.is_boolean();
        require(
            self.properties.values().all(is_plain),
            "a property is a number, a text, true or false",
        )
    }
}

impl TryFrom<String> for Template {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let square = |symbol| match symbol {
            '.' => Ok(Square::Floor),
            'o' => Ok(Square::Pillar),
            '#' => Ok(Square::Rock),
            _ => Err(format!(
                "a template has . for floor, o for a pillar and # for rock, but not {symbol:?}"
            )),
        };
        let lines = text.lines().map(str::trim).filter(|line| !line.is_empty());
        let rows: Vec<Vec<_>> = lines
            .map(|line| line.chars().map(square).collect())
            .collect::<Result<_, _>>()?;
        require(
            rows.iter().all(|row| row.len() == rows[0].len()),
            "every row of a template must be as long as the first",
        )?;
        let cells = rows.iter().enumerate().flat_map(|(y, row)| {
            row.iter()
                .enumerate()
                .map(move |(x, &square)| (x, y, square))
        });
        let dug = cells.filter(|cell| cell.2 != Square::Rock);
        let span = |along: fn((usize, usize, Square)) -> usize| {
            Some(dug.clone().map(along).min()?..dug.clone().map(along).max()? + 1)
        };
        let (Some(across), Some(down)) = (span(|cell| cell.0), span(|cell| cell.1)) else {
            return Err("a template needs some floor".to_owned());
        };
        require(
            [&across, &down]
                .iter()
                .all(|side| (2..=LONGEST_SIDE).contains(&side.len())),
            "a template is from 2 to 40 squares along each side",
        )?;
        let template = Self(
            rows[down]
                .iter()
                .map(|row| row[across.clone()].to_vec())
                .collect(),
        );
        require(
            template.is_one_piece(),
            "all of a template's floor must be joined, and reach its edge, where a door can go",
        )?;
        Ok(template)
    }
}

impl Template {
    fn is_one_piece(&self) -> bool {
        let (mut rows, height, width) = (self.0.clone(), self.0.len(), self.0[0].len());
        let edge = (0..height)
            .flat_map(|y| (0..width).map(move |x| (x, y)))
            .filter(|&(x, y)| x % (width - 1) == 0 || y % (height - 1) == 0);
        let mut next = Vec::from_iter(edge.filter(|&(x, y)| rows[y][x] == Square::Floor).take(1));
        let has_door = !next.is_empty();
        while let Some((x, y)) = next.pop() {
            if let Some(square @ Square::Floor) = rows.get_mut(y).and_then(|row| row.get_mut(x)) {
                *square = Square::Rock;
                next.extend([
                    (x + 1, y),
                    (x, y + 1),
                    (x.wrapping_sub(1), y),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        has_door && !rows.concat().contains(&Square::Floor)
    }
}
