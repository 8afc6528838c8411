//! Dungeons as printable maps, Tiled levels, virtual tabletop scenes and graphs.
