//! An edit changes what it names and nothing else, or is refused and changes nothing.

use serde_json::Value;
use tumbledown_dice::Seed;
use tumbledown_dungeon::Dungeon;
use tumbledown_plans::{
    Discoveries, Edit, Error, Layout, LinkKind, Party, Plan, Planner, Spot, Square,
};

use crate::{Text, json_of, text_of};

fn planner(layout: Layout) -> Planner {
    Planner::new(layout)
        .locks(1)
        .secret_doors(2)
        .party(Party::new(4, 3).unwrap())
}

fn friday() -> Plan {
    planner(Layout::Rooms).adventure(12, 2, "friday").unwrap()
}

fn edit(plan: &mut Plan, command: &str) -> Result<String, Error> {
    plan.edit(1, &Edit::parse(&[command])?, command)
}

/// Returns the file without one room of the top floor and what lies in it.
fn without_room(plan: &Plan, number: u32) -> Value {
    let (mut file, floor) = (json_of(plan), &plan.floors()[0]);
    file["floors"][0]["rooms"][number as usize - 1].take();
    let spot = |thing: &Value| {
        Spot::new(
            thing["x"].as_u64().unwrap() as u32,
            thing["y"].as_u64().unwrap() as u32,
        )
    };
    file["floors"][0]["things"]
        .as_array_mut()
        .unwrap()
        .retain(|thing| floor.room_at(spot(thing)).unwrap().number() != number);
    file
}

#[test]
fn an_edit_to_a_room_changes_that_room_alone() {
    let before = friday();
    for number in 1..=12 {
        for command in [
            "reroll N",
            "reroll N text",
            "reroll N encounter",
            "reroll N trap",
            "reroll N treasure",
            "rename N A larder",
            "describe N Bare.",
            "note N Mine",
            "pin N",
        ] {
            let mut plan = before.clone();
            edit(&mut plan, &command.replace('N', &number.to_string())).unwrap();
            assert_ne!(text_of(&plan), text_of(&before), "{command} {number}");
            assert_eq!(
                without_room(&plan, number),
                without_room(&before, number),
                "{command} {number}"
            );
            assert_eq!(plan.floors()[0].locks(), before.floors()[0].locks());
        }
    }
}

#[test]
fn a_pinned_room_outlives_rerolling_them_all() {
    let mut plan = friday();
    edit(&mut plan, "pin 4").unwrap();
    let before = plan.floors()[0].rooms().to_vec();
    edit(&mut plan, "reroll all").unwrap();
    for (old, new) in before.iter().zip(plan.floors()[0].rooms()) {
        assert_eq!(old.name() == new.name(), old.number() == 4);
    }
    assert_eq!(plan.floors()[0].rooms()[3], before[3]);
    assert!(
        edit(&mut plan, "reroll 4")
            .unwrap_err()
            .to_string()
            .contains("pinned")
    );
}

#[test]
fn a_creature_and_a_trap_take_new_words() {
    let mut plan = friday();
    for command in [
        "reroll 2 trap",
        "reroll 2 encounter",
        "rename 2 trap The rake",
        "describe 2 creature He is cross.",
        "rename 2 Trap room",
        "hook Go.",
    ] {
        edit(&mut plan, command).unwrap();
    }
    let entry = plan.floors()[0].key().swap_remove(1);
    assert_eq!((entry.room.name(), plan.hook()), ("Trap room", "Go."));
    assert!(
        entry
            .notes
            .iter()
            .any(|note| note.heading == "Trap: The rake")
            && entry
                .notes
                .iter()
                .any(|note| note.text.starts_with("He is cross."))
    );
}

#[test]
fn any_door_can_be_locked_and_says_where_its_key_is_and_unlocking_takes_the_key_away() {
    let before = friday();
    for passage in before.floors()[0]
        .passages()
        .iter()
        .filter(|passage| passage.kind == LinkKind::Door)
    {
        let (mut plan, floor) = (before.clone(), &before.floors()[0]);
        let door = passage
            .doorways
            .into_iter()
            .find(|&spot| floor.square(spot) == Square::Door)
            .unwrap();
        let said = edit(&mut plan, &format!("door {door} locked")).unwrap();
        let key = plan.floors()[0].locks()[1].key;
        assert!(said.contains(&format!(
            "room {}, at {key}",
            floor.room_at(key).unwrap().number()
        )));
        assert!(
            Text::of(floor)
                .reach(floor.start(), |spot| spot != door)
                .contains(&key)
        );
        edit(&mut plan, &format!("door {door} door")).unwrap();
        assert_eq!(text_of(&plan), text_of(&before));
    }
}

#[test]
fn an_edit_that_would_break_the_plan_is_refused_with_the_reason() {
    let mut plan = friday();
    let (before, floor) = (text_of(&plan), plan.floors()[0].clone());
    let (lock, behind) = (&floor.locks()[0], floor.rooms()[11].spot());
    for (command, reason) in [
        (format!("move {} to {behind}", lock.key), "its own lock"),
        (format!("fill {}", lock.door), "room 12 is cut off"),
        (format!("fill {}", lock.key), "holds the key"),
        (format!("door {behind} locked"), "no doorway"),
        (
            format!("move {} to {behind}", floor.end().unwrap()),
            "next floor",
        ),
        ("dig 0,0".into(), "border"),
        ("dig 3,3 to 4000000000,9".into(), "off the map"),
        ("reroll 13".into(), "no room 13"),
        ("door 3,3 ajar".into(), "open, door, secret or locked"),
    ] {
        let message = edit(&mut plan, &command).unwrap_err().to_string();
        assert!(message.contains(reason), "{command}: {message}");
        assert_eq!(text_of(&plan), before);
    }
}

/// Walks the squares as a party would, and returns whether it gets everywhere that matters.
fn can_be_finished(plan: &Plan) -> bool {
    let floor = &plan.floors()[0];
    let (text, mut shut) = (Text::of(floor), floor.locks().to_vec());
    loop {
        let reached = text.reach(floor.start(), |spot| {
            shut.iter().all(|lock| lock.door != spot)
        });
        if shut
            .extract_if(.., |lock| reached.contains(&lock.key))
            .count()
            == 0
        {
            let has_room = |number| {
                reached.iter().any(|&spot| {
                    floor
                        .room_at(spot)
                        .is_some_and(|room| room.number() == number)
                })
            };
            return (1..=floor.rooms().len() as u32).all(has_room)
                && reached.contains(&floor.end().unwrap())
                && floor.locks().iter().all(|lock| reached.contains(&lock.key));
        }
    }
}

#[test]
fn after_any_run_of_edits_the_plan_can_be_finished_and_opens_again() {
    let grid = Dungeon::builder(3, 5).generate(2).unwrap();
    let plans = [
        planner(Layout::Rooms).adventure(9, 1, 1),
        planner(Layout::Mixed).adventure(9, 1, 2),
        Planner::new(Layout::Maze).locks(1).plan(&grid),
    ];
    for mut plan in plans.map(Result::unwrap) {
        let (mut stream, mut done) = (Seed::new("edits").stream("test"), 0);
        let names = Vec::from_iter(
            plan.floors()[0]
                .rooms()
                .iter()
                .map(|room| room.name().to_owned()),
        );
        for _ in 0..250 {
            let (floor, before) = (&plan.floors()[0], text_of(&plan));
            let near = Vec::from_iter(
                Text::of(floor)
                    .spots()
                    .filter(|&spot| floor.square(spot) != Square::Rock),
            );
            let special = Vec::from_iter(
                floor
                    .passages()
                    .iter()
                    .flat_map(|passage| passage.doorways)
                    .chain(floor.items().map(|item| item.spot())),
            );
            let mut nudge = || stream.up_to(2) as i32 - 1;
            let (east, south) = (nudge(), nudge());
            let (one, other) = (
                *stream.choose(&special).unwrap(),
                stream.choose(&near).unwrap().offset(east, south),
            );
            let kind = stream
                .choose(&["open", "door", "secret", "locked"])
                .unwrap();
            let commands = [
                format!("door {one} {kind}"),
                format!("door {other} {kind}"),
                format!("dig {other}"),
                format!("fill {other}"),
                format!("fill {one}"),
                format!("move {one} to {other}"),
                format!("move {one} to {}", one.offset(east, south)),
            ];
            let command = stream.choose(&commands).unwrap();
            match edit(&mut plan, command) {
                Ok(_) => done += 1,
                Err(_) => assert_eq!(text_of(&plan), before),
            }
            assert!(can_be_finished(&plan), "{command}");
            let opened = Plan::from_json(&text_of(&plan))
                .unwrap_or_else(|error| panic!("{command}: {error}"));
            assert_eq!(
                opened.floors()[0].key().len(),
                opened.floors()[0].rooms().len()
            );
            assert!(text_of(&opened) == text_of(&plan), "{command}");
            assert!(
                opened.floors()[0]
                    .as_players_see_it()
                    .rows()
                    .all(|row| !row.contains(['S', 'L']))
            );
        }
        assert!(
            done > 40
                && plan.floors()[0]
                    .rooms()
                    .iter()
                    .map(|room| room.name())
                    .eq(&names)
        );
    }
}

#[test]
fn only_what_is_revealed_is_shown_and_a_secret_door_is_rock_until_it_is() {
    let plan = friday();
    let floor = &plan.floors()[0];
    for passage in floor
        .passages()
        .iter()
        .filter(|passage| passage.kind == LinkKind::Secret)
    {
        let (door, rooms) = (passage.barriers[0], passage.rooms.to_vec());
        for (doors, square) in [(vec![], Square::Rock), (vec![door], Square::Door)] {
            let seen = floor.as_revealed(&Discoveries {
                rooms: rooms.clone(),
                doors,
            });
            assert_eq!((seen.square(door), seen.items().count()), (square, 0));
            for room in floor.rooms() {
                assert_eq!(
                    seen.square(room.spot()) == Square::Floor,
                    rooms.contains(&room.number())
                );
            }
        }
    }
}
