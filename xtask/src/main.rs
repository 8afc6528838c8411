//! Development tasks for Tumbledown.

fn main() {}
