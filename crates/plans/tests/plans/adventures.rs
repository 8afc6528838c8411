//! Every guarantee of an adventure, checked on its squares and its file.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use serde_json::Value;
use tumbledown_plans::{Error, Floor, Layout, Party, Plan, Planner, Spot, Theme};

use crate::{Text, json_of, text_of};

const STYLES: [Layout; 3] = [Layout::Rooms, Layout::Caverns, Layout::Mixed];

/// The settings that a seed stands for, so that the seeds cover them all.
#[derive(Debug)]
struct Case {
    rooms: usize,
    floors: usize,
    locks: usize,
    secret: usize,
}

fn check_seeds(seeds: std::ops::Range<usize>) {
    let themes = Vec::from_iter(Theme::names().filter_map(Theme::built_in));
    for (layout, seed) in STYLES
        .into_iter()
        .flat_map(|layout| seeds.clone().map(move |seed| (layout, seed)))
    {
        let rooms: usize = [12, 3, 6, 4, 9, 20, 5, 12, 7, 40, 13][seed % 11];
        // From none up to the third of the rooms that is promised, shared out in every way.
        let barriers = (rooms / 3).saturating_sub(seed / 11 % 3 * (rooms / 6).max(1));
        let locks = seed / 7 % (barriers + 1);
        let case = Case {
            rooms,
            floors: (1 + seed / 2 % 3).min(40 / rooms),
            locks,
            secret: barriers - locks,
        };
        let party =
            Party::new(1 + seed as u32 % 8, 1 + seed as u32 / 3 % 20).filter(|_| seed % 5 > 0);
        let planner = Planner::new(layout)
            .locks(case.locks)
            .secret_doors(case.secret)
            .theme(themes[seed % 3].clone());
        let plan = party.into_iter().fold(planner, Planner::party).adventure(
            rooms,
            case.floors,
            seed as u64,
        );
        let checked = std::panic::catch_unwind(|| check(&plan.unwrap(), &case));
        assert!(
            checked.is_ok(),
            "{layout}, seed {seed}, {case:?}, {party:?}"
        );
    }
}

#[test]
fn every_guarantee_holds_in_each_style() {
    check_seeds(0..44);
}

#[test]
#[ignore = "takes minutes"]
fn every_guarantee_holds_over_two_thousand_seeds_in_each_style() {
    check_seeds(0..2_000);
}

#[test]
fn a_thousand_rooms_take_all_the_locks_or_all_the_secret_doors_that_are_promised() {
    for (layout, locks) in [(Layout::Rooms, 333), (Layout::Mixed, 0)] {
        let plan = Planner::new(layout)
            .locks(locks)
            .secret_doors(333 - locks)
            .adventure(1_000, 1, "vast")
            .unwrap();
        let floor = &plan.floors()[0];
        assert_eq!(
            (
                floor.rooms().len(),
                floor.locks().len(),
                floor.passages().len()
            ),
            (1_000, locks, 999 + 166)
        );
    }
}

#[test]
fn what_cannot_fit_is_refused() {
    let planner = Planner::new(Layout::Rooms);
    assert!(matches!(
        planner.clone().locks(3).adventure(6, 1, 1),
        Err(Error::TooFewRooms { least: 7, .. })
    ));
    assert!(matches!(
        planner.clone().loops(99).adventure(12, 1, 1),
        Err(Error::NoLayout { .. })
    ));
    assert_eq!(planner.adventure(2, 1, 1).unwrap_err(), Error::Rooms(2));
    assert_eq!(
        Planner::new(Layout::Maze).adventure(9, 1, 1).unwrap_err(),
        Error::MazeOfRooms
    );
}

#[test]
fn the_party_changes_nothing_that_players_see() {
    let planner = Planner::new(Layout::Mixed).locks(1).secret_doors(2);
    let [plain, stocked] = [planner.clone(), planner.party(Party::new(4, 9).unwrap())]
        .map(|planner| planner.adventure(12, 2, 5).unwrap());
    for (one, other) in plain.floors().iter().zip(stocked.floors()) {
        assert_eq!(
            format!("{:?}", one.as_players_see_it()),
            format!("{:?}", other.as_players_see_it())
        );
    }
}

fn check(plan: &Plan, case: &Case) {
    let file = json_of(plan);
    assert_eq!(
        text_of(&Plan::from_json(&text_of(plan)).unwrap()),
        text_of(plan)
    );
    assert_eq!(plan.floors().len(), case.floors);
    for (index, floor) in plan.floors().iter().enumerate() {
        let record = &file["floors"][index];
        let links = check_squares(floor, record, case);
        check_way(floor, record, &links, case);
        let fights = floor.rooms().iter().filter(|room| {
            room.items()
                .iter()
                .any(|item| item.thing().name() == "monster")
        });
        assert!((case.rooms.div_ceil(3)..=case.rooms / 2).contains(&fights.clone().count()));
        assert!(
            fights
                .into_iter()
                .all(|room| room.encounter().is_some() == plan.party().is_some())
        );
        match index.checked_sub(1) {
            Some(above) => assert_eq!(plan.floors()[above].end(), Some(floor.start())),
            None => assert!(floor.gate().is_some()),
        }
    }
    let (last, others) = plan.floors()[case.floors - 1].rooms().split_last().unwrap();
    assert!(others.iter().all(|room| room.area() < last.area()));
    assert_eq!(last.role(), Some("boss"));
    assert!(
        last.encounter()
            .is_none_or(|fight| fight.difficulty.to_string() == "high")
    );
    assert!(file["floors"][case.floors - 1]["rooms"][case.rooms - 1]["ending"].is_string());

    let rooms = plan.floors().iter().flat_map(Floor::rooms);
    let monsters = rooms
        .clone()
        .flat_map(|room| room.items())
        .filter(|item| item.thing().name() == "monster")
        .filter_map(|item| item.name());
    // Two descriptions may differ in their last sentence alone, so the first is compared.
    let texts = rooms
        .clone()
        .map(|room| room.description().split_inclusive('.').next().unwrap());
    let mut seen = HashSet::new();
    for words in rooms.map(|room| room.name()).chain(texts).chain(monsters) {
        assert!(seen.insert(words) && !words.contains('{'), "{words}");
    }
}

/// Finds the links by walking the corridors, and checks them against the file and the key.
fn check_squares(floor: &Floor, record: &Value, case: &Case) -> Vec<([u32; 2], &'static str)> {
    let text = Text::of(floor);
    let room = |spot: Spot| {
        record["room_at"][spot.y as usize][spot.x as usize]
            .as_u64()
            .unwrap() as u32
    };
    let open = Vec::from_iter(text.spots().filter(|&spot| text.is_open(spot)));
    assert_eq!(text.reach(floor.start(), |_| true).len(), open.len());
    let corridors = Vec::from_iter(open.iter().copied().filter(|&spot| room(spot) == 0));
    assert!(5 * corridors.len() <= open.len());
    for &spot in &open {
        let [north, east, south, west] = text.beside(spot);
        assert!(
            [north, east, south, west]
                .iter()
                .all(|&near| room(spot) == 0 || [0, room(spot)].contains(&room(near)))
        );
        assert!(
            [(east, 1), (west, -1)]
                .iter()
                .all(|&(side, x)| !text.is_open(spot.offset(x, 1))
                    || text.is_open(side)
                    || text.is_open(south))
        );
    }
    let (mut links, mut walked, key) = (Vec::new(), HashSet::new(), floor.key());
    for &spot in &corridors {
        assert_eq!(
            text.beside(spot)
                .iter()
                .filter(|&&near| text.is_open(near))
                .count(),
            2
        );
        if walked.contains(&spot) {
            continue;
        }
        let corridor = text.reach(spot, |near| room(near) == 0);
        let has = |symbol| corridor.iter().any(|&spot| text.at(spot) == symbol);
        let kind = [(b'S', "secret"), (b'L', "locked"), (b'+', "door")]
            .into_iter()
            .find(|kind| has(kind.0))
            .map_or("open", |kind| kind.1);
        let ends = corridor.iter().flat_map(|&spot| {
            text.beside(spot)
                .into_iter()
                .zip(["south", "west", "north", "east"])
        });
        let mut ends = Vec::from_iter(
            ends.map(|(near, way)| (room(near), way))
                .filter(|end| end.0 != 0),
        );
        ends.sort();
        assert!(ends.len() == 2 && ends[0].0 != ends[1].0);
        for ((own, way), (other, _)) in [(ends[0], ends[1]), (ends[1], ends[0])] {
            assert!(
                key[own as usize - 1]
                    .exits
                    .iter()
                    .any(|exit| exit.way.starts_with(way) && exit.to == Some(other))
            );
        }
        links.push(([ends[0].0, ends[1].0], kind));
        walked.extend(corridor);
    }
    let listed = record["links"].as_array().unwrap().iter().map(|link| {
        (
            [0, 1].map(|end| link["rooms"][end].as_u64().unwrap() as u32),
            link["kind"].as_str().unwrap(),
        )
    });
    assert_eq!(
        BTreeSet::from_iter(listed),
        BTreeSet::from_iter(links.iter().copied())
    );
    assert_eq!(
        key.iter().map(|entry| entry.exits.len()).sum::<usize>(),
        2 * links.len()
    );
    let count = |symbol| open.iter().filter(|&&spot| text.at(spot) == symbol).count();
    assert_eq!(
        (floor.rooms().len(), links.len(), count(b'L'), count(b'S')),
        (
            case.rooms,
            case.rooms - 1 + case.rooms / 6,
            case.locks,
            case.secret
        )
    );
    links
}

fn check_way(floor: &Floor, record: &Value, links: &[([u32; 2], &str)], case: &Case) {
    let distances = |from: u32, knows_secrets: bool| {
        let (mut found, mut next) = (HashMap::from([(from, 0)]), VecDeque::from([from]));
        while let Some(room) = next.pop_front() {
            for ([one, other], _) in links.iter().filter(|(rooms, kind)| {
                rooms.contains(&room) && (knows_secrets || *kind != "secret")
            }) {
                if !found.contains_key(&(one + other - room)) {
                    found.insert(one + other - room, found[&room] + 1);
                    next.push_back(one + other - room);
                }
            }
        }
        found
    };
    let (text, end, last) = (Text::of(floor), floor.end().unwrap(), case.rooms as u32);
    let number = |spot| floor.room_at(spot).unwrap().number();
    assert_eq!([floor.start(), end].map(number), [1, last]);
    let (plain, depths, to_the_end) = (
        distances(1, false),
        distances(1, true),
        distances(last, true),
    );
    for room in floor.rooms() {
        let own = room.number();
        assert_eq!(record["rooms"][own as usize - 1]["depth"], depths[&own]);
        assert!(own == 1 || links.iter().any(|(rooms, _)| rooms[1] == own));
        assert!(
            plain.contains_key(&own) || room.treasure().is_some_and(|treasure| treasure.gp > 0)
        );
    }
    for (index, lock) in floor.locks().iter().enumerate() {
        let before = text.reach(floor.start(), |spot| {
            text.at(spot) != b'S' && floor.locks()[index..].iter().all(|lock| lock.door != spot)
        });
        let holder = number(lock.key);
        assert!(
            before.contains(&lock.key) && depths[&holder] + to_the_end[&holder] > depths[&last]
        );
        let without = text.reach(floor.start(), |spot| spot != lock.door);
        assert!(!without.contains(&end));
        assert!(
            floor
                .rooms()
                .iter()
                .all(|room| without.contains(&room.spot()) || room.number() > holder)
        );
    }
    assert!(plain.contains_key(&last));
}
