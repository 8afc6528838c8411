//! An audit as the terminal shows it.

use std::io::Write;

use tumbledown_craps::Total;
use tumbledown_request::{
    Lines, Report, Result,
    columns::columns,
    wording::{Tone, grouped, paragraph},
    write_json,
};

use super::{counts, fairness::Fairness, json};

impl Report for Fairness {
    fn json(&self, out: &mut dyn Write) -> Result {
        write_json(out, json::AuditReport::of(self))
    }

    fn tell(&self, out: &mut dyn Lines) -> Result {
        let findings = self.findings();
        out.say(format!("{}\n", self.source))?;
        out.say_in(findings.tone, &findings.headline)?;
        out.say(format!("{}\n", paragraph(&findings.reason)))?;

        let total = |total: Total| {
            let (count, [least, most]) = (self.audit.count(total), self.audit.usual_counts(total));
            vec![
                total.to_string(),
                grouped(count),
                grouped(format!("{:.1}", self.audit.expected(total))),
                format!("{} to {}", grouped(least), grouped(most)),
                if count < least {
                    "low"
                } else if count > most {
                    "high"
                } else {
                    ""
                }
                .to_owned(),
            ]
        };
        let totals = Total::all().map(total);
        tell_table(out, &["Total", "Came", "Expected", "Usual"], totals, &[4])?;
        out.say(format!("{}\n", paragraph(counts::USUAL)))?;

        let tests = (findings.tests.into_iter()).map(|test| {
            vec![
                test.name.to_owned(),
                test.question.to_owned(),
                test.p,
                test.answer,
            ]
        });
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
