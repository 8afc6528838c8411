//! The bare squares, a line for each row.

use crate::{
    error::Error,
    job::{ExportJob, Rendered},
    scene::Scene,
};

pub(crate) fn text<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    Ok(rows(job.scene(), None))
}

pub(crate) fn csv<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    Ok(rows(job.scene(), Some(',')))
}

fn rows(scene: Scene<'_>, separator: Option<char>) -> Rendered<'_> {
    Rendered::new(move |out| {
        scene.size.area.rows().try_for_each(|row| {
            let symbols = row.spots().map(|spot| scene.terrain.square(spot).symbol());
            let line = symbols.flat_map(|symbol| [separator, Some(symbol)]).skip(1);
            writeln!(out, "{}", String::from_iter(line.flatten()))
        })
    })
}
