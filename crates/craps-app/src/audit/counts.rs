//! The counts of an audit beside those of fair dice, ready to draw.

use tumbledown_craps::{Total, audit::Hands};

use super::fairness::Fairness;
use crate::charts::{Count, CountPanel};

pub(super) const USUAL: &str = "Fair dice keep each count in its usual range 19 times in 20, so one outside it is no surprise.";

/// Hands are counted in runs of this many lengths, and all that are longer together.
const LENGTHS_A_BAR: u64 = 3;
const BARS: u64 = 8;

/// A come-out roll and a seven-out.
const SHORTEST_HAND: u64 = 2;

impl Fairness {
    pub(super) fn panels(&self) -> Vec<CountPanel> {
        let audit = &self.audit;
        let total = |total| {
            Count::new(total, audit.count(total), audit.expected(total))
                .usually(audit.usual_counts(total))
        };
        let totals = CountPanel {
            title: "How often each total came",
            caption: USUAL,
            counts: Total::all().map(total).collect(),
        };
        let faces = audit.faces().map(|faces| {
            let each = faces.iter().sum::<u64>() as f64 / 6.0;
            let face = |(face, count): (u8, _)| Count::new(face, count, each);
            CountPanel {
                title: "How often each face came",
                caption: "Both dice are counted together.",
                counts: (1..).zip(faces).map(face).collect(),
            }
        });
        let panels = [Some(totals), faces, audit.hands().map(hands)];
        panels.into_iter().flatten().collect()
    }
}

fn hands(hands: &Hands) -> CountPanel {
    let bar = |place: u64| {
        let least = SHORTEST_HAND + place * LENGTHS_A_BAR;
        let (label, end, longer) = match least + LENGTHS_A_BAR {
            end if place + 1 < BARS => (format!("{least}–{}", end - 1), end, Hands::p_lasting(end)),
            _ => (format!("{least}+"), u64::MAX, 0.0),
        };
        let lengths = hands.lengths();
        let within = lengths.iter().filter(|it| (least..end).contains(it));
        let expected = (Hands::p_lasting(least) - longer) * lengths.len() as f64;
        Count::new(label, within.count() as u64, expected)
    };
    CountPanel {
        title: "How many rolls each hand lasted",
        caption: "A hand runs from a shooter's first roll to the seven-out.",
        counts: (0..BARS).map(bar).collect(),
    }
}
