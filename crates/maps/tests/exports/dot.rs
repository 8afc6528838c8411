//! The graph for Graphviz.

use std::collections::BTreeSet;

use tumbledown_dungeon::Position;
use tumbledown_maps::{Export, Format};

use crate::{stocked, text};

fn id(at: Position) -> String {
    format!("r{}c{}", at.row, at.col)
}

#[test]
fn there_is_a_node_for_each_location_and_an_edge_for_each_passage() {
    for (rows, cols) in [(30, 40), (40, 30)] {
        let dungeon = stocked(rows, cols).generate(1).unwrap();
        let dot = text(&Export::new(Format::Dot), &dungeon);
        let lines: Vec<Vec<&str>> = dot
            .lines()
            .map(|line| line.split_whitespace().collect())
            .collect();
        let nodes = lines
            .iter()
            .filter(|words| words.get(1).is_some_and(|word| word.starts_with("[row=")));
        assert!(
            nodes
                .map(|words| words[0])
                .eq(dungeon.grid().positions().map(id))
        );

        let edges = lines.iter().filter(|words| words.get(1) == Some(&"--"));
        let edges: Vec<_> = edges
            .map(|words| BTreeSet::from([words[0], words[2]].map(String::from)))
            .collect();
        assert_eq!(edges.len() as u32, rows * cols - 1 + 5);
        let edges = BTreeSet::from_iter(edges);
        for at in dungeon.grid().positions() {
            for way in dungeon.exits(at).iter() {
                let ends = [at, dungeon.grid().neighbour(at, way).unwrap()];
                assert!(edges.contains(&ends.map(id).into()), "{at}, {way}");
            }
        }
        let end = dot.lines().find(|line| line.contains("end=true")).unwrap();
        assert!(
            end.starts_with(&format!("  {} ", id(dungeon.end()))) && end.contains("monster=true")
        );
    }
}

#[test]
fn quotes_backslashes_and_entities_in_the_seed_stay_text() {
    let dot = text(
        &Export::new(Format::Dot),
        &stocked(5, 6).generate(r#"a<b&"c\"#).unwrap(),
    );
    assert!(dot.contains(r#"  seed="a<b&\"c\\""#));
    assert!(dot.contains(r#"seed a<b&amp;\"c\\""#));
}
