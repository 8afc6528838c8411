//! An audit as a script and a person read it.

use std::io::Write;

use tumbledown_craps::{Total, audit::Hands};
use tumbledown_request::{
    Lines, Report, Result,
    columns::columns,
    object,
    wording::{Tone, grouped, paragraph},
    write_json,
};

use super::{counts, fairness::Fairness, findings};

impl Report for Fairness {
    fn json(&self, out: &mut dyn Write) -> Result {
        let Self { audit, log, .. } = self;
        let (mut tests, mut left_out) = (Vec::new(), Vec::new());
        for (test, p) in audit.tests() {
            match p {
                Ok(p) => tests.push(object! { name: test.key(), p }),
                Err(why) => left_out.push(object! { name: test.key(), reason: why.to_string() }),
            }
        }
        let total = |total: Total| {
            let (count, expected) = (audit.count(total), audit.expected(total));
            object! { total: total.get(), count, expected }
        };
        let hands = |hands: &Hands| {
            let (count, mean) = (hands.lengths().len(), hands.mean());
            object! { count, mean, longest: hands.longest(), p_longest: hands.p_longest() }
        };
        let (sevens_ratio, rolls) = (findings::SKILLED_RATIO, findings::rolls_needed());
        let json = object! {
            // A tally has none.
            log: log.as_ref().filter(|log| !log.rolls().is_empty()),
            rolls: audit.rolls(),
            verdict: audit.verdict().key(),
            sevens_ratio: audit.sevens_ratio(),
            // With no 7 the upper end is infinite, which JSON has as null.
            sevens_ratio_ci95: audit.sevens_ratio_ci95(),
            tests,
            left_out,
            threshold: audit.threshold(),
            totals: Vec::from_iter(Total::all().map(total)),
            faces: audit.faces(),
            hands: audit.hands().map(hands),
            to_detect: object! { sevens_ratio, rolls },
        };
        write_json(out, json)
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        let findings = self.findings();
        out.say(format!("{}\n", self.source))?;
        out.say_in(findings.tone, &findings.headline)?;
        out.say(format!("{}\n", paragraph(&findings.reason)))?;

        let total = |total: Total| {
            let (count, [least, most]) = (self.audit.count(total), self.audit.usual_counts(total));
            let expected = grouped(format!("{:.1}", self.audit.expected(total)));
            let usual = format!("{} to {}", grouped(least), grouped(most));
            let mark = match count {
                _ if count < least => "low",
                _ if count > most => "high",
                _ => "",
            };
            vec![
                total.to_string(),
                grouped(count),
                expected,
                usual,
                mark.into(),
            ]
        };
        let totals = Total::all().map(total);
        tell_table(out, &["Total", "Came", "Expected", "Usual"], totals, &[4])?;
        out.say(format!("{}\n", paragraph(counts::USUAL)))?;

        let tests = (findings.tests.into_iter())
            .map(|test| vec![test.name.into(), test.question.into(), test.p, test.answer]);
        tell_table(out, &["Test", "Question", "p"], tests, &[0, 1, 3])?;
        let mut notes = findings.notes.iter();
        notes.try_for_each(|note| out.say(format!("\n{}", paragraph(note))))
    }
}

fn tell_table(
    out: &mut dyn Lines,
    headings: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
    left: &[usize],
) -> Result {
    let headings = Vec::from_iter(headings.iter().map(ToString::to_string));
    let table = columns(&Vec::from_iter([headings].into_iter().chain(rows)), left);
    out.say_in(Tone::Heading, &table[0])?;
    out.say(table[1..].join("\n"))
}
