//! What seeds make. A difference here breaks every shared seed and saved game.

use std::fmt::Write;

use tumbledown_dungeon::{Builder, Difficulty, Dungeon, Event, Game, Grade, Hazard, Wrap};

use crate::support::{at, drawn, play};

fn entry(title: &str, builder: Builder, seed: &str) -> String {
    listing(title, &builder.generate(seed).unwrap(), seed)
}

fn listing(title: &str, dungeon: &Dungeon, seed: &str) -> String {
    let mut text = format!(
        "== {title}, seed {seed}\nstart {}; end {}\n",
        dungeon.start(),
        dungeon.end()
    );
    let mut body = String::new();
    for row in 0..dungeon.grid().rows() {
        let exits =
            (0..dungeon.grid().cols()).map(|col| format!("{:5}", dungeon.exits(at(row, col))));
        writeln!(body, "{}", String::from_iter(exits).trim_end()).unwrap();
    }
    for (position, gems) in dungeon.treasure() {
        writeln!(body, "{position}: {gems}").unwrap();
    }
    let place =
        |position: tumbledown_dungeon::Position| format!(" {},{}", position.row, position.col);
    for &hazard in Hazard::ALL
        .iter()
        .filter(|&&hazard| dungeon.hazard_count(hazard) > 0)
    {
        writeln!(
            body,
            "{}:{}",
            hazard.plural(),
            String::from_iter(dungeon.hazards(hazard).map(place))
        )
        .unwrap();
    }
    if dungeon.arrows().next().is_some() {
        let heaps = dungeon
            .arrows()
            .map(|(position, count)| format!("{}x{count}", place(position)));
        writeln!(body, "arrows:{}", String::from_iter(heaps)).unwrap();
    }
    if dungeon.grid().locations() > 100 {
        let digest = body.bytes().fold(0_u64, |sum, byte| {
            sum.wrapping_mul(1_000_003).wrapping_add(byte.into())
        });
        body = format!("{} caves; digest {digest:016x}\n", dungeon.cave_count());
    }
    text += &body;
    text
}

fn luck() -> String {
    let mut dungeon = drawn(
        "
        $-T-o-X
          | |
        S-o o-o
        ",
    );
    let mut text = "== luck in play\n".to_owned();
    for seed in 0..8 {
        dungeon.set_seed(seed);
        let mut game = Game::new(&dungeon, "Ada");
        let Event::Robbed { fled, .. } = play(&mut game, "e, n, w, take, e")[1] else {
            panic!("not robbed")
        };
        let spared = play(&mut game, "e, shoot e 1, e")[1] == Event::Spared;
        writeln!(
            text,
            "seed {seed}: the thief runs {fled}; the monster {}",
            if spared { "misses" } else { "bites" }
        )
        .unwrap();
    }
    text
}

#[test]
fn seeds_make_the_dungeons_in_the_catalogue() {
    let size = Dungeon::builder;
    let hazards = |builder: Builder, count| {
        Hazard::ALL
            .iter()
            .fold(builder, |builder, &hazard| builder.hazards(hazard, count))
    };
    let mut entries = vec![
        entry("6 x 8", size(6, 8), "0"),
        entry("6 x 8", size(6, 8), "friday night"),
        entry("2 x 3", size(2, 3), "4"),
        entry(
            "4 x 5 wrapping, 3 loops, 50% treasure",
            size(4, 5)
                .wrap(Wrap::Both)
                .interconnectivity(3)
                .treasure(50),
            "7",
        ),
        entry("6 x 8, 30 steps", size(6, 8).min_distance(30), "7"),
        entry("6 x 8, start pinned", size(6, 8).start(at(4, 2)), "7"),
        entry(
            "6 x 8, 5 of each hazard, no treasure",
            hazards(size(6, 8).treasure(0), 5),
            "7",
        ),
        entry(
            "40 x 30 wrapping east-west, 190 steps",
            size(40, 30).wrap(Wrap::EastWest).min_distance(190),
            "7",
        ),
        entry("1 x 1000 wrapping", size(1, 1_000).wrap(Wrap::Both), "7"),
        entry(
            "600 x 700, 1000 loops, 500 of each hazard",
            hazards(size(600, 700).interconnectivity(1_000), 500),
            "7",
        ),
    ];
    for &difficulty in Difficulty::ALL {
        let (rows, cols) = difficulty.size();
        entries.push(entry(
            difficulty.name(),
            size(rows, cols).difficulty(difficulty),
            "7",
        ));
    }
    entries.push(entry(
        "30 x 30, normal",
        size(30, 30).difficulty(Difficulty::Normal),
        "7",
    ));
    entries.push(luck());
    for (rows, cols, difficulty) in [(6, 8, Difficulty::Normal), (30, 30, Difficulty::Hard)] {
        let builder = size(rows, cols).difficulty(difficulty).no_guess(true);
        entries.push(entry(
            &format!("{rows} x {cols}, {difficulty}, no guess"),
            builder,
            "7",
        ));
    }
    for (grade, seed) in Grade::ALL
        .into_iter()
        .flat_map(|it| [(it, "7"), (it, "friday")])
    {
        let puzzle = Dungeon::puzzle(grade, seed).unwrap();
        entries.push(listing(&format!("puzzle of grade {grade}"), &puzzle, seed));
    }
    let made = entries.join("\n");
    assert!(
        made.lines().eq(include_str!("catalogue.txt").lines()),
        "the seeds now make:\n{made}<end>"
    );
}
