//! The testing plan: tables in Markdown, each under a heading that names a crate's folder.

use std::{collections::HashSet, fs};

use anyhow::{Context, Result, bail, ensure};

use crate::workspace;

/// The tests of one part of the product.
pub(super) struct Section {
    pub(super) title: String,
    /// The condition, the example data, the expected value and the test's name.
    pub(super) rows: Vec<[String; 4]>,
}

/// Reads the plan, and checks that every test that it names exists in its section's folder.
pub(super) fn read(markdown: &str) -> Result<Vec<Section>> {
    let mut sections = Vec::new();
    for section in markdown.split("\n## ").skip(1) {
        let heading = section.lines().next().unwrap_or_default();
        let folder = heading
            .split('`')
            .nth(1)
            .with_context(|| format!("{heading} names no folder"))?;
        let tests = tests_in(folder)?;
        let mut rows = Vec::new();
        for line in section.lines().filter(|line| line.starts_with('|')).skip(2) {
            let cells = line
                .trim_matches('|')
                .split('|')
                .map(|cell| cell.trim().replace('`', ""));
            let Ok(row) = <[String; 4]>::try_from(cells.collect::<Vec<_>>()) else {
                bail!("this row of the testing plan does not have four cells: {line}");
            };
            ensure!(
                tests.contains(&row[3]),
                "the plan names {}, but {folder} has no such test",
                row[3]
            );
            rows.push(row);
        }
        sections.push(Section {
            title: heading.replace('`', ""),
            rows,
        });
    }
    Ok(sections)
}

/// Reads the text rather than the syntax tree, in which the tests inside `proptest!` do not appear.
fn tests_in(folder: &str) -> Result<HashSet<String>> {
    let mut names = HashSet::new();
    for path in workspace::rust_files(&workspace::root().join(folder))? {
        let source = fs::read_to_string(path)?;
        let found = source.split("#[test]").skip(1).filter_map(|test| {
            let (name, _) = test.split_once("fn ")?.1.split_once('(')?;
            Some(name.to_owned())
        });
        names.extend(found);
    }
    Ok(names)
}
