//! Picking, building and writing a strategy.

use serde::Deserialize;
use ts_rs::TS;
use tumbledown_craps::table::Rules;
use tumbledown_craps_app::{
    casino::{Gesture, Rack},
    editor::{Inspection, Sketch, SketchView},
    strategies,
};
use tumbledown_request::Result;

use crate::{
    calls::{Calls, HAS_PAGES},
    query::Query,
};

#[derive(Deserialize, TS)]
struct InspectionOrder {
    house: Query,
    text: String,
}

#[derive(Deserialize, TS)]
struct SketchOrder {
    house: Query,
    /// Nothing, for a bare felt.
    sketch: Option<Sketch>,
    /// Which chip of the rack is in hand, unless it is the usual one.
    held: Option<usize>,
    /// What is done, and at which bet.
    touch: Option<(String, Gesture)>,
}

pub(crate) fn calls(calls: &mut impl Calls) {
    calls.add("strategy.built_ins", |(): ()| Ok(strategies::systems()));
    calls.add("strategy.inspect", inspect);
    if HAS_PAGES {
        calls.add("builder.sketch", sketch);
    }
}

fn inspect(order: InspectionOrder) -> Result<Inspection> {
    // A mistake in the rules is told beside the answer, and is no reason to stop colouring.
    let rules = order.house.rules().unwrap_or_else(|_| Rules::standard());
    Ok(Inspection::of(&order.text, &rules))
}

fn sketch(order: SketchOrder) -> Result<SketchView> {
    let (rules, mut sketch) = (order.house.rules()?, order.sketch.unwrap_or_default());
    sketch.move_to(&rules);
    let mut rack = Rack::new(&rules);
    rack.hold(order.held.unwrap_or(rack.held()));
    if let Some((bet, gesture)) = order.touch {
        sketch.touch(&rules, &rack, &bet, gesture)?;
    }
    sketch.view(&rules, &rack)
}
