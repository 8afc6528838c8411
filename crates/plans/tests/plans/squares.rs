//! The shape of the floor, in every style.

use std::collections::HashSet;

use tumbledown_dungeon::{Direction, Dungeon, Hazard, Kind, Position, Wrap};
use tumbledown_plans::{Floor, Layout, Planner, Spot};

use crate::{Text, dungeons, floor_of, planners};

fn every_floor() -> impl Iterator<Item = (Dungeon, Floor, Text)> {
    dungeons().into_iter().flat_map(|dungeon| {
        planners().map(move |planner| {
            let barred = planner.clone().locks(1).secret_doors(1).plan(&dungeon);
            let floor = barred.map_or_else(
                |_| floor_of(&planner, &dungeon),
                |plan| plan.floors()[0].clone(),
            );
            let text = Text::of(&floor);
            (dungeon.clone(), floor, text)
        })
    })
}

/// Returns the caves that `cave`'s exits lead to, through any tunnels.
fn caves_next_to(dungeon: &Dungeon, cave: Position) -> Vec<Position> {
    let follow = |mut way: Direction| {
        let mut at = dungeon.grid().neighbour(cave, way).unwrap();
        while dungeon.exits(at).count() == 2 {
            way = dungeon
                .exits(at)
                .iter()
                .find(|&exit| exit != way.opposite())
                .unwrap();
            at = dungeon.grid().neighbour(at, way).unwrap();
        }
        at
    };
    dungeon.exits(cave).iter().map(follow).collect()
}

#[test]
fn all_floor_is_connected_with_no_leak_at_a_corner_and_no_loop_but_the_dungeons() {
    for (dungeon, floor, text) in every_floor() {
        let open = text.spots().filter(|&spot| text.is_open(spot));
        assert_eq!(text.reach(floor.start(), |_| true).len(), open.count());

        // By Euler's formula, squares less shared sides plus full corners is 1 less the loops.
        let mut characteristic = 0;
        for spot in text.spots() {
            let [_, east, south, _] = text.beside(spot);
            let block = [spot, east, south, text.beside(east)[2]];
            let [a, b, c, d] = block.map(|spot| text.is_open(spot));
            assert!(!(a == d && b == c && a != b), "a leak at {spot:?}");
            let [a, b, c, d] = block.map(|spot| i64::from(text.at(spot) != b'#'));
            characteristic += a - a * b - a * c + a * b * c * d;
        }
        assert_eq!(characteristic, 1 - dungeon.interconnectivity() as i64);
    }
}

#[test]
fn rooms_are_joined_exactly_where_the_dungeon_joins_their_caves() {
    for (dungeon, floor, text) in every_floor() {
        let caves = dungeon.locations().filter(|here| here.kind() == Kind::Cave);
        let rooms = floor.rooms().iter().map(|room| room.position().unwrap());
        assert_eq!(
            HashSet::<_>::from_iter(caves.map(|cave| cave.position())),
            rooms.collect()
        );
        let cave_at = |spot: Spot| floor.room_at(spot).and_then(|room| room.position());
        for room in floor.rooms() {
            let (own, cave) = (room.position(), room.position().unwrap());
            assert_eq!(text.at(room.spot()), b'.');
            assert_eq!(
                text.reach(room.spot(), |spot| cave_at(spot) == own).len(),
                room.area() as usize
            );

            let near = text.reach(room.spot(), |spot| {
                cave_at(spot).is_none() || cave_at(spot) == own
            });
            let mut joined: HashSet<_> = near
                .iter()
                .flat_map(|&spot| text.beside(spot))
                .filter_map(cave_at)
                .collect();
            let mut expected = HashSet::from_iter(caves_next_to(&dungeon, cave));
            joined.insert(cave);
            expected.insert(cave);
            assert_eq!(joined, expected);

            let exits = floor.key().swap_remove(room.number() as usize - 1).exits;
            let mut listed = Vec::from_iter(exits.iter().map(|exit| {
                floor.rooms()[exit.to.unwrap() as usize - 1]
                    .position()
                    .unwrap()
            }));
            let mut expected = caves_next_to(&dungeon, cave);
            listed.sort();
            expected.sort();
            assert_eq!(listed, expected);
        }
    }
}

#[test]
fn a_door_has_rock_on_two_sides_and_the_border_is_open_only_at_wraps() {
    for (dungeon, floor, text) in every_floor() {
        let bounds = floor.bounds();
        for spot in text.spots().filter(|&spot| text.is_open(spot)) {
            let open = text.beside(spot).map(|near| text.is_open(near));
            if text.at(spot) != b'.' {
                assert!(open == [true, false, true, false] || open == [false, true, false, true]);
            }
            let edges = [
                spot.y == 0,
                spot.x + 1 == bounds.width,
                spot.y + 1 == bounds.height,
                spot.x == 0,
            ];
            for way in Direction::ALL
                .into_iter()
                .filter(|&way| edges[way as usize])
            {
                assert!(dungeon.grid().wraps(way));
                assert_eq!(floor.step(spot, way), Some(text.beside(spot)[way as usize]));
            }
        }
        for item in floor.items() {
            assert_eq!(text.at(item.spot()), b'.');
        }
    }
}

#[test]
fn a_step_off_an_edge_that_does_not_wrap_leads_nowhere() {
    let dungeon = Dungeon::builder(5, 7)
        .wrap(Wrap::EastWest)
        .generate(1)
        .unwrap();
    let floor = floor_of(&Planner::new(Layout::Maze), &dungeon);
    assert_eq!(floor.step(Spot::new(0, 0), Direction::North), None);
    assert_eq!(
        floor.step(Spot::new(0, 0), Direction::West),
        Some(Spot::new(14, 0))
    );
    assert_eq!(floor.step(Spot::new(u32::MAX, 0), Direction::East), None);
}

#[test]
fn the_largest_room_has_sixty_squares_and_five_times_the_smallest() {
    for seed in 0..60_u64 {
        let dungeon = Dungeon::builder(7, 9)
            .interconnectivity(seed % 8)
            .generate(seed)
            .unwrap();
        let floor = floor_of(&Planner::new(Layout::Rooms), &dungeon);
        let areas = || floor.rooms().iter().map(|room| room.area());
        let (smallest, largest) = (areas().min().unwrap(), areas().max().unwrap());
        assert!(
            largest >= 60 && largest >= 5 * smallest,
            "seed {seed}: {smallest} to {largest}"
        );
    }
}

#[test]
fn only_built_rooms_have_doors_and_a_mixed_plan_has_both_kinds() {
    let dungeon = Dungeon::builder(7, 9).generate(3).unwrap();
    let kinds = |layout| {
        let floor = floor_of(&Planner::new(layout), &dungeon);
        let is_natural = floor
            .rooms()
            .iter()
            .any(|room| floor.is_natural(room.spot()));
        (floor.rows().any(|row| row.contains('+')), is_natural)
    };
    let expected = [(true, false), (false, true), (true, true), (false, false)];
    assert!(Layout::ALL.iter().copied().map(kinds).eq(expected));
}

#[test]
fn the_seed_and_what_the_dungeon_holds_move_no_square_and_no_furniture() {
    let bare = Dungeon::builder(5, 7).treasure(0).generate(4).unwrap();
    let mut full = Dungeon::builder(5, 7)
        .treasure(100)
        .hazards(Hazard::Monster, 3)
        .generate(4)
        .unwrap();
    full.set_seed("another");
    for planner in planners() {
        let [bare, full] = [&bare, &full].map(|dungeon| floor_of(&planner, dungeon));
        assert!(bare.rows().eq(full.rows()));
        assert!(bare.furniture().eq(full.furniture()));
        assert!(full.items().count() > bare.items().count());
    }
}

#[test]
fn rooms_are_numbered_from_the_way_in_and_hold_no_arrows() {
    for (_, floor, _) in every_floor() {
        assert_eq!(floor.room_at(floor.start()).unwrap().number(), 1);
        for entry in &floor.key()[1..] {
            assert!(
                entry
                    .exits
                    .iter()
                    .any(|exit| exit.to < Some(entry.room.number()))
            );
        }
    }
    let dungeon = Dungeon::builder(5, 7)
        .hazards(Hazard::Monster, 2)
        .generate(1)
        .unwrap();
    assert!(dungeon.arrows().count() > 0);
    assert!(
        floor_of(&Planner::new(Layout::Rooms), &dungeon)
            .items()
            .all(|item| item.thing().name() != "arrows")
    );
}

#[test]
fn every_corridor_square_of_a_wide_plan_is_part_of_a_block_of_that_width() {
    for (&layout, seed) in Layout::ALL.iter().cycle().zip(0..12_u64) {
        let planner = Planner::new(layout).corridor(2);
        let plans = [
            planner.plan(&Dungeon::builder(4, 5).generate(seed).unwrap()),
            planner.adventure(10, 1, seed),
        ];
        for plan in plans
            .into_iter()
            .take(if layout == Layout::Maze { 1 } else { 2 })
        {
            let floor = plan.unwrap().floors()[0].clone();
            let text = Text::of(&floor);
            for spot in text
                .spots()
                .filter(|&spot| text.is_open(spot) && floor.room_at(spot).is_none())
            {
                let is_block = |(x, y)| {
                    [(0, 0), (x, 0), (0, y), (x, y)]
                        .iter()
                        .all(|&(x, y)| text.is_open(spot.offset(x, y)))
                };
                assert!(
                    [(1, 1), (1, -1), (-1, 1), (-1, -1)]
                        .into_iter()
                        .any(is_block),
                    "{layout} {seed} at {spot}"
                );
            }
        }
    }
}
