//! Table files: house rules in TOML.

use toml::{
    Value,
    de::{DeTable, DeValue},
};
use tumbledown_notation::{Decimal, NumberError, Unit};

use super::{
    entry::{Setting, entries, line},
    side_bets,
};
use crate::{
    Variant,
    diagnostic::{Mistake, Span},
    table::{BetKind, HouseRules, Money, OddsLimit, PayTable, Ratio, WHOLE},
};

const KEYS: [&str; 16] = [
    "base",
    "minimum",
    "proposition_minimum",
    "maximum",
    "chip",
    "odds",
    "crapless",
    "commission",
    "commission_rounding",
    "commission_up_front",
    "lay_commission_up_front",
    "bar",
    "hardways_on_come_out",
    "auto_buy",
    "pays",
    "side_bets",
];

pub(super) fn write(settings: &HouseRules) -> String {
    let dollars = |money: Money| match money.cents() % 100 {
        0 => Value::from(money.cents() / 100),
        _ => Value::from(money.to_f64()),
    };
    let commission = format!("{:#}%", Money::from_cents(settings.commission));
    // These are in the order of `KEYS`.
    let rules: [Value; 13] = [
        dollars(settings.minimum),
        dollars(settings.proposition_minimum),
        dollars(settings.maximum),
        dollars(settings.chip),
        settings.odds.to_string().into(),
        (settings.variant == Variant::Crapless).into(),
        commission.into(),
        settings.commission_rounding.to_string().into(),
        settings.commission_up_front.into(),
        settings.lay_commission_up_front.into(),
        settings.bar.into(),
        settings.hardways_on_come_out.into(),
        settings.auto_buy.map_or("none".into(), dollars),
    ];
    let mut text = String::from_iter(
        KEYS[1..]
            .iter()
            .zip(rules)
            .map(|(key, rule)| line(key, rule)),
    );
    text += "\n[pays]\n";
    for (key, kind, number) in PayTable::keys() {
        let ratio = settings.pays.on(kind, number);
        text += &line(
            &key,
            ratio.map_or("none".into(), |it| it.to_string().into()),
        );
    }
    text
}

/// Returns `text` with stand-ins for what people type and TOML does not allow. Each keeps its length
/// in bytes, so that a place in the one is the same place in the other.
fn as_toml(text: &str) -> String {
    // Word processors curl quotes and harden spaces.
    let curled = ["“““", "“””", "”””"].into_iter();
    let plain = curled.fold(text.to_owned(), |text, three| {
        text.replace(&format!(" {three}"), "       \"\"\"")
            .replace(three, "\"\"\"      ")
    });
    let plain = (plain.replace('“', "  \""))
        .replace('”', "\"  ")
        .replace('\u{a0}', "  ");
    let mend = |line: &str| {
        let rule = line.split('#').next()?.trim_end();
        let value = rule.split_once('=')?.1.trim_start();
        let (key, rest) = (rule.strip_suffix(value)?, &line[rule.len()..]);
        // A number such as `$5,000` is read later, from the text as it was typed.
        let is_number = !matches!(Decimal::parse(value), Err(NumberError::NotANumber));
        is_number.then(|| [key, &"1".repeat(value.len()), rest].concat())
    };
    let lines = plain.split_inclusive('\n');
    // A number in the rule of a side bet is none of TOML's business.
    let mut in_rule = false;
    String::from_iter(lines.map(|line| {
        let mended = mend(line).filter(|_| !in_rule);
        let code = line.split('#').next().filter(|_| !in_rule).unwrap_or(line);
        in_rule ^= (code.matches("\"\"\"").count() + code.matches("'''").count()) % 2 == 1;
        mended.unwrap_or_else(|| line.to_owned())
    }))
}

pub(super) fn read(text: &str) -> Result<HouseRules, Mistake> {
    let toml = as_toml(text);
    let table = DeTable::parse(&toml).map_err(|error| {
        Span::from(error.span().unwrap_or_default())
            .mistake(error.message())
            .help("write a rule a line, with text in quotes: `minimum = 10`, `odds = \"2x\"`")
    })?;
    let entries = entries(table.get_ref(), text)?;
    let entry = |key: &str| entries.iter().find(|entry| entry.key == key);
    let mut settings = match entry("base") {
        Some(base) => base.parse("standard, crapless or bubble", HouseRules::preset)?,
        None => HouseRules::standard(),
    };
    for entry in &entries {
        entry.apply(&mut settings)?;
    }
    if entry("lay_commission_up_front").is_none() {
        settings.lay_commission_up_front = settings.commission_up_front;
    }

    if !settings.leaves_a_stake() {
        let least = settings.highest_minimum();
        let culprit = ["maximum", "minimum", "proposition_minimum", "chip"]
            .into_iter()
            .find_map(entry);
        let (maximum, chip) = (settings.maximum, settings.chip);
        return Err(culprit
            .map_or(Span::default(), |entry| entry.value.span().into())
            .mistake(format!(
                "no stake in {chip} chips lies between the minimum of {least} and the maximum of {maximum}"
            ))
            .help("raise `maximum`, or lower the minimum or `chip`"));
    }
    if let Some(section) = entry("side_bets") {
        settings.side_bets = side_bets::read(section, &settings)?;
    }
    Ok(settings)
}

impl Setting<'_> {
    fn apply(&self, settings: &mut HouseRules) -> Result<(), Mistake> {
        let flag = || self.parse("true or false", |text| text.parse::<bool>().ok());
        match self.key.as_str() {
            "base" | "side_bets" => {}
            "minimum" => settings.minimum = self.money()?,
            "proposition_minimum" => settings.proposition_minimum = self.money()?,
            "maximum" => settings.maximum = self.money()?,
            "chip" => settings.chip = self.money()?,
            "odds" => {
                let most = OddsLimit::LARGEST;
                let expected = format!("a limit such as \"2x\" or \"3-4-5x\", up to {most}x");
                settings.odds = self.parse(&expected, OddsLimit::parse)?;
            }
            "crapless" if flag()? => settings.variant = Variant::Crapless,
            "crapless" => settings.variant = Variant::Classic,
            "commission" => {
                settings.commission = self.parse("a percentage such as \"5%\"", |text| {
                    let rate = Decimal::parse(text).ok()?;
                    let hundredths = i64::try_from(rate.scaled(2)?).ok()?;
                    let is_share = rate.unit() == Unit::Percent || hundredths == 0;
                    (is_share && (0..=WHOLE).contains(&hundredths)).then_some(hundredths)
                })?;
            }
            "commission_up_front" => settings.commission_up_front = flag()?,
            "lay_commission_up_front" => settings.lay_commission_up_front = flag()?,
            "commission_rounding" => {
                settings.commission_rounding =
                    self.parse("\"nearest\", \"down\" or \"up\"", |text| text.parse().ok())?;
            }
            "bar" => {
                settings.bar = self.parse("12 or 2", |text| {
                    text.parse().ok().filter(|bar| matches!(bar, 2 | 12))
                })?;
            }
            "hardways_on_come_out" => settings.hardways_on_come_out = flag()?,
            "auto_buy" if matches!(&*self.text().to_lowercase(), "none" | "false") => {
                settings.auto_buy = None
            }
            "auto_buy" => settings.auto_buy = Some(self.money()?),
            "pays" => self.apply_pays(&mut settings.pays)?,
            key if PayTable::keys().any(|(payout, ..)| payout == key) => {
                return Err(self.unknown().help("payouts go below a line `[pays]`"));
            }
            key => {
                let known = format!("the rules are {}", KEYS.join(", "));
                return Err(self.unknown().suggest(key, KEYS, &known));
            }
        }
        Ok(())
    }

    fn apply_pays(&self, pays: &mut PayTable) -> Result<(), Mistake> {
        let DeValue::Table(table) = self.value.get_ref() else {
            return Err(self.expected("a section `[pays]` with a payout a line"));
        };
        for entry in entries(table, self.file)? {
            let Some((_, kind, number)) = PayTable::keys().find(|it| it.0 == entry.key) else {
                if KEYS.contains(&entry.key.as_str()) {
                    return Err(entry.unknown().help("move it above the line `[pays]`"));
                }
                let keys = PayTable::keys().map(|(key, ..)| key);
                let otherwise = "payouts have names such as place_6, field_12 and any_seven";
                return Err(entry.unknown().suggest(&entry.key, keys, otherwise));
            };
            let most = Ratio::LARGEST_TERM;
            let expected = format!("a payout such as \"7:6\", in whole numbers up to {most}");
            let ratio = entry.parse(&expected, |text| match text {
                "none" if matches!(kind, BetKind::Field | BetKind::Fire) => Some(None),
                _ => ratio(text).map(Some),
            })?;
            pays.set(kind, number, ratio);
        }
        Ok(())
    }
}

/// Reads `7:6`, `7 to 6`, `31 for 1` (which counts the stake) or `30` (to 1).
fn ratio(text: &str) -> Option<Ratio> {
    let term = |text: &str| {
        let term = Decimal::parse(text)
            .ok()
            .filter(|term| term.unit() == Unit::None);
        u16::try_from(term?.scaled(0)?).ok().map(i64::from)
    };
    let ratio = if let Some((back, stake)) = text.split_once("for") {
        Ratio::new(term(back)? - term(stake)?, term(stake)?)
    } else {
        let terms = text.split_once(':').or(text.split_once("to"));
        let (win, stake) = terms.unwrap_or((text, "1"));
        Ratio::new(term(win)?, term(stake)?)
    };
    let allowed = 1..=Ratio::LARGEST_TERM;
    (allowed.contains(&ratio.win) && allowed.contains(&ratio.stake)).then(|| ratio.reduced())
}
