//! Graphviz: a node for each location or room, pinned in its place, and an edge for each passage.

use std::{
    fmt::{self, Display},
    io::{self, Write},
};

use tumbledown_dungeon::{Kind, Position};

use crate::{
    art::glyph::DoorKind,
    error::Error,
    job::{ExportJob, Rendered},
    scene::{Connection, Particulars, Scene, Vertex},
    size::CellKind,
};

/// The squares that make an inch of the graph, as a location does.
const SQUARES_PER_INCH: u32 = 5;

pub(crate) fn write<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    let scene = job.scene();
    Ok(Rendered::new(move |out| graph(&scene, out)))
}

fn graph(scene: &Scene<'_>, out: &mut dyn Write) -> io::Result<()> {
    let (name, shape, cells_per_inch) = match scene.size.cell {
        CellKind::Location => ("dungeon", "circle, fixedsize=true, width=0.75", 1),
        CellKind::Square => ("plan", "box, margin=0.05", SQUARES_PER_INCH),
    };
    let heading = Vec::from_iter(scene.title.into_iter().chain([scene.caption.as_str()]));
    writeln!(
        out,
        "graph {name} {{\n  layout=neato\n  outputorder=edgesfirst"
    )?;
    writeln!(out, "  labelloc=t\n  label={}", label(&heading.join("\n")))?;
    if let Some(seed) = scene.seed {
        writeln!(out, "  seed={}", verbatim(seed))?;
    }
    writeln!(
        out,
        "  node [shape={shape}, style=filled, fillcolor=white, fontsize=9]"
    )?;
    writeln!(out, "  edge [fontsize=8]")?;
    for vertex in scene.terrain.vertices() {
        let cells = [
            vertex.spot.x,
            scene.size.area.height as u32 - 1 - vertex.spot.y,
        ];
        node(
            &vertex,
            cells.map(|cells| f64::from(cells) / f64::from(cells_per_inch)),
            out,
        )?;
    }
    for Connection { ends, door, wraps } in scene.terrain.connections() {
        let look = match door {
            Some(DoorKind::Secret) => " [door=secret, style=dashed, label=secret]",
            Some(DoorKind::Locked) => " [door=locked, style=bold, label=locked]",
            Some(DoorKind::Plain) => " [door=plain]",
            // A wrap crosses the whole picture, so it is translucent, to hide no passage under it.
            None if wraps => r##" [wrap=true, style=dashed, color="#00000040"]"##,
            None => "",
        };
        writeln!(out, "  {} -- {}{look}", id(ends[0]), id(ends[1]))?;
    }
    writeln!(out, "}}")
}

fn node(vertex: &Vertex<'_>, [east, north]: [f64; 2], out: &mut dyn Write) -> io::Result<()> {
    let Position { row, col } = vertex.position;
    write!(out, "  {} [", id(vertex.position))?;
    let mut words = match (vertex.kind, vertex.number.zip(vertex.name)) {
        (Some(kind), _) => {
            write!(out, "row={row}, col={col}, kind={kind}, ")?;
            format!("{row},{col}")
        }
        (None, Some((number, name))) => {
            write!(out, "number={number}, ")?;
            format!("{number}. {name}")
        }
        (None, None) => String::new(),
    };
    write!(out, r#"pos="{east},{north}!""#)?;
    for thing in &vertex.things {
        words.extend(["\n", thing.kind()]);
        match thing.particulars {
            Some(Particulars::Arrows(count)) => write!(out, ", arrows={count}")?,
            _ if thing.spawn.is_some() => {}
            _ => {
                write!(out, ", {}=true", thing.glyph.name())?;
                for (name, count) in thing.counts() {
                    write!(out, ", {name}={count}")?;
                }
            }
        }
    }
    if vertex.kind == Some(Kind::Tunnel) {
        write!(out, ", shape=plaintext, width=0.5, height=0.3")?;
    }
    writeln!(out, ", label={}]", label(words.trim_start()))
}

/// Graphviz reads entities in a label, and in no other attribute.
fn label(text: &str) -> String {
    quoted(&text.replace('&', "&amp;"))
}

fn id(position: Position) -> impl Display {
    fmt::from_fn(move |f| write!(f, "r{}c{}", position.row, position.col))
}

/// Quotes the value of an attribute that is not a label, in which a backslash is no escape.
fn verbatim(text: &str) -> String {
    // Before a quote, the end included, Graphviz can spell backslashes only in pairs.
    let is_spellable = text.len() < 1_000
        && !text.contains(char::is_control)
        && !format!("{text}\"").contains("\\\"");
    match is_spellable {
        true => format!("\"{}\"", text.replace('"', "\\\"")),
        false => quoted(text),
    }
}

fn quoted(text: &str) -> String {
    /// Graphviz cannot read one string of 16 KiB, but joins shorter ones.
    const PIECE: usize = 1_000;
    let mut quoted = String::from('"');
    for (character, count) in text.chars().zip(1_usize..) {
        match character {
            '"' | '\\' => quoted.extend(['\\', character]),
            '\n' => quoted.push_str(r"\n"),
            _ if character.is_control() => quoted.push(char::REPLACEMENT_CHARACTER),
            _ => quoted.push(character),
        }
        if count.is_multiple_of(PIECE) {
            quoted.push_str(r#"" + ""#);
        }
    }
    quoted + "\""
}
