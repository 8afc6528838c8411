//! The files of an export, and drawing them.

use std::{
    ffi::{OsStr, OsString},
    path::Path,
};

use tumbledown_maps::{Export, Format, OwnTiles, Subject};
use tumbledown_pictures::FontFinder;
use tumbledown_plans::MAX_FLOORS;
use tumbledown_request::{Failure, Host, Outputs, Progress, Result};

use super::names;
use crate::explain::maps::explain;

/// One file, and any tileset or maps that go with it.
#[derive(Debug)]
pub(super) struct MapFile {
    name: OsString,
    tileset: Option<OsString>,
    maps: Vec<OsString>,
    pub(super) format: Format,
    /// The one floor that it holds, of several.
    pub(super) floor: Option<u32>,
    pub(super) export: Export,
}

impl MapFile {
    /// Returns the files that one name stands for: one for each floor, unless the format holds them all.
    pub(super) fn each_floor(
        name: &OsStr,
        format: Format,
        export: Export,
        floors: u32,
        own_tiles: Option<&(OwnTiles, &OsStr)>,
        host: &dyn Host,
    ) -> Result<Vec<Self>> {
        let tileset =
            (format.has_tileset() && own_tiles.is_none()).then(|| names::tileset_of(name));
        let (mut tileset, reference) = tileset.transpose()?.unzip();
        let export = reference.into_iter().fold(export, Export::tileset_name);
        let export = own_tiles.into_iter().fold(export, |export, (tiles, path)| {
            export.own_tiles(tiles.clone(), names::reference(name, path))
        });
        let export = export.name(names::stem(name, format));
        let maps = Vec::from_iter(
            export
                .map_names(floors)
                .into_iter()
                .map(|map| Path::new(name).with_file_name(map).into_os_string()),
        );
        let is_split = floors > 1 && !format.holds_every_floor();
        let mut deeper = (floors + 1..=MAX_FLOORS).map(|floor| names::on_floor(name, floor));
        if let Some(stale) = deeper.find(|name| is_split && host.has(name)) {
            return Err(Failure::wrong(format!(
                "{} would be left over from a plan with more floors",
                stale.display()
            ))
            .with_hint("move or delete it, or choose another name"));
        }
        let file = |number| Self {
            name: match is_split {
                true => names::on_floor(name, number),
                false => name.to_owned(),
            },
            // The floors share one.
            tileset: tileset.take(),
            maps: maps.clone(),
            format,
            floor: is_split.then_some(number),
            export: export.clone().floor(number),
        };
        Ok((1..=if is_split { floors } else { 1 }).map(file).collect())
    }

    /// Returns its name, and those of its tileset and its maps.
    pub(super) fn names(&self) -> impl Iterator<Item = &OsString> {
        [&self.name]
            .into_iter()
            .chain(&self.tileset)
            .chain(&self.maps)
    }

    /// Returns whether it goes to standard output, and so is no file at all.
    pub(super) fn is_piped(&self) -> bool {
        self.name == names::STANDARD_OUTPUT
    }
}

/// Draws `subject` in each of the `files`.
pub(super) fn draw(
    files: &[MapFile],
    subject: Subject<'_>,
    fonts: FontFinder<'_>,
    outputs: &mut dyn Outputs,
    progress: Progress<'_>,
) -> Result {
    const STEPS: u64 = 1_000;
    let all = files.len() as u64 * STEPS;
    for (file, before) in files.iter().zip(0..).filter(|(file, _)| !file.is_piped()) {
        let progress =
            |done: u64, total: u64| progress(before * STEPS + done * STEPS / total.max(1), all);
        let rendered = file.export.render_with(subject, fonts, &progress);
        let rendered = rendered.map_err(explain)?;
        outputs.write(&file.name, &|out| Ok(rendered.write_to(out)?))?;
        if let Some((tileset, name)) = rendered.tileset().zip(file.tileset.as_ref()) {
            outputs.write(name, &|out| Ok(out.write_all(tileset)?))?;
        }
        for (map, name) in rendered.maps().iter().zip(&file.maps) {
            outputs.write(name, &|out| Ok(out.write_all(map.as_bytes())?))?;
        }
    }
    Ok(())
}
