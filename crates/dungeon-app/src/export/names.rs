//! What the name of an output says, and the names of the files that come of it.

use std::{
    ffi::{OsStr, OsString},
    path::{self, Component, Path, PathBuf},
};

use tumbledown_maps::{Format, View};
use tumbledown_request::{Failure, Result, input};

/// The name that writes JSON to standard output.
pub(super) const STANDARD_OUTPUT: &str = "-";

/// Stands in a name for `master` and for `player`.
const VIEW: &str = "{view}";

pub(crate) fn view_name(view: View) -> &'static str {
    if view == View::Player {
        "player"
    } else {
        "master"
    }
}

pub(super) fn format_of(name: &OsStr) -> Result<Format> {
    let lower = name.to_string_lossy().to_lowercase();
    let format = Format::all()
        .find(|format| lower.ends_with(&format.to_string()) && input::extension(name).is_some());
    let format = format.or((name == STANDARD_OUTPUT).then_some(Format::Json));
    format.ok_or_else(|| {
        let list = |needs_plan| {
            let formats = Format::all().filter(|format| format.needs_plan() == needs_plan);
            Vec::from_iter(formats.map(|format| format.to_string())).join(", ")
        };
        Failure::wrong(format!(
            "the name {} does not say which format to write",
            name.display()
        ))
        .with_hint(format!(
            "end it with one of {}, or with --plan also {}",
            list(false),
            list(true)
        ))
    })
}

pub(super) fn has_both_views(name: &OsStr) -> bool {
    name.to_str().is_some_and(|name| name.contains(VIEW))
}

/// Returns the name of each view that `name` asks for. Without `{view}` it is the `usual` one.
pub(super) fn in_views(name: &OsStr, usual: View) -> Vec<(OsString, View)> {
    match name.to_str().filter(|_| has_both_views(name)) {
        Some(name) => [View::Master, View::Player]
            .map(|view| (name.replace(VIEW, view_name(view)).into(), view))
            .into(),
        None => vec![(name.to_owned(), usual)],
    }
}

/// Puts the number of a floor before the extension.
pub(super) fn on_floor(name: &OsStr, floor: u32) -> OsString {
    let mut numbered = Path::new(name).with_extension("").into_os_string();
    numbered.push(format!("-{floor}."));
    numbered.push(Path::new(name).extension().unwrap_or_default());
    numbered
}

/// Returns the name of a map's tileset, and how the map refers to it.
///
/// It has the whole of the map's name, so that `cave.png`, `cave.tmx` and `cave.tmj` can share a folder.
pub(super) fn tileset_of(map: &OsStr) -> Result<(OsString, String)> {
    let mut tileset = map.to_owned();
    tileset.push(".tiles.png");
    let is_separator = |&byte: &u8| byte == b'/' || (cfg!(windows) && byte == b'\\');
    let last = tileset.as_encoded_bytes().rsplit(is_separator).next();
    let name = last.and_then(|last| str::from_utf8(last).ok());
    let name = name
        .filter(|name| !name.contains(char::is_control))
        .ok_or_else(|| {
            Failure::wrong(format!(
                "a Tiled map cannot refer to a tileset named after {}",
                map.display()
            ))
            .with_hint("choose a name of printable Unicode characters")
        })?;
    // Tiled takes whatever comes before a colon for the scheme of a URL.
    let reference = format!("{}{name}", if name.contains(':') { "./" } else { "" });
    Ok((tileset, reference))
}

/// Returns the name of a file without its folder or the extension of its `format`.
pub(super) fn stem(name: &OsStr, format: Format) -> String {
    let name = Path::new(name)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy();
    name.get(..name.len().saturating_sub(format.to_string().len()))
        .unwrap_or_default()
        .to_owned()
}

/// Returns the path by which the file `from` refers to the file `to`, with forward slashes.
pub(super) fn reference(from: &OsStr, to: &OsStr) -> String {
    let parts = |name: &OsStr| {
        let (whole, mut plain) = (
            path::absolute(name).unwrap_or_else(|_| name.into()),
            PathBuf::new(),
        );
        for part in whole.components() {
            if part != Component::ParentDir || !plain.pop() {
                plain.push(part);
            }
        }
        Vec::from_iter(
            plain
                .components()
                .map(|part| part.as_os_str().to_string_lossy().into_owned()),
        )
    };
    let (mut from, to) = (parts(from), parts(to));
    from.pop();
    let shared = from
        .iter()
        .zip(&to)
        .take_while(|(one, other)| one == other)
        .count();
    let up = from[shared..].iter().map(|_| "..");
    let path = Vec::from_iter(up.chain(to[shared..].iter().map(String::as_str))).join("/");
    // Tiled takes whatever comes before a colon for the scheme of a URL.
    format!(
        "{}{path}",
        if path.contains(':') && !cfg!(windows) {
            "./"
        } else {
            ""
        }
    )
}
