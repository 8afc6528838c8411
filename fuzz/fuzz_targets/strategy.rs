//! Any text is a strategy or a diagnostic, and a strategy never spends money that it does not have.
#![no_main]

use std::error::Error;

use tumbledown_craps::{
    session::{Limits, Plan},
    strategy::Strategy,
    table::{Money, Rules},
};
use tumbledown_dice::Seed;

fn play(text: &str) -> Result<(), Box<dyn Error>> {
    let strategy = Strategy::parse("fuzz", text)?;
    let limits = Limits::default().rolls(20);
    let plan = Plan::new(&strategy, &Rules::standard(), Money::dollars(500), limits)?;
    let mut replay = plan.replay(&Seed::from(1), 1);
    while replay.next().transpose()?.is_some() {
        assert!(replay.table().cash().cents() >= 0);
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Err(error) = play(text) {
        assert!(!error.to_string().is_empty());
    }
});
