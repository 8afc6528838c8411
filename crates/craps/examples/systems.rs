//! Shows that progressions on the pass line change the shape of the results, and never the edge.
#![allow(clippy::print_stdout, reason = "an example shows its results")]

use std::{error::Error, ops::ControlFlow};

use tumbledown_craps::{
    analysis::Analysis,
    session::{Limits, Plan},
    strategy::{BuiltIn, Strategy},
    table::{Money, Rules},
};

fn main() -> Result<(), Box<dyn Error>> {
    let names = ["pass-line", "martingale", "paroli", "dalembert"];
    let mut plans = Vec::new();
    for known in names.into_iter().filter_map(BuiltIn::named) {
        let strategy = Strategy::parse(known.name(), known.text())?;
        plans.push(Plan::new(
            &strategy,
            &Rules::standard(),
            Money::dollars(300),
            Limits::default(),
        )?);
    }
    let report = Analysis::new(plans).run(&1.into(), |_, _| ControlFlow::Continue(()))?;
    for (name, summary) in names.into_iter().zip(report.summaries()) {
        println!(
            "{name:<12} ahead {:5.2}%  out of money {:5.2}%  edge {:.3}%",
            100.0 * summary.p_ahead(),
            100.0 * summary.p_ran_out(),
            100.0 * summary.edge().unwrap_or_default(),
        );
    }
    Ok(())
}
