//! Tiled: one map, in its XML and its JSON form.

pub(crate) mod map;
pub(crate) mod tmj;
pub(crate) mod tmx;
