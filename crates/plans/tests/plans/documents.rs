//! A plan's file: opening the first version, keeping what was changed by hand, and naming damage.

use serde_json::{Value, json};
use tumbledown_dungeon::Dungeon;
use tumbledown_plans::{Edit, Layout, Party, Plan, Planner};

use crate::{dungeons, json_of, planners, text_of};

fn friday() -> Value {
    let planner = Planner::new(Layout::Rooms)
        .locks(1)
        .secret_doors(2)
        .party(Party::new(4, 3).unwrap());
    json_of(&planner.adventure(12, 2, "friday").unwrap())
}

/// Returns whether `new` has every key of `old`, with the same value.
fn keeps(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old
            .iter()
            .all(|(key, value)| key == "version" || keeps(value, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len()
                && old
                    .iter()
                    .all(|one| new.iter().any(|other| keeps(one, other)))
        }
        _ => old == new,
    }
}

#[test]
fn plans_of_the_first_release_open_whole_and_can_be_edited() {
    for text in [
        include_str!("fixtures/v1-mixed.json"),
        include_str!("fixtures/v1-maze.json"),
    ] {
        let (old, mut plan) = (
            serde_json::from_str::<Value>(text).unwrap(),
            Plan::from_json(text).unwrap(),
        );
        assert!(keeps(&old, &json_of(&plan)));
        assert_eq!(
            text_of(&Plan::from_json(&text_of(&plan)).unwrap()),
            text_of(&plan)
        );
        plan.edit(1, &Edit::parse(&["reroll all"]).unwrap(), 1)
            .unwrap();
    }
    let plan = Plan::from_json(include_str!("fixtures/v1-mixed.json")).unwrap();
    assert!(plan.floors()[0].furniture().count() > 0 && json_of(&plan)["theme"] == "crypt");
}

#[test]
fn a_seed_keeps_the_walls_of_the_first_release() {
    for (text, planner) in [
        (
            include_str!("fixtures/v1-mixed.json"),
            Planner::new(Layout::Mixed),
        ),
        (
            include_str!("fixtures/v1-maze.json"),
            Planner::new(Layout::Maze).corridor(3),
        ),
    ] {
        let old = Plan::from_json(text).unwrap();
        let levels: Vec<Dungeon> = old
            .floors()
            .iter()
            .map(|floor| floor.dungeon().unwrap().clone())
            .collect();
        let new = planner
            .locks(1)
            .secret_doors(1)
            .plan_floors(&levels)
            .unwrap();
        assert!(
            old.floors()
                .iter()
                .zip(new.floors())
                .all(|(old, new)| old.rows().eq(new.rows()))
        );
    }
}

#[test]
fn a_plan_of_a_grid_opens_as_it_was_saved() {
    for (dungeon, planner) in dungeons().iter().zip(planners().cycle()) {
        let plan = planner
            .secret_doors(1)
            .party(Party::new(3, 5).unwrap())
            .plan(dungeon);
        for plan in plan.iter() {
            let opened = Plan::from_json(&text_of(plan)).unwrap();
            assert_eq!(
                (text_of(&opened), opened.floors()[0].key()),
                (text_of(plan), plan.floors()[0].key())
            );
        }
    }
}

#[test]
fn text_changed_by_hand_and_unknown_keys_outlive_an_edit() {
    let mut file = friday();
    let places = [
        "",
        "/floors/0",
        "/floors/0/rooms/3",
        "/floors/0/links/2",
        "/floors/0/locks/0",
        "/floors/0/things/0",
        "/floors/1/rooms/11/encounter",
        "/floors/1/rooms/11/encounter/creatures/0",
        "/floors/1/rooms/11/treasure",
    ];
    for place in places {
        file.pointer_mut(place).unwrap()["mine"] = json!([1, {"a": null}]);
    }
    file["floors"][0]["rooms"][3]["description"] = "My own words.".into();
    let mut plan = Plan::from_json(&file.to_string()).unwrap();
    assert_eq!(plan.floors()[0].rooms()[3].description(), "My own words.");
    plan.edit(1, &Edit::Title("Mine".into()), 1).unwrap();
    file["title"] = "Mine".into();
    assert_eq!(json_of(&plan), file);
}

#[test]
fn damage_is_named_by_its_place() {
    for (place, value, named) in [
        ("/version", json!(3), "version"),
        ("/party", json!("9x99"), "party"),
        ("/floors", json!([]), "floors"),
        (
            "/floors/1/rooms/2/name",
            json!(7),
            "floors[1].rooms[2].name",
        ),
        (
            "/floors/0/rooms/2/x",
            json!(4_000_000_000_u32),
            "floors[0].rooms[2]",
        ),
        ("/floors/0/rooms/2/number", json!(99), "floors[0].rooms"),
        ("/floors/0/squares/4", json!("##"), "floors[0].squares[4]"),
        (
            "/floors/0/room_at/4/5",
            json!(99),
            "floors[0].room_at[4][5]",
        ),
        ("/floors/0/room_at/4", json!([]), "floors[0].room_at[4]"),
        ("/floors/0/start/x", json!(0), "floors[0].start"),
        ("/floors/0/things/0/y", json!(999), "floors[0].things[0]"),
        ("/floors/0/locks/0/key/x", json!(0), "floors[0].locks[0]"),
        ("/floors/0/locks", json!([]), "floors[0].locks"),
    ] {
        let mut file = friday();
        *file.pointer_mut(place).unwrap() = value;
        let message = Plan::from_json(&file.to_string()).unwrap_err().to_string();
        assert!(message.starts_with(&format!("{named}: ")), "{message}");
    }
    let cut = Plan::from_json(&format!("{:#}", friday())[..3_000])
        .unwrap_err()
        .to_string();
    assert!(cut.contains("floors[0]") && cut.contains("line"), "{cut}");
}
