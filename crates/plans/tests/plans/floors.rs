//! Several floors, the limits, and the JSON.

use serde_json::{Value, json};
use tumbledown_dungeon::{Dungeon, Grid, Wrap};
use tumbledown_plans::{Error, Layout, Planner};

use crate::{Text, planners};

/// Returns dungeons that each start where the one before ends.
fn stack(floors: usize) -> Vec<Dungeon> {
    let builder = Dungeon::builder(5, 7).wrap(Wrap::Both).interconnectivity(2);
    let mut stack = vec![builder.generate(0).unwrap()];
    let mut seeds = 1_u64..;
    while stack.len() < floors {
        let below = builder.clone().start(stack[stack.len() - 1].end());
        stack.extend(seeds.find_map(|seed| below.generate(seed).ok()));
    }
    stack
}

#[test]
fn the_stairs_down_are_on_the_square_where_the_next_floor_starts() {
    let dungeons = stack(20);
    for planner in planners() {
        let plan = planner.plan_floors(&dungeons).unwrap();
        for pair in plan.floors().windows(2) {
            assert_eq!(pair[0].end(), Some(pair[1].start()));
            assert_eq!(pair[0].bounds(), pair[1].bounds());
            let reached = Text::of(&pair[1]).reach(pair[1].start(), |_| true);
            assert!(
                pair[1]
                    .rooms()
                    .iter()
                    .all(|room| reached.contains(&room.spot()))
            );
        }
        assert!(
            plan.floors()[0]
                .rows()
                .eq(planner.plan(&dungeons[0]).unwrap().floors()[0].rows())
        );
    }
}

#[test]
fn floors_that_do_not_meet_and_plans_past_a_limit_are_refused() {
    let (planner, mut dungeons) = (Planner::new(Layout::Rooms), stack(2));
    dungeons.push(dungeons[1].clone());
    assert_eq!(
        planner.plan_floors(&dungeons).unwrap_err(),
        Error::Stairs(3)
    );
    assert_eq!(planner.plan_floors(&[]).unwrap_err(), Error::Floors(0));

    let grid = Grid::new(250, 250, Wrap::None).unwrap();
    assert_eq!(planner.check(grid, 4), Ok(()));
    assert!(matches!(
        planner.check(grid, 5),
        Err(Error::TooLarge { floors: 4, .. })
    ));
    assert_eq!(planner.check(grid, 21), Err(Error::Floors(21)));
    assert_eq!(planner.corridor(0).check(grid, 1), Err(Error::Corridor(0)));
}

#[test]
fn the_json_holds_each_floors_level_squares_rooms_and_locks() {
    let dungeon = Dungeon::builder(5, 7).generate(1).unwrap();
    let plan = Planner::new(Layout::Mixed)
        .locks(1)
        .title("A \"quoted\" title")
        .plan(&dungeon)
        .unwrap();
    let mut file = Vec::new();
    plan.write_json(&mut file).unwrap();
    let file: Value = serde_json::from_slice(&file).unwrap();
    assert_eq!(
        [&file["format"], &file["version"], &file["title"]],
        [
            &json!("tumbledown-plan"),
            &json!(2),
            &json!("A \"quoted\" title")
        ]
    );

    let floor = &file["floors"][0];
    assert_eq!(
        Dungeon::from_json(&floor["level"].to_string()).unwrap(),
        dungeon
    );
    let symbol = |spot: &Value| {
        let [x, y] = ["x", "y"].map(|axis| spot[axis].as_u64().unwrap() as usize);
        floor["squares"][y].as_str().unwrap().as_bytes()[x]
    };
    let lock = &floor["locks"][0];
    assert_eq!(
        [&floor["start"], &floor["end"], &lock["key"], &lock["door"]].map(symbol),
        *b"...L"
    );
    let rooms = floor["rooms"].as_array().unwrap();
    assert_eq!(rooms.len() as u64, dungeon.cave_count());
    assert!(rooms.iter().all(|room| symbol(room) == b'.'
        && room["name"].is_string()
        && room["area"].as_u64() >= Some(8)));
}
