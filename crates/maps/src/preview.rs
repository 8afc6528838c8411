//! One floor as a picture with its key, for a screen to show.

use serde::Serialize;

use crate::{
    art::palette::Palette, error::Error, export::Export, format::Format, layout::poster::Poster,
    scene::KeyedRoom, subject::Subject,
};

/// A map, and the words that go with it. The player's has no hook and no key.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Preview {
    /// The map.
    pub svg: String,
    /// The left, top, width and height of its first cell, as shares of the picture's width and height.
    pub cell: [f64; 4],
    /// Empty for a dungeon that has neither a plan nor a title.
    pub title: String,
    /// The reason for going in, on the top floor of a plan.
    pub hook: String,
    /// How many floors there are.
    pub floors: u32,
    /// The rooms of this floor of a plan.
    pub key: Vec<KeyedRoom>,
}

impl Export {
    /// Draws the [floor](Self::floor) as SVG, whatever the format, and links no PNG or PDF writer.
    ///
    /// # Errors
    ///
    /// Returns the errors that [`check`](Self::check) has for SVG.
    pub fn preview<'a>(&self, subject: impl Into<Subject<'a>>) -> Result<Preview, Error> {
        let (subject, mut svg) = (subject.into(), self.clone());
        svg.format = Format::Svg;
        let poster = Poster::new(subject.size(), svg.measure(subject.size())?);
        let scene = subject.scene(svg.options.floor, svg.sight());
        Ok(Preview {
            svg: poster
                .draw(&scene, Palette::of(svg.options.style))
                .into_svg(),
            cell: poster.first_cell(),
            title: scene.title.unwrap_or_default().to_owned(),
            hook: scene.hook.to_owned(),
            floors: scene.size.floors,
            key: scene.terrain.rooms(),
        })
    }
}
