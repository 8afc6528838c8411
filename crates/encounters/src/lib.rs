#![doc = include_str!("../README.md")]
// The licence's statement is quoted word for word, with its addresses bare.
#![allow(rustdoc::bare_urls)]

mod creature;
mod encounter;
mod magic;
mod party;

pub use creature::Creature;
pub use encounter::{Band, Encounter, Leading, Muster};
pub use party::{ParsePartyError, Party, Threat};

/// The statement that the licence asks for wherever the figures are used.
pub const ATTRIBUTION: &str = "This work includes material from the System Reference Document 5.2.1 \
    (\"SRD 5.2.1\") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD \
    5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at \
    https://creativecommons.org/licenses/by/4.0/legalcode.";
