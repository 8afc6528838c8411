//! Seeded dungeons of caves and tunnels, and the adventure played in them.
