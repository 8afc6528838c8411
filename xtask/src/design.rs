//! The design document. Graphviz draws its diagrams from the source, and Typst sets its pages.

mod classes;

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

use crate::workspace;

/// Each class diagram: where under `crates` its types are, and their names.
const DIAGRAMS: [(&str, &[(&str, &str)]); 4] = [
    ("die", &[("dice/src", "Die Cup Seed Streams Stream")]),
    (
        "classic",
        &[
            ("dice/src", "Die"),
            ("craps/src/game", "Game Throw Remark"),
            ("craps/src/roll", "Roll Total"),
            ("craps/src/point", "Point Decision Variant"),
            ("craps/src/streaks", "Streaks"),
        ],
    ),
    (
        "dungeon",
        &[(
            "dungeon/src",
            "Builder Dungeon Grid Wrap Location Kind Position Direction Exits Gem Gems Hazard",
        )],
    ),
    (
        "adventure",
        &[(
            "dungeon/src/game",
            "Game Player Command Event Outcome Refusal Senses",
        )],
    ),
];

const STYLE: &str = r##"graph [nodesep=0.25 ranksep=0.4 pad=0.05 margin=0]
node [shape=plain fontname=Lato fontsize=10]
edge [fontname=Lato fontsize=9 color="#444444" arrowhead=vee arrowsize=0.8]"##;

/// Writes `docs/design.pdf`.
pub(crate) fn make() -> Result<()> {
    let sh = &workspace::shell("")?;
    check_names(sh, "rules.md")?;
    check_names(sh, "testing-plan.md")?;
    draw(sh, "crates", &crates()?)?;
    for (name, types) in DIAGRAMS {
        draw(sh, name, &classes::graph(sh, types)?)?;
    }
    let typst = cmd!(
        sh,
        "typst compile --root . --font-path crates/pictures/font"
    );
    let typst = typst.args(["docs/design/design.typ", "docs/design.pdf"]);
    typst.run().context("the pages need Typst 0.14 or later")
}

/// Returns the graph of the crates, without the arrows that follow from others.
fn crates() -> Result<String> {
    let packages = workspace::packages()?;
    let mut graph = String::new();
    for package in packages.iter().filter(|package| package.name != "xtask") {
        let label = classes::label(&package.name, &package.description, &[]);
        graph += &format!("{:?} [label={label}]\n", package.name);
        let used = packages.iter().filter(|it| package.uses.contains(&it.name));
        for other in used.clone() {
            if !used.clone().any(|it| it.uses.contains(&other.name)) {
                graph += &format!("{:?} -> {:?}\n", package.name, other.name);
            }
        }
    }
    Ok(graph)
}

fn draw(sh: &Shell, name: &str, graph: &str) -> Result<()> {
    let file = format!("target/design/{name}");
    sh.write_file(&file, format!("digraph {{\n{STYLE}\n{graph}}}\n"))?;
    (cmd!(sh, "dot -Tpdf -O {file}").run()).context("the diagrams need Graphviz")
}

/// Fails if a table in `file` names a test or a type that does not exist.
fn check_names(sh: &Shell, file: &str) -> Result<()> {
    let declared = r"(fn|struct|enum) \w+";
    let found = cmd!(sh, "git grep -hoE {declared} -- *.rs").read()?;
    let known: HashSet<_> = found.split_whitespace().collect();

    let text = sh.read_file(format!("docs/design/{file}"))?;
    let mut gone = Vec::new();
    for table in text.split("\n\n").filter(|text| text.starts_with('|')) {
        let mut rows = table.lines().map(|row| row.split('|').map(str::trim));
        let headings: Vec<_> = rows.next().into_iter().flatten().collect();
        for (cell, heading) in rows.flat_map(|row| row.zip(&headings)) {
            if ["Test", "Type"].contains(heading) {
                let names = cell.split('`').skip(1).step_by(2);
                gone.extend(names.filter(|name| !known.contains(name)));
            }
        }
    }
    ensure!(gone.is_empty(), "{file} names what is gone: {gone:?}");
    Ok(())
}
