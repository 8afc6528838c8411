//! SVG, PNG and PDF.

use std::{collections::BTreeMap, ops::ControlFlow, sync::Mutex};

use tumbledown_dungeon::{Direction, Dungeon};
use tumbledown_maps::{Error, Export, Format, Paper, Style, View};
use tumbledown_pictures::Picture;

use crate::{AWKWARD, Image, bytes, stocked, text};

/// Returns each piece of text in an SVG, with its place.
fn labels(export: &Export, dungeon: &Dungeon) -> Vec<(String, [f64; 2])> {
    let svg = text(export, dungeon);
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    let label = |node: roxmltree::Node<'_, '_>| {
        let place = ["x", "y"].map(|axis| node.attribute(axis).unwrap().parse().unwrap());
        (node.text().unwrap().to_owned(), place)
    };
    texts.map(label).collect()
}

fn words(export: &Export, dungeon: &Dungeon) -> Vec<String> {
    labels(export, dungeon)
        .into_iter()
        .map(|(text, _)| text)
        .collect()
}

#[test]
fn markup_in_the_seed_stays_text() {
    let words = words(
        &Export::new(Format::Svg),
        &stocked(5, 6).generate(AWKWARD).unwrap(),
    );
    assert!(
        words.contains(&format!("5 × 6 dungeon, seed {AWKWARD}")),
        "{words:?}"
    );
}

#[test]
fn the_legend_names_what_the_view_shows() {
    let dungeon = stocked(8, 8).treasure(100).generate(1).unwrap();
    let [master, player] = [View::Master, View::Player]
        .map(|view| words(&Export::new(Format::Svg).view(view), &dungeon));
    for name in ["Cave", "Tunnel", "Start"].map(String::from) {
        assert!(master.contains(&name) && player.contains(&name), "{name}");
    }
    let secrets = [
        "End",
        "Diamonds",
        "Rubies",
        "Sapphires",
        "Arrows",
        "Monster",
        "Pit",
        "Thief",
    ];
    for name in secrets.map(String::from) {
        assert!(master.contains(&name) && !player.contains(&name), "{name}");
    }
}

#[test]
fn the_two_ends_of_each_wrap_share_a_label_of_their_own() {
    let dungeon = stocked(30, 40).generate(1).unwrap();
    let mut ends: BTreeMap<String, Vec<[f64; 2]>> = BTreeMap::new();
    for (label, place) in labels(&Export::new(Format::Svg).cell_size(100), &dungeon) {
        if label.chars().all(|letter| letter.is_ascii_uppercase()) {
            ends.entry(label).or_default().push(place);
        }
    }
    // The legend's sample comes last.
    ends.get_mut("A").unwrap().pop();

    // The two ends stand equally far outside the map, so halfway between them is its middle.
    let middle = |axis: usize| {
        let across = ends.values().find(|ends| ends[0][axis] != ends[1][axis]);
        across.map(|ends| (ends[0][axis] + ends[1][axis]) / 2.0)
    };
    let (left, top) = (middle(0).unwrap() - 2_000.0, middle(1).unwrap() - 1_500.0);
    let mut labelled: Vec<_> = ends
        .values()
        .map(|ends| match ends[..] {
            [[x, y], [x2, y2]] if x == x2 && y2 - y > 3_000.0 => {
                (0, (x - left) as u32 / 100, Direction::North)
            }
            [[x, y], [x2, y2]] if y == y2 && x2 - x > 4_000.0 => {
                ((y - top) as u32 / 100, 0, Direction::West)
            }
            _ => panic!("{ends:?} are not opposite each other"),
        })
        .collect();
    labelled.sort();
    let grid = dungeon.grid();
    let wraps = grid
        .positions()
        .flat_map(|at| [Direction::North, Direction::West].map(|way| (at, way)));
    let wraps =
        wraps.filter(|&(at, way)| grid.is_on_edge(at, way) && dungeon.exits(at).contains(way));
    assert!(labelled.len() > 26);
    assert_eq!(
        labelled,
        wraps
            .map(|(at, way)| (at.row, at.col, way))
            .collect::<Vec<_>>()
    );
}

#[test]
fn each_column_adds_the_cell_size_to_the_width_and_each_row_to_the_height() {
    let size = |rows, cols| {
        let dungeon = stocked(rows, cols).generate(1).unwrap();
        let image = Image::decode(&bytes(&Export::new(Format::Png).cell_size(22), &dungeon));
        (image.width, image.height)
    };
    let (wide, tall) = (size(30, 40), size(40, 30));
    assert_eq!((wide.0 - tall.0, tall.1 - wide.1), (220, 220));
}

#[test]
fn the_ink_style_has_no_colour_and_leaves_most_of_the_page_white() {
    let dungeon = stocked(6, 8).generate(1).unwrap();
    let export = Export::new(Format::Png).style(Style::Ink).cell_size(80);
    let pixels = Image::decode(&bytes(&export, &dungeon)).pixels;
    assert!(
        pixels
            .iter()
            .all(|&[red, green, blue]| red == green && green == blue)
    );
    let ink: usize = pixels.iter().map(|pixel| usize::from(255 - pixel[0])).sum();
    assert!(
        ink * 10 < 255 * pixels.len(),
        "more than a tenth of the page is ink"
    );
}

fn pages(export: &Export, dungeon: &Dungeon) -> usize {
    String::from_utf8_lossy(&bytes(export, dungeon))
        .matches("/MediaBox")
        .count()
}

#[test]
fn a_small_pdf_is_one_page_and_a_large_one_has_an_overview_sheets_and_a_key() {
    let pdf = Export::new(Format::Pdf);
    assert_eq!(
        pages(&pdf, &stocked(6, 8).treasure(20).generate(1).unwrap()),
        1
    );

    // A page of A4 holds 15 columns.
    let large = Dungeon::builder(18, 30).treasure(0).generate(1).unwrap();
    assert_eq!(pages(&pdf, &large), 1 + 2 + 1);
    assert_eq!(pages(&pdf.view(View::Player), &large), 1 + 2);
}

#[test]
fn letter_paper_is_612_by_792_points() {
    let pdf = bytes(
        &Export::new(Format::Pdf).paper(Paper::Letter),
        &stocked(5, 6).generate(1).unwrap(),
    );
    assert!(String::from_utf8_lossy(&pdf).contains("[0 0 612 792]"));
}

#[test]
fn progress_counts_pages_and_can_cancel() {
    let dungeon = Dungeon::builder(2, 6).generate(1).unwrap();
    let calls = Mutex::new(Vec::new());
    let export = Export::new(Format::Pdf).view(View::Player).cell_size(300);
    let stopped = export.render_with(&dungeon, &|_| None, &|done, total| {
        calls.lock().unwrap().push((done, total));
        if done == 1 {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    });
    assert_eq!(
        stopped.unwrap_err(),
        Error::Picture(tumbledown_pictures::Error::Cancelled)
    );
    // An overview, and two sheets that lie sideways.
    assert_eq!(calls.into_inner().unwrap(), [(0, 3), (1, 3)]);
}

#[test]
fn a_location_drawn_alone_has_floor_at_its_exits_and_nowhere_else_on_its_sides() {
    let dungeon = stocked(5, 6).generate("pieces").unwrap();
    for location in dungeon.locations() {
        let piece = tumbledown_maps::draw_location(&location);
        let on_black = piece.svg().replacen(
            "</title>",
            r#"</title><rect width="120" height="120" fill="black"/>"#,
            1,
        );
        let image = Image::decode(&Picture::from_svg(on_black).unwrap().png(1.0).unwrap());
        let sides = [(60.0, 11.0), (108.0, 60.0), (60.0, 108.0), (11.0, 60.0)];
        for (way, (x, y)) in Direction::ALL.into_iter().zip(sides) {
            assert_eq!(image.is_floor(x, y), location.exits().contains(way));
        }
    }
}
