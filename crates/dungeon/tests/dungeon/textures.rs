//! Algorithms, braids, outlines and the farthest ends.

use std::collections::HashMap;

use proptest::{prelude::*, sample::select};
use tumbledown_dungeon::{Algorithm, Builder, Difficulty, Dungeon, Error, Outline, Shape, Wrap};

use crate::support::{at, caves, distance, distances, passages, seeded, walls};

fn drawn(text: &str) -> Builder {
    let outline: Outline = text.parse().unwrap();
    Dungeon::builder(outline.rows(), outline.cols()).shape(Shape::Drawn(outline))
}

fn dead_ends(dungeon: &Dungeon) -> u64 {
    dungeon.stats().unwrap().dead_ends()
}

/// Every algorithm, shape and wrap, with room for a few loops.
fn textured() -> impl Strategy<Value = Builder> {
    let shapes = Shape::NAMED.iter().map(|(_, shape)| Some(shape.clone()));
    let shapes = Vec::from_iter(shapes.chain([None]));
    let size = (8..15_u32, 8..15_u32);
    (
        size,
        select(&Wrap::ALL[..]),
        select(Algorithm::ALL),
        select(shapes),
        any::<bool>(),
    )
        .prop_map(|((rows, cols), wrap, algorithm, shape, braid)| {
            let builder = Dungeon::builder(rows, cols).wrap(wrap).algorithm(algorithm);
            shape.into_iter().fold(builder.braid(braid), Builder::shape)
        })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_open_place_is_joined_and_more_loops_only_add(builder in textured(), seed: u64, loops in 0..4_u64) {
        let dungeon = builder.clone().interconnectivity(loops).generate(seed).unwrap();
        let open = dungeon.locations().count() as u64;
        prop_assert_eq!(dungeon.location_count(), open);
        prop_assert_eq!(distances(&dungeon, dungeon.start(), |_| true).len() as u64, open);
        prop_assert_eq!(passages(&dungeon).len() as u64, open - 1 + loops);
        prop_assert_eq!(dungeon.passages(), open - 1 + loops);
        let more = builder.interconnectivity(loops + 1).generate(seed).unwrap();
        prop_assert!(passages(&dungeon).is_subset(&passages(&more)));
    }

    #[test]
    fn an_adventure_of_any_texture_can_be_won(builder in textured(), seed: u64, level in select(Difficulty::ALL)) {
        let dungeon = builder.difficulty(level).generate(seed).unwrap();
        prop_assert!(dungeon.solve().is_ok());
        prop_assert!(dungeon.arrows().all(|(place, _)| dungeon.location(place).is_some()));
    }

    #[test]
    fn the_farthest_ends_of_a_tree_are_its_farthest_two_caves(builder in textured(), seed: u64) {
        let dungeon = builder.clone().farthest(true).generate(seed).unwrap();
        let from = |&cave: &_| distances(&dungeon, cave, |_| true).into_values().max();
        prop_assert_eq!(Some(distance(&dungeon)), caves(&dungeon).iter().filter_map(from).max());
        prop_assert_eq!(walls(&dungeon), walls(&builder.generate(seed).unwrap()));
    }

    #[test]
    fn with_the_start_pinned_farthest_moves_only_the_end(builder in textured(), seed: u64) {
        let builder = builder.interconnectivity(3);
        let start = builder.generate(seed).unwrap().start();
        let dungeon = builder.start(start).farthest(true).generate(seed).unwrap();
        let steps = distances(&dungeon, start, |_| true);
        prop_assert_eq!(dungeon.start(), start);
        prop_assert_eq!(Some(distance(&dungeon)), caves(&dungeon).iter().map(|cave| steps[cave]).max());
    }
}

#[test]
fn the_named_shapes_are_as_drawn_here() {
    let drawings = [
        "##...##|#.....#|.......|.......|.......|#.....#|##...##",
        "###.###|##...##|#.....#|.......|#.....#|##...##|###.###",
        "##...##|##...##|.......|.......|.......|##...##|##...##",
        "##...##|#.....#|..###..|..###..|..###..|#.....#|##...##",
    ];
    for ((name, shape), drawing) in Shape::NAMED.iter().zip(drawings) {
        let dungeon = Dungeon::builder(7, 7)
            .shape(shape.clone())
            .generate(1)
            .unwrap();
        let outline = Outline::from_fn(7, 7, |place| dungeon.location(place).is_some());
        assert_eq!(outline, drawing.replace('|', "\n").parse(), "{name}");
    }
}

#[test]
fn a_named_shape_is_one_piece_at_every_size() {
    for (rows, cols) in (1..20).flat_map(|rows| (1..20).map(move |cols| (rows, cols))) {
        for (name, shape) in Shape::NAMED {
            let builder = Dungeon::builder(rows, cols).shape(shape.clone());
            // The outline is checked before the distance, which no layout is then dug for.
            let refusal = builder.min_distance(1).generate(1);
            assert_eq!(
                refusal,
                Err(Error::DistanceTooShort(1)),
                "{name} {rows} x {cols}"
            );
        }
    }
}

#[test]
fn a_bad_outline_names_its_line_or_its_places() {
    let refusal = |text: &str| text.parse::<Outline>().unwrap_err().to_string();
    assert!(refusal("\n...\n.q.").contains("line 3 has 'q'"));
    assert!(refusal("...\n..").contains("line 2 has a length of 2"));
    assert!(refusal("##\n##").contains("all solid rock"));
    assert!(refusal(" \n").contains("empty"));
    let halves = drawn("...#...\n...#...");
    let apart = halves.generate(1).unwrap_err().to_string();
    assert!(
        apart.contains("from row 0, column 0 to row 0, column 4"),
        "{apart}"
    );
    assert!(halves.wrap(Wrap::EastWest).generate(1).is_ok());
}

#[test]
fn nothing_can_be_put_in_solid_rock() {
    let (builder, rock) = (drawn("#......\n......."), at(0, 0));
    let in_rock = |thing| Error::InRock {
        thing,
        position: rock,
    };
    assert_eq!(
        builder.clone().start(rock).generate(1),
        Err(in_rock("the start"))
    );
    let mut dungeon = builder.generate(1).unwrap();
    assert_eq!(dungeon.add_arrows(rock, 1), Err(in_rock("an arrow")));
}

#[test]
fn wilson_makes_the_15_trees_of_a_2_by_3_grid_equally_often() {
    // Tails at two corners put the ends far enough apart, and are in every tree.
    let builder = drawn("......###\n###......").algorithm(Algorithm::Wilson);
    let mut counts = HashMap::new();
    for seed in 0..15_000 {
        *counts
            .entry(walls(&builder.generate(seed).unwrap()))
            .or_insert(0) += 1;
    }
    assert_eq!(counts.len(), 15);
    let chi_square: f64 = counts
        .values()
        .map(|&n| f64::from(n - 1_000).powi(2) / 1e3)
        .sum();
    assert!(
        chi_square < 36.12,
        "{chi_square} is past the 0.1% point for 14 degrees of freedom"
    );
}

#[test]
fn each_algorithm_has_its_known_share_of_dead_ends() {
    use std::f64::consts::PI;
    let share = |algorithm| {
        let builder = Dungeon::builder(300, 300)
            .wrap(Wrap::Both)
            .algorithm(algorithm);
        dead_ends(&builder.generate(1).unwrap()) as f64 / 90_000.0
    };
    let uniform = 8.0 / (PI * PI) * (1.0 - 2.0 / PI);
    assert!((share(Algorithm::Wilson) - uniform).abs() < 0.003);
    assert!(share(Algorithm::Backtracker) < 0.12);
    assert!(share(Algorithm::Prim) > uniform + 0.02);
}

#[test]
fn each_braided_passage_removes_a_dead_end_until_none_is_left() {
    let braided = |loops| {
        let builder = Dungeon::builder(12, 12)
            .braid(true)
            .interconnectivity(loops);
        dead_ends(&builder.generate(3).unwrap())
    };
    let at_first = braided(0);
    assert_eq!(braided(5), at_first - 10);
    assert!((0..at_first).all(|loops| braided(loops + 1) < braided(loops).max(1)));
}

#[test]
fn an_outline_that_is_all_open_changes_no_wall() {
    let open = drawn(&"........\n".repeat(6)).interconnectivity(5);
    assert_eq!(
        open.generate(9),
        Dungeon::builder(6, 8).interconnectivity(5).generate(9)
    );
}

#[test]
fn a_maze_from_corner_to_corner_is_made_on_every_seed() {
    let builder = Dungeon::builder(10, 10).start(at(0, 0)).end(at(9, 9));
    for seed in 0..100 {
        let dungeon = builder.generate(seed).unwrap();
        assert_eq!((dungeon.start(), dungeon.end()), (at(0, 0), at(9, 9)));
    }
}

#[test]
fn an_outline_reads_the_same_in_the_marks_that_people_type() {
    let plain: Outline = "#..#\n....\n##..".parse().unwrap();
    for typed in [
        "X..X\n....\nXX..",
        "xoox\r\noooo\r\nxxoo\r\n",
        "# . . #\r. . . .\r# # . .",
        "X,O,O,X\nO,O,O,O\nX,X,O,O",
    ] {
        assert_eq!(typed.parse().as_ref(), Ok(&plain), "{typed}");
    }
    for (unclear, fault) in [
        ("1001\n0000", "line 1 has '1'"),
        ("####\n#  #", "line 2 has ' '"),
        ("X,,,X\n,,,,", "line 1 has ','"),
        (".oo.\noooo", "both . and o are open"),
    ] {
        let refusal = unclear.parse::<Outline>().unwrap_err().to_string();
        assert!(refusal.contains(fault), "{refusal}");
    }
}
