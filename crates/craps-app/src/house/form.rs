//! The house rules as a form, which reads and writes table files.

use serde::{Deserialize, Serialize};
use tumbledown_craps::{SideBetRule, table::Rules};
use tumbledown_request::{Failure, Result};

use super::side_bet::SideBetForm;

/// Every rule of a table, to be shown and changed.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HouseForm {
    /// The limits and the odds, as on the sign at the table.
    sign: String,
    presets: Vec<&'static str>,
    fields: Vec<HouseRule>,
    side_bets: Vec<SideBetForm>,
    /// The side bets that can be added by name.
    well_known: Vec<SideBetForm>,
    /// The words for when a side bet is taken.
    times_taken: Vec<&'static str>,
}

/// One key of a table file.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HouseRule {
    key: String,
    label: String,
    value: String,
    /// The only values that it takes, if they are few.
    choices: Vec<String>,
    /// Whether it is `true` or `false`.
    is_switch: bool,
    is_payout: bool,
}

impl HouseForm {
    /// Fills in the form from `rules`.
    pub fn of(rules: &Rules) -> Self {
        let file = rules.to_toml();
        let file = file.split("[side_bets.").next().unwrap_or_default();
        let (general, payouts) = file.split_once("[pays]").unwrap_or((file, ""));
        Self {
            sign: rules.to_string(),
            presets: Rules::presets().collect(),
            side_bets: rules.side_bets().map(Into::into).collect(),
            well_known: SideBetRule::well_known().map(Into::into).collect(),
            times_taken: SideBetRule::times_taken().collect(),
            fields: fields(general, false)
                .chain(fields(payouts, true))
                .collect(),
        }
    }

    /// Returns a table file of the `edited` rules that differ from the standard ones, and of
    /// `side_bets`.
    pub fn write(edited: &[HouseRule], side_bets: &[SideBetForm]) -> Result<String> {
        let standard = Self::of(&Rules::standard()).fields;
        let is_changed = |rule: &HouseRule| !standard.contains(rule);
        // Left out, this rule would follow the one for buy bets and not the standard.
        let is_needed = |rule: &HouseRule| {
            let mut changed = edited.iter().filter(|other| is_changed(other));
            rule.key == "lay_commission_up_front"
                && changed.any(|other| other.key == "commission_up_front")
        };
        let section = |is_payout: bool| -> String {
            let rules = edited.iter().filter(|rule| rule.is_payout == is_payout);
            let rules = rules.filter(|rule| is_changed(rule) || is_needed(rule));
            rules.map(HouseRule::line).collect()
        };
        let mut file = format!("base = \"standard\"\n{}", section(false));
        if !section(true).is_empty() {
            file += &format!("\n[pays]\n{}", section(true));
        }
        file.extend(side_bets.iter().map(|bet| format!("\n{}", bet.to_toml())));
        // The user has seen no file, so a line number would mean nothing.
        Rules::from_toml("the form", &file).map_err(|mistake| {
            let failure = Failure::wrong(mistake.message());
            mistake.help().into_iter().fold(failure, Failure::with_hint)
        })?;
        Ok(file)
    }
}

impl HouseRule {
    fn line(&self) -> String {
        let value = match self.is_switch {
            true => (self.value == "true").into(),
            false => toml::Value::from(self.value.trim()),
        };
        toml::Table::from_iter([(self.key.clone(), value)]).to_string()
    }
}

fn fields(section: &str, is_payout: bool) -> impl Iterator<Item = HouseRule> {
    let entries = section.lines().filter_map(|line| line.split_once(" = "));
    entries.map(move |(key, value)| HouseRule {
        key: key.to_owned(),
        label: label(key),
        value: value.trim_matches('"').to_owned(),
        choices: choices(key).iter().map(ToString::to_string).collect(),
        is_switch: value.parse::<bool>().is_ok(),
        is_payout,
    })
}

fn label(key: &str) -> String {
    match key {
        "minimum" => "Minimum ($)",
        "proposition_minimum" => "Least on a proposition ($)",
        "maximum" => "Maximum ($)",
        "chip" => "Smallest chip ($)",
        "odds" => "Limit on odds",
        "crapless" => "Crapless: every total but 7 is a point",
        "commission_rounding" => "Commission is rounded",
        "commission_up_front" => "Buy bets pay commission win or lose",
        "lay_commission_up_front" => "Lay bets pay commission win or lose",
        "auto_buy" => "Buy the 4 and 10 automatically from ($)",
        "bar" => "Don't bets push on",
        "hardways_on_come_out" => "Hardways work on the come-out",
        _ => return key[..1].to_uppercase() + &key[1..].replace('_', " "),
    }
    .to_owned()
}

fn choices(key: &str) -> &'static [&'static str] {
    match key {
        "commission_rounding" => &["nearest", "down", "up"],
        "bar" => &["12", "2"],
        _ => &[],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_come_through_the_form_unchanged() {
        for file in [
            "",
            "auto_buy = 25\nside_bets = [\"hot hand\", \"muggsy's corner\"]",
            "base = \"bubble\"\nbar = 2\n[pays]\nfield_12 = \"3:1\"\nfield_3 = \"none\"",
            "commission_up_front = true\nlay_commission_up_front = false",
        ] {
            let rules = Rules::from_toml("given", file).unwrap();
            let form = HouseForm::of(&rules);
            let written = HouseForm::write(&form.fields, &form.side_bets).unwrap();
            assert_eq!(Rules::from_toml("written", &written).unwrap(), rules);
        }
    }

    #[test]
    fn a_field_cannot_add_a_rule_of_its_own() {
        let mut fields = HouseForm::of(&Rules::standard()).fields;
        fields[0].value = "10\"\nbar = \"2".into();
        let refusal = HouseForm::write(&fields, &[]).unwrap_err();
        assert!(refusal.message().starts_with("`minimum` must be an amount"));
    }
}
