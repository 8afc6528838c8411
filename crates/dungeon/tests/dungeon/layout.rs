//! The checks on a layout made by hand.

use tumbledown_dungeon::{Direction, Dungeon, Exits, Grid, Hazard, Wrap};

use crate::support::{at, drawn};

fn refusal(exits: &str, end: u32) -> String {
    let grid = Grid::new(1, 4, Wrap::None).unwrap();
    let exits = exits.split(' ').map(|letters| letters.parse().unwrap());
    Dungeon::from_exits(grid, exits, at(0, 0), at(0, end))
        .unwrap_err()
        .to_string()
}

#[test]
fn a_faulty_layout_is_refused_naming_the_location() {
    for (exits, end, message) in [
        (
            "E EW W",
            2,
            "the 1 x 4 dungeon needs exits for 4 locations, not 3",
        ),
        (
            "E EW E W",
            3,
            "row 0, column 1 has an exit east, but row 0, column 2 has no exit west",
        ),
        (
            "E EW EW EW",
            3,
            "row 0, column 3 has an exit east, over an edge that does not wrap",
        ),
        (
            "E W E W",
            1,
            "row 0, column 2 cannot be reached from the start",
        ),
        (
            "E EW EW W",
            2,
            "the end must be in a cave, but row 0, column 2 is a tunnel",
        ),
        (
            "E EW EW W",
            0,
            "the end cannot share row 0, column 0 with the start",
        ),
        (
            "E EW EW W",
            4,
            "row 0, column 4 is outside the grid, which has rows 0 to 0 and columns 0 to 3",
        ),
    ] {
        assert_eq!(refusal(exits, end), message);
    }
}

#[test]
fn a_hazard_has_a_cave_to_itself_and_never_the_start() {
    let mut dungeon = drawn("S-o-X");
    for (col, message) in [
        (0, "a pit cannot share row 0, column 0 with the start"),
        (
            1,
            "a pit must be in a cave, but row 0, column 1 is a tunnel",
        ),
        (2, "a pit cannot share row 0, column 2 with a monster"),
    ] {
        assert_eq!(
            dungeon
                .add_hazard(at(0, col), Hazard::Pit)
                .unwrap_err()
                .to_string(),
            message
        );
    }
    assert_eq!(dungeon, drawn("S-o-X"));
}

#[test]
fn the_interconnectivity_of_a_layout_is_its_number_of_loops() {
    let dungeon = drawn(
        "
        S-o-o-E
          | |
        o-o-o-o-
        ",
    );
    assert_eq!(dungeon.interconnectivity(), 2);
}

#[test]
fn exits_are_read_in_any_order_and_case_but_each_only_once() {
    assert_eq!("wSn".parse::<Exits>().unwrap().to_string(), "NSW");
    assert!("NN".parse::<Exits>().is_err());
    assert!("NX".parse::<Exits>().is_err());
    for exits in (0..16).map(Exits::from_bits) {
        assert_eq!(
            exits.as_str(),
            String::from_iter(exits.iter().map(|way| way.letter()))
        );
        assert_eq!(exits.as_str().parse(), Ok(exits));
    }
}

#[test]
fn exits_are_extended_as_a_set() {
    let mut exits = Exits::from_iter([Direction::West]);
    exits.extend([Direction::North, Direction::West]);
    assert_eq!(exits.as_str(), "NW");
}
