//! One writer for each format. All but JSON's, which saves the subject itself, know only the scene.

pub(crate) mod dot;
pub(crate) mod foundry;
pub(crate) mod image;
pub(crate) mod json;
pub(crate) mod markdown;
pub(crate) mod pdf;
pub(crate) mod squares;
pub(crate) mod tiled;
pub(crate) mod vtt;
