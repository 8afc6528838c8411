//! A dungeon's algorithm, braid, shape and ends, as a save holds them.

use serde::{Deserialize, Serialize};
use tumbledown_dungeon::{Dungeon, Outline};
use tumbledown_request::{InMemory, Request, Result};

use crate::world::{Recipe, outline};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct StoredTexture {
    algorithm: String,
    braid: bool,
    farthest: bool,
    shape: Option<StoredShape>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
enum StoredShape {
    Named(String),
    /// The lines of an outline.
    Drawn(Vec<String>),
}

impl StoredTexture {
    /// Returns the texture of the `dungeon` that `recipe` made, unless it is the plain one.
    pub(super) fn of(recipe: &Recipe, dungeon: &Dungeon) -> Option<Self> {
        let drawn = || {
            let (rows, cols) = (dungeon.grid().rows(), dungeon.grid().cols());
            let outline = Outline::from_fn(rows, cols, |place| dungeon.location(place).is_some());
            let text = outline
                .map(|outline| outline.to_string())
                .unwrap_or_default();
            StoredShape::Drawn(text.lines().map(Into::into).collect())
        };
        let shape = recipe
            .shape
            .as_ref()
            .map(|name| match outline::named(name) {
                Some(&(name, _)) => StoredShape::Named(name.to_owned()),
                None => drawn(),
            });
        recipe.is_textured().then(|| Self {
            algorithm: recipe.algorithm.unwrap_or_default().name().to_owned(),
            braid: recipe.braid,
            farthest: recipe.farthest,
            shape,
        })
    }

    /// Gives `recipe` this texture, and `host` any outline that it then names.
    pub(super) fn apply(self, recipe: &mut Recipe, host: &mut InMemory) -> Result {
        (recipe.braid, recipe.farthest) = (self.braid, self.farthest);
        recipe.shape = self.shape.map(|shape| match shape {
            StoredShape::Named(name) => name.into(),
            StoredShape::Drawn(lines) => {
                *host = host.clone().with_file(OUTLINE, lines.join("\n"));
                OUTLINE.into()
            }
        });
        recipe.set("algorithm", &self.algorithm)
    }
}

/// What a save's own outline is called while its dungeon is made again.
pub(super) const OUTLINE: &str = "its outline";
