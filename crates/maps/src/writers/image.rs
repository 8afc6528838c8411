//! SVG and PNG.

use crate::{
    error::Error,
    job::{ExportJob, Rendered},
    layout::{poster::Poster, tabletop},
    limits::{Excess, in_pixels},
    options::ExportOptions,
    size::MapSize,
};

pub(crate) fn fit_svg(options: &ExportOptions, size: MapSize) -> Result<u32, Excess> {
    Ok(options.cell_size.unwrap_or(size.suits.poster))
}

pub(crate) fn fit_png(options: &ExportOptions, size: MapSize) -> Result<u32, Excess> {
    if options.bare {
        return tabletop::fit(options, size);
    }
    let usual = size.suits.coarsest..=size.suits.poster;
    in_pixels(options.cell_size, usual, |cell_size| {
        Poster::new(size, cell_size).pixels()
    })
}

pub(crate) fn svg<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    let scene = job.scene();
    let picture = Poster::new(scene.size, job.cell_size).draw(&scene, job.palette());
    Ok(Rendered::of(picture.into_svg().into_bytes()))
}

pub(crate) fn png<'a>(job: ExportJob<'a, '_>) -> Result<Rendered<'a>, Error> {
    let (scene, palette) = (job.scene(), job.palette());
    let picture = match job.options.bare {
        true => tabletop::draw(&scene, palette, job.cell_size),
        false => Poster::new(scene.size, job.cell_size).draw(&scene, palette),
    };
    job.png(&picture).map(Rendered::of)
}
