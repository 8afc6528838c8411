//! Plans, checked by walking the text of their squares as a game would.

mod adventures;
mod barriers;
mod documents;
mod edits;
mod floors;
mod pits;
mod roles;
mod squares;
mod themes;

use std::collections::HashSet;

use serde_json::Value;
use tumbledown_dungeon::{Builder, Dungeon, Wrap};
use tumbledown_plans::{Floor, Layout, Plan, Planner, Spot};

/// Every style, and a maze wide enough for its doors to need walls.
fn planners() -> impl Iterator<Item = Planner> + Clone {
    let styles = Layout::ALL.iter().map(|&layout| Planner::new(layout));
    styles.chain([Planner::new(Layout::Maze).corridor(4)])
}

/// Dungeons of many sizes, with every kind of wrapping.
fn dungeons() -> Vec<Dungeon> {
    let sizes = [(1, 9), (9, 2), (5, 7), (8, 6)];
    let mut builders: Vec<Builder> = Vec::new();
    for (rows, cols) in sizes {
        for (wrap, loops) in Wrap::ALL.into_iter().zip([0, 1, 3, 6]) {
            let loops = if rows == 1 { 0 } else { loops };
            builders.push(
                Dungeon::builder(rows, cols)
                    .wrap(wrap)
                    .interconnectivity(loops),
            );
        }
    }
    let generated = builders
        .iter()
        .zip(0_u64..)
        .map(|(builder, seed)| builder.generate(seed));
    generated.collect::<Result<_, _>>().unwrap()
}

fn floor_of(planner: &Planner, dungeon: &Dungeon) -> Floor {
    planner.plan(dungeon).unwrap().floors()[0].clone()
}

/// A floor as its rows of text. A step off one edge comes back on the other.
struct Text(Vec<Vec<u8>>);

impl Text {
    fn of(floor: &Floor) -> Self {
        Self(floor.rows().map(String::into_bytes).collect())
    }

    fn at(&self, spot: Spot) -> u8 {
        self.0[spot.y as usize][spot.x as usize]
    }

    fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let (width, height) = (self.0[0].len() as u32, self.0.len() as u32);
        (0..height).flat_map(move |y| (0..width).map(move |x| Spot::new(x, y)))
    }

    /// Returns the neighbours to the north, east, south and west.
    fn beside(&self, Spot { x, y }: Spot) -> [Spot; 4] {
        let (width, height) = (self.0[0].len() as u32, self.0.len() as u32);
        [
            (x, y + height - 1),
            (x + 1, y),
            (x, y + 1),
            (x + width - 1, y),
        ]
        .map(|(x, y)| Spot::new(x % width, y % height))
    }

    fn is_open(&self, spot: Spot) -> bool {
        !b"#o".contains(&self.at(spot))
    }

    /// Returns the open squares that can be walked to from `start` over those that `allows`.
    fn reach(&self, start: Spot, allows: impl Fn(Spot) -> bool) -> HashSet<Spot> {
        let (mut reached, mut next) = (HashSet::from([start]), vec![start]);
        while let Some(spot) = next.pop() {
            let onward = self.beside(spot).into_iter();
            next.extend(
                onward.filter(|&near| self.is_open(near) && allows(near) && reached.insert(near)),
            );
        }
        reached
    }
}

fn text_of(plan: &Plan) -> String {
    let mut file = Vec::new();
    plan.write_json(&mut file).unwrap();
    String::from_utf8(file).unwrap()
}

fn json_of(plan: &Plan) -> Value {
    serde_json::from_str(&text_of(plan)).unwrap()
}
