//! The final nets as bars in a terminal.

use tumbledown_request::columns::columns;

use super::{
    histogram::{Bars, NetRange, signed},
    system::ChartedSystem,
};
use crate::chance;

const MOST_BARS: usize = 16;
const LONGEST_BAR: f64 = 44.0;

impl ChartedSystem {
    /// Returns a line for each range of nets that sessions end in.
    pub(crate) fn bars_in_text(&self) -> Vec<String> {
        let mut bars = Vec::new();
        if self.nets.len() <= MOST_BARS {
            bars.extend(self.nets.iter().map(|&(cents, p)| (signed(cents), p)));
        } else {
            let span = NetRange::of(std::slice::from_ref(self));
            let all = Bars::new(&self.nets, span, span.width_of(MOST_BARS));
            bars.push((format!("under {}", signed(span.low)), all.below));
            bars.extend(all.bars.iter().map(|bar| (bar.range(), bar.chance)));
            bars.push((format!("over {}", signed(span.high)), all.above));
            bars.retain(|(_, share)| *share > 0.0);
        }
        let tallest = bars.iter().map(|(_, share)| *share).fold(0.0, f64::max);
        let row = |(label, share): (String, f64)| {
            let bar = bar(share / tallest);
            vec![format!("  {label}"), chance::in_full(share), bar]
        };
        columns(&Vec::from_iter(bars.into_iter().map(row)), &[2])
    }
}

fn bar(share: f64) -> String {
    let eighths = (share * LONGEST_BAR * 8.0).round() as usize;
    "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8]
}
