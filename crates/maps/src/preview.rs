//! One floor as a picture with its key, for a screen to show.

use serde::Serialize;

use tumbledown_plans::{Discoveries, Plan};

use crate::{
    art::palette::Palette,
    error::Error,
    export::Export,
    format::Format,
    keyed::{KeyNote, KeyedRoom},
    layout::poster::Poster,
    plan,
    scene::Brush,
    subject::Subject,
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
    /// The figures of the creatures on any floor.
    pub creatures: Vec<KeyNote>,
    /// The statement that must be shown with the key of a plan that was stocked for a party.
    pub credit: Option<&'static str>,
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
        let cell_size = svg.measure(subject.size())?;
        let scene = subject.scene(svg.options.floor, svg.sight());
        let poster = Poster::new(scene.size, cell_size);
        Ok(Preview {
            svg: poster
                .draw(&scene, Palette::of(svg.options.style))
                .into_svg(),
            cell: poster.first_cell(),
            title: scene.title.unwrap_or_default().to_owned(),
            hook: scene.hook.to_owned(),
            floors: scene.size.floors,
            key: scene.terrain.rooms(),
            creatures: scene.creatures,
            credit: scene.credit,
        })
    }

    /// Draws as SVG only what has been `revealed` of the [floor](Self::floor), with no word or number,
    /// in a frame that tells nothing of the rest. Until a room is revealed there is no picture.
    ///
    /// # Errors
    ///
    /// Returns the errors of [`check`](Self::check).
    pub fn reveal(&self, plan: &Plan, revealed: &Discoveries) -> Result<Option<String>, Error> {
        self.check(plan)?;
        let brush = Brush {
            palette: Palette::of(self.options.style),
            cell_size: 48.0,
            rim: 0.0,
            numbers_caves: false,
        };
        Ok(
            plan::rooms::revealed(plan, self.options.floor, revealed, brush)
                .map(|picture| picture.into_svg()),
        )
    }
}
