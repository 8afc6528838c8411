//! Locks, keys and secret doors.

use tumbledown_dungeon::Dungeon;
use tumbledown_plans::{Error, Floor, Layout, Planner};

use crate::{Text, dungeons, floor_of, planners};

/// Returns the most locks and the most secret doors, as the refusals name them.
fn most(dungeon: &Dungeon) -> (usize, usize) {
    let planner = Planner::new(Layout::Maze);
    let refusals = [planner.clone().locks(999), planner.secret_doors(999)];
    match refusals.map(|planner| planner.plan(dungeon).unwrap_err()) {
        [
            Error::TooManyLocks { most: locks, .. },
            Error::TooManySecretDoors { most, .. },
        ] => (locks, most),
        other => panic!("{other:?}"),
    }
}

/// Returns floors with a few barriers and with all that fit, and the counts asked for.
fn barred_floors() -> impl Iterator<Item = (Floor, usize, usize)> {
    dungeons()
        .into_iter()
        .zip([1, 2, 999].into_iter().cycle())
        .flat_map(|(dungeon, wanted)| {
            let (locks, secret) = most(&dungeon);
            let (locks, secret) = (locks.min(wanted), secret.min(wanted));
            planners().map(move |planner| {
                (
                    floor_of(&planner.locks(locks).secret_doors(secret), &dungeon),
                    locks,
                    secret,
                )
            })
        })
}

#[test]
fn each_lock_bars_the_way_and_has_its_key_before_it_with_no_secret_door_needed() {
    for (floor, locks, secret) in barred_floors() {
        let (text, end) = (Text::of(&floor), floor.end().unwrap());
        let count = |symbol| text.spots().filter(|&spot| text.at(spot) == symbol).count();
        assert_eq!(
            (count(b'L'), floor.locks().len(), count(b'S')),
            (locks, locks, secret)
        );
        for (index, lock) in floor.locks().iter().enumerate() {
            assert!(
                !text
                    .reach(floor.start(), |spot| spot != lock.door)
                    .contains(&end)
            );
            let is_shut = |spot| floor.locks()[index..].iter().any(|lock| lock.door == spot);
            assert!(
                text.reach(floor.start(), |spot| text.at(spot) != b'S'
                    && !is_shut(spot))
                    .contains(&lock.key)
            );
        }
        assert!(
            text.reach(floor.start(), |spot| text.at(spot) != b'S')
                .contains(&end)
        );
    }
}

#[test]
fn the_most_locks_are_all_the_passages_that_bar_the_way() {
    for dungeon in dungeons() {
        let floor = floor_of(&Planner::new(Layout::Maze), &dungeon);
        let (text, end) = (Text::of(&floor), floor.end().unwrap());
        let doorways = floor.passages().iter().map(|passage| passage.doorways[0]);
        let barring = doorways.filter(|&door| {
            !text
                .reach(floor.start(), |spot| spot != door)
                .contains(&end)
        });
        assert_eq!(most(&dungeon).0, barring.count());
    }
}

#[test]
fn players_see_the_rooms_that_they_can_reach_and_no_corridor_that_stops_dead() {
    for (floor, ..) in barred_floors() {
        let seen = floor.as_players_see_it();
        let (whole, shown) = (Text::of(&floor), Text::of(&seen));
        let reached = whole.reach(floor.start(), |spot| whole.at(spot) != b'S');
        for spot in whole.spots().filter(|&spot| whole.is_open(spot)) {
            if floor.room_at(spot).is_some() {
                assert_eq!(shown.is_open(spot), reached.contains(&spot));
            }
            assert!(b"#.+".contains(&shown.at(spot)));
        }
        let is_corridor = |spot| whole.is_open(spot) && floor.room_at(spot).is_none();
        for doorways in floor.passages().iter().map(|passage| passage.doorways) {
            let corridor = whole.reach(doorways[0], is_corridor);
            let drawn = corridor.iter().filter(|&&spot| shown.is_open(spot)).count();
            let is_secret = doorways.iter().any(|&spot| whole.at(spot) == b'S');
            assert!(drawn == 0 || !is_secret && drawn == corridor.len());
        }
        assert!(seen.items().next().is_none() && seen.end().is_none() && seen.dungeon().is_none());
        assert!(
            seen.rooms()
                .iter()
                .zip(1..)
                .all(|(room, number)| room.number() == number)
        );
        assert_eq!(seen.key().len(), seen.rooms().len());
    }
}

#[test]
fn locks_leave_no_trace_for_players() {
    let dungeon = Dungeon::builder(6, 8).generate(2).unwrap();
    for planner in planners().map(|planner| planner.secret_doors(3)) {
        let [open, locked] = [0, 2]
            .map(|locks| floor_of(&planner.clone().locks(locks), &dungeon).as_players_see_it());
        assert_eq!(format!("{open:?}"), format!("{locked:?}"));
    }
}

#[test]
fn the_key_says_where_each_locks_key_lies() {
    let floor = floor_of(
        &Planner::new(Layout::Rooms).locks(1),
        &Dungeon::builder(6, 8).generate(2).unwrap(),
    );
    let holder = floor.room_at(floor.locks()[0].key).unwrap().number();
    let key = floor.key();
    assert!(
        key[holder as usize - 1]
            .notes
            .iter()
            .any(|note| note.heading == "Key")
    );
    let doors = key
        .iter()
        .flat_map(|entry| &entry.notes)
        .filter(|note| note.heading == "Locked door");
    assert_eq!(
        doors
            .filter(|note| note.text.ends_with(&format!("from room {holder}.")))
            .count(),
        2
    );
}
