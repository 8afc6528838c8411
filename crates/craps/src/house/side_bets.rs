//! The side bets of a table file.

use std::sync::Arc;

use toml::de::DeValue;

use super::{
    entry::{Setting, entries},
    side_bet_rule::{SideBetRule, TAKEN},
};
use crate::{
    diagnostic::{Mistake, Span},
    strategy,
    table::{Bet, HouseRules, OWN_SPOTS, SideBet, Taken},
};

const KEYS: [&str; 3] = ["taken", "rule", "pays"];

/// A side bet's name and its keys. One that is only switched on has none.
struct Section<'a> {
    name: String,
    span: Span,
    keys: Vec<Setting<'a>>,
}

/// Reads a list of names, or a section for each bet, and explores the rules.
pub(super) fn read(all: &Setting, settings: &HouseRules) -> Result<Vec<Arc<SideBet>>, Mistake> {
    let (mut spellings, mut side_bets) = (Vec::new(), Vec::new());
    for (place, section) in sections(all)?.iter().enumerate() {
        let Section { name, span, .. } = section;
        if place == OWN_SPOTS {
            let limit = format!("this is over the limit of {OWN_SPOTS} side bets at a table");
            return Err(span.mistake(limit));
        }
        let spelling = strategy::spelling_of_side_bet(name).map_err(|it| it.moved(|_| *span))?;
        if spellings.contains(&spelling) {
            return Err(span.mistake(format!("`{name}` is defined twice")));
        }
        let bet = section.define(Bet::own(place, name), &spelling, settings)?;
        side_bets.push(Arc::new(bet));
        spellings.push(spelling);
    }
    Ok(side_bets)
}

fn sections<'a>(all: &Setting<'a>) -> Result<Vec<Section<'a>>, Mistake> {
    let section = |name: &str, span: Span, keys| Section {
        name: Vec::from_iter(name.split_whitespace())
            .join(" ")
            .to_lowercase(),
        span,
        keys,
    };
    let expected =
        || all.expected("a list of names, or sections such as `[side_bets.\"low dice\"]`");
    let mut sections = Vec::new();
    match all.value.get_ref() {
        DeValue::Array(names) => {
            for name in names {
                let text = name.get_ref().as_str().ok_or_else(expected)?;
                sections.push(section(text, name.span().into(), Vec::new()));
            }
        }
        DeValue::Table(bets) => {
            for (name, keys) in bets {
                let keys = match keys.get_ref() {
                    DeValue::Table(keys) => entries(keys, all.file)?,
                    DeValue::Boolean(true) => Vec::new(),
                    DeValue::Boolean(false) => continue,
                    _ => {
                        let mistake =
                            Span::from(name.span()).mistake("this belongs to no side bet");
                        return Err(
                            mistake.help("begin each with its name: `[side_bets.\"low dice\"]`")
                        );
                    }
                };
                sections.push(section(name.get_ref(), name.span().into(), keys));
            }
        }
        _ => return Err(expected()),
    }
    sections.sort_by_key(|section| section.span.start);
    Ok(sections)
}

impl Section<'_> {
    fn key(&self, key: &str) -> Option<&Setting<'_>> {
        self.keys.iter().find(|known| known.key == key)
    }

    fn define(
        &self,
        bet: Bet,
        spelling: &[String],
        settings: &HouseRules,
    ) -> Result<SideBet, Mistake> {
        if let Some(stray) = self.keys.iter().find(|it| !KEYS.contains(&&*it.key)) {
            let otherwise =
                "a side bet has `taken`, `rule` and `pays`; the table's own rules go above it";
            return Err(stray.unknown().suggest(&stray.key, KEYS, otherwise));
        }
        let well_known = SideBetRule::well_known()
            .find(|it| strategy::spelling_of_side_bet(&it.name).is_ok_and(|it| it == spelling));
        let mut rule = match (self.key("rule"), &well_known) {
            (Some(rule), _) => (rule.value.get_ref().as_str())
                .ok_or_else(|| rule.expected("text in quotes"))?
                .to_owned(),
            (None, Some(known)) => known.rule.clone(),
            (None, None) => return Err(self.has_no_rule()),
        };
        if let Some(pays) = self.key("pays") {
            rule = with_pays(&rule, pays)?;
        }
        let expected = "\"always\", \"come-out\", \"new shooter\" or \"after a seven\"";
        let taken = match self.key("taken") {
            Some(given) => given.parse(expected, taken)?,
            None => well_known.and_then(|it| taken(&it.taken)).ok_or_else(|| {
                let mistake = self
                    .span
                    .mistake("this side bet does not say when it is taken");
                mistake.help(format!("add `taken = ` and {expected}"))
            })?,
        };
        let solved = strategy::explore(&rule, taken, settings.variant, settings.maximum);
        let solved = solved.map_err(|mistake| self.placed(mistake, &rule))?;
        Ok(SideBet {
            bet,
            taken,
            rule,
            variant: settings.variant,
            pay_table: None,
            needs_both_dice: solved.machine.needs_both_dice(),
            solved: solved.into(),
            solve: |_| unreachable!("it is solved already"),
        })
    }

    fn has_no_rule(&self) -> Mistake {
        let names = Vec::from_iter(SideBetRule::well_known().map(|it| it.name));
        let otherwise = format!("give it a `rule`, or name one of {}", names.join(", "));
        let message = format!("`{}` is no well-known side bet, and has no rule", self.name);
        (self.span.mistake(message)).suggest(&self.name, names, &otherwise)
    }

    /// Moves a mistake in `rule` to where that stands in the file.
    fn placed(&self, mistake: Mistake, rule: &str) -> Mistake {
        let Some(setting) = self.key("rule") else {
            let span = self.key("pays").map(|pays| pays.value.span().into());
            return mistake.moved(|_| span.unwrap_or(self.span));
        };
        let whole = setting.value.span();
        mistake.moved(|span| {
            // Escapes and `pays` make the text differ from the file, so look for just the line.
            let start = rule.floor_char_boundary(span.start as usize);
            let first = rule[..start].rfind('\n').map_or(0, |end| end + 1);
            let line = rule[first..].split('\n').next().unwrap_or_default();
            let earlier = rule[..first].matches(line).count();
            let found = setting.file[whole.clone()].match_indices(line).nth(earlier);
            match found.filter(|_| span != Span::default()) {
                Some((at, _)) => {
                    let start = whole.start + at + start - first;
                    (start..start + (span.end - span.start) as usize).into()
                }
                None => setting.key_span,
            }
        })
    }
}

fn taken(words: &str) -> Option<Taken> {
    let plain = |words: &str| words.replace([' ', '-', '_'], "").replace('7', "seven");
    let found = TAKEN.into_iter().find(|it| plain(it.0) == plain(words));
    found.map(|(_, taken)| taken)
}

/// Returns `rule` with the items of its `list pays` replaced.
fn with_pays(rule: &str, pays: &Setting) -> Result<String, Mistake> {
    let is_pays = |line: &&str| {
        let declared = line.split('=').next().unwrap_or_default();
        declared.split_whitespace().eq(["list", "pays"])
    };
    let line = rule.lines().find(is_pays).ok_or_else(|| {
        let mistake = pays
            .key_span
            .mistake("this rule has no `list pays` to change");
        mistake.help("change its `pay` lines instead")
    })?;
    let usual = line.split(['=', '#']).nth(1).unwrap_or_default().trim();
    let expected = || pays.expected(&format!("as many payouts to 1 as in [{usual}]"));
    let items = pays.value.get_ref().as_array().ok_or_else(expected)?;
    let items = items.iter().map(|item| {
        let is_number = matches!(item.get_ref(), DeValue::Integer(_) | DeValue::Float(_));
        pays.file.get(item.span()).filter(|_| is_number)
    });
    let items: Vec<&str> = items.collect::<Option<_>>().ok_or_else(expected)?;
    if items.len() != usual.split(',').count() {
        return Err(expected());
    }
    Ok(rule.replacen(line, &format!("list pays = {}", items.join(", ")), 1))
}
