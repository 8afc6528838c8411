//! A theme's roles, templates and spawns.

use tumbledown_dungeon::Dungeon;
use tumbledown_plans::{Error, Floor, Layout, Planner, Room, Spot, Theme};

use crate::Text;

const SHOP: [&str; 4] = ["......", ".o..o.", "......", "##...o"];

fn game() -> Theme {
    let source = format!(
        "roles = [
          {{ name = 'shop', place = 'before the lock', floors = [1, 2], template = \"\"\"\n{}\n\"\"\" }},
          {{ name = 'shrine', count = 2, place = 'dead end' }},
          {{ name = 'camp', place = 'entrance', floors = [2, 2] }},
          {{ name = 'arena', place = 'last', template = \"\"\"\n{}\"\"\" }},
        ]
        spawns = [
          {{ kind = 'potion', per_floor = [2, 4], floors = [2, 2], roles = ['shop'], properties = {{ heal = 5 }} }},
          {{ kind = 'coin', per_floor = [30, 30] }},
        ]",
        SHOP.join("\n"),
        ".........\n".repeat(8)
    );
    Theme::from_toml(&source).unwrap()
}

/// Returns a room's squares in each of the eight ways that it can be turned and mirrored.
fn views(floor: &Floor, room: &Room) -> Vec<Vec<String>> {
    let bounds = room.bounds();
    let symbol = |spot: Spot| {
        if floor.room_at(spot) == Some(room) {
            floor.square(spot).symbol()
        } else {
            '#'
        }
    };
    let mut rows: Vec<Vec<char>> = (0..bounds.height)
        .map(|y| {
            (0..bounds.width)
                .map(|x| symbol(Spot::new(bounds.x + x, bounds.y + y)))
                .collect()
        })
        .collect();
    let mut views = Vec::new();
    for step in 0..8 {
        match step % 2 {
            0 => rows.reverse(),
            _ => {
                rows = (0..rows[0].len())
                    .map(|x| rows.iter().map(|row| row[x]).collect())
                    .collect()
            }
        }
        views.push(rows.iter().map(String::from_iter).collect());
    }
    views
}

#[test]
fn roles_and_spawns_hold_for_every_seed_and_a_template_appears_as_drawn() {
    for (layout, seed) in [Layout::Rooms, Layout::Caverns, Layout::Mixed]
        .into_iter()
        .cycle()
        .zip(0..30_u64)
    {
        let plan = Planner::new(layout)
            .locks(2)
            .secret_doors(1)
            .theme(game())
            .adventure(12, 3, seed)
            .unwrap();
        for (floor, number) in plan.floors().iter().zip(1..) {
            let with = |role| {
                Vec::from_iter(
                    floor
                        .rooms()
                        .iter()
                        .filter(|room| room.role() == Some(role)),
                )
            };
            assert_eq!(
                ["shop", "shrine", "camp", "arena"].map(|role| with(role).len()),
                [usize::from(number < 3), 2, usize::from(number == 2), 1]
            );
            let text = Text::of(floor);
            for shop in with("shop") {
                assert!(
                    text.reach(floor.start(), |spot| !b"LS".contains(&text.at(spot)))
                        .contains(&shop.spot())
                );
                assert!(
                    views(floor, shop).contains(&SHOP.map(String::from).to_vec()),
                    "{layout} {seed}"
                );
            }
            assert!(
                with("shrine")
                    .iter()
                    .all(|room| floor.key()[room.number() as usize - 1].exits.len() == 1)
            );
            assert_eq!(
                (with("arena")[0].number(), with("arena")[0].area()),
                (12, 72)
            );

            let of_kind =
                |kind| Vec::from_iter(floor.items().filter(|item| item.thing().name() == kind));
            assert_eq!(of_kind("coin").len(), 30);
            assert!(if number == 2 { 2..=4 } else { 0..=0 }.contains(&of_kind("potion").len()));
            assert!(
                of_kind("potion")
                    .iter()
                    .all(|item| item.properties()["heal"] == 5
                        && floor.room_at(item.spot()).unwrap().role() == Some("shop"))
            );
        }
    }
}

#[test]
fn rules_that_cannot_hold_are_refused_with_the_reason() {
    let planner = Planner::new(Layout::Rooms).theme(game());
    assert!(matches!(
        planner.adventure(4, 1, 1),
        Err(Error::TooFewRooms { least: 5, .. })
    ));
    assert!(matches!(
        planner.plan(&Dungeon::builder(4, 5).generate(1).unwrap()),
        Err(Error::ThemeRule(_))
    ));
    let homeless =
        Theme::from_toml("spawns = [{ kind = 'potion', per_floor = [1, 1], roles = ['shop'] }]")
            .unwrap();
    let message = planner
        .theme(homeless)
        .adventure(9, 1, 1)
        .unwrap_err()
        .to_string();
    assert!(
        message.contains("potion") && message.contains("shop"),
        "{message}"
    );
}
