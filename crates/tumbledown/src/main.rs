//! The `tumbledown` program.

fn main() {}
