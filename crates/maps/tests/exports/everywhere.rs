//! What holds in every format.

use std::io;

use tumbledown_dungeon::{Dungeon, Exits, Gems, Grid, Position, Wrap};
use tumbledown_maps::{Error, Export, Format, View};

use crate::{AWKWARD, bytes, stocked, text};

/// Keeps the tabletop's image small, and so the tests quick.
fn small(format: Format) -> Export {
    Export::new(format).squares(1).cell_size(36)
}

fn of_a_dungeon() -> impl Iterator<Item = Format> {
    Format::all().filter(|format| !format.needs_plan())
}

fn with_a_players_view() -> impl Iterator<Item = Format> {
    of_a_dungeon().filter(|&format| format != Format::Json)
}

#[test]
fn the_same_seed_gives_the_same_bytes() {
    for format in of_a_dungeon() {
        let files = [(); 2].map(|()| {
            let dungeon = stocked(5, 6).generate(AWKWARD).unwrap();
            let tileset = small(format)
                .render(&dungeon)
                .unwrap()
                .tileset()
                .map(<[u8]>::to_vec);
            assert_eq!(tileset.is_some(), format.has_tileset());
            (bytes(&small(format), &dungeon), tileset)
        });
        assert!(files[0] == files[1], "{format}");
    }
}

#[test]
fn text_alone_is_the_same_file_and_is_refused_for_pixels_and_pages() {
    let dungeon = stocked(5, 6).generate(AWKWARD).unwrap();
    for format in of_a_dungeon() {
        let expected = match format {
            Format::Png | Format::Pdf | Format::UniversalVtt => Err(Error::NotText),
            _ => Ok(text(&small(format), &dungeon)),
        };
        assert_eq!(small(format).text(&dungeon), expected);
    }
}

#[test]
fn the_players_view_is_the_same_with_no_treasure_and_with_all() {
    let [poor, rich] = [0, 100].map(|percent| stocked(5, 6).treasure(percent).generate(3).unwrap());
    for format in with_a_players_view() {
        let [player, master] = [View::Player, View::Master].map(|view| small(format).view(view));
        assert!(bytes(&player, &poor) == bytes(&player, &rich), "{format}");
        assert!(bytes(&master, &poor) != bytes(&master, &rich), "{format}");
    }
}

#[test]
fn the_players_view_depends_on_nothing_but_the_walls_and_the_start() {
    let full = stocked(5, 6).generate(AWKWARD).unwrap();
    let other_end = full
        .locations()
        .filter(|at| at.exits().count() != 2)
        .find(|at| !at.is_start() && !at.is_end());
    let exits = full.locations().map(|location| location.exits());
    let bare = Dungeon::from_exits(
        full.grid(),
        exits,
        full.start(),
        other_end.unwrap().position(),
    )
    .unwrap();
    for format in with_a_players_view() {
        let export = small(format).view(View::Player);
        assert!(bytes(&export, &full) == bytes(&export, &bare), "{format}");
    }
}

#[test]
fn json_is_the_whole_level_and_has_no_players_view() {
    let dungeon = stocked(30, 40).generate(AWKWARD).unwrap();
    let json = Export::new(Format::Json);
    assert_eq!(Dungeon::from_json(&text(&json, &dungeon)).unwrap(), dungeon);
    assert_eq!(
        json.view(View::Player).check(dungeon.grid()),
        Err(Error::NoPlayerView)
    );
}

#[test]
fn the_smallest_level_with_the_largest_hoard_can_be_exported() {
    let (west, east) = (Position::new(0, 0), Position::new(0, 1));
    let exits = ["E", "W"].map(|letters| letters.parse::<Exits>().unwrap());
    let mut dungeon =
        Dungeon::from_exits(Grid::new(1, 2, Wrap::Both).unwrap(), exits, west, east).unwrap();
    dungeon
        .add_treasure(east, Gems::new(u64::MAX, u64::MAX, u64::MAX))
        .unwrap();
    dungeon.add_arrows(east, u64::MAX).unwrap();
    for format in of_a_dungeon() {
        assert!(
            !bytes(&small(format).view(View::Master), &dungeon).is_empty(),
            "{format}"
        );
    }
}

#[test]
fn a_writer_that_fails_fails_the_export() {
    let dungeon = stocked(5, 6).generate(1).unwrap();
    for format in of_a_dungeon() {
        let written = small(format)
            .render(&dungeon)
            .unwrap()
            .write_to(&mut [0; 100][..]);
        assert_eq!(
            written.unwrap_err().kind(),
            io::ErrorKind::WriteZero,
            "{format}"
        );
    }
}

#[test]
fn extensions_are_known_in_any_letter_case() {
    assert_eq!(Format::from_extension("DD2vtt"), Some(Format::UniversalVtt));
    assert_eq!(Format::from_extension("jpg"), None);
}
