//! What must be known before a system's figures are read: the bets that did not go as written.

use serde::Serialize;
use tumbledown_craps::analysis::{RemarkKind, StrategyRemark, Summary};
use tumbledown_request::{
    Line, Lines, Result,
    text::{fit, safe},
    wording::{Tone, grouped, listed},
};

use crate::{
    idle,
    opening::{self, OpeningBet},
    system::System,
};

/// Up to this many systems have their remarks told one by one. More share theirs.
const FEW: usize = 4;

/// Returns a line for each remark, the gravest first.
pub(crate) fn lines<'a>(
    results: impl ExactSizeIterator<Item = (&'a System, &'a Summary)>,
) -> Vec<Line> {
    let is_few = results.len() <= FEW;
    let mut said: Vec<(Line, Vec<String>)> = Vec::new();
    for (system, summary) in results {
        let label = safe(&system.label).into_owned();
        for line in of_one(system, summary, is_few) {
            match said.iter_mut().find(|(known, _)| *known == line) {
                Some((_, labels)) => labels.push(label.clone()),
                None => said.push((line, vec![label.clone()])),
            }
        }
    }
    said.sort_by_key(|(line, _)| line.tone != Tone::Bad);
    let labelled = |(Line { tone, text }, mut labels): (Line, Vec<String>)| {
        if labels.len() > FEW {
            let more = labels.drain(FEW - 1..).count();
            labels.push(format!("{} more", grouped(more)));
        }
        let text = match labels.len() {
            1 => text,
            _ => text.replacen(idle::NEVER, " never make a bet: ", 1),
        };
        Line::from((tone, listed(&labels, "and") + &text))
    };
    said.into_iter().map(labelled).collect()
}

/// Says the `terms` of a report, with the grave `remarks` above them and the others below.
pub(crate) fn tell_with_terms(remarks: &[Line], terms: &str, out: &mut dyn Lines) -> Result {
    let (grave, others) = remarks.split_at(remarks.partition_point(|it| it.tone == Tone::Bad));
    (grave.iter()).try_for_each(|line| out.say_in(line.tone, &line.text))?;
    out.say(terms)?;
    (others.iter()).try_for_each(|line| out.say(&line.text))
}

/// Returns why a system never makes a bet, if it never does.
fn never_bets(system: &System, summary: &Summary) -> Option<String> {
    (!summary.bets()).then(|| idle::reason(&system.plan))
}

/// Returns what follows the system's name in each of its lines.
fn of_one(system: &System, summary: &Summary, says_how_often: bool) -> Vec<Line> {
    let never = never_bets(system, summary)
        .map(|why| Line::from((Tone::Bad, format!("{}{why}", idle::NEVER))));
    let what = |remark: &StrategyRemark| {
        let often = match remark.times_a_session() {
            times if times == 0.0 || !says_how_often => String::new(),
            ..1e-6 => ", less than once in a million sessions".into(),
            times @ ..0.5 => format!(", once in {} sessions", grouped((1.0 / times).round())),
            times => format!(", {} times a session", grouped(format!("{times:.1}"))),
        };
        format!("{}{often}", remark.kind().words())
    };
    let statement = |remarks: &[StrategyRemark]| {
        let (first, all) = (&remarks[0], Vec::from_iter(remarks.iter().map(what)));
        let is_always_refused = first.kind() == RemarkKind::NeverMade && remarks.len() > 1;
        let (line, written) = (first.line(), fit(first.statement(), 40));
        Line {
            tone: if is_always_refused {
                Tone::Bad
            } else {
                Tone::Plain
            },
            text: format!(", line {line}, `{written}`: {}", all.join("; ")),
        }
    };
    let alike = |a: &StrategyRemark, b: &StrategyRemark| {
        (a.line(), a.statement()) == (b.line(), b.statement())
    };
    never
        .into_iter()
        .chain(summary.remarks().chunk_by(alike).map(statement))
        .collect()
}

/// The keys of a result that hold its opening bets and its remarks.
#[derive(Serialize)]
pub(crate) struct RemarkKeys<'a> {
    opening_bets: Vec<OpeningBet>,
    never_bets: Option<String>,
    remarks: Vec<RemarkJson<'a>>,
}

#[derive(Serialize)]
struct RemarkJson<'a> {
    line: usize,
    statement: &'a str,
    kind: &'static str,
    times_a_session: f64,
}

impl<'a> RemarkKeys<'a> {
    pub(crate) fn new(system: &System, summary: &'a Summary) -> Self {
        let json = |remark: &'a StrategyRemark| RemarkJson {
            line: remark.line(),
            statement: remark.statement(),
            kind: remark.kind().key(),
            times_a_session: remark.times_a_session(),
        };
        Self {
            opening_bets: opening::bets(&system.plan),
            never_bets: never_bets(system, summary),
            remarks: summary.remarks().iter().map(json).collect(),
        }
    }
}
