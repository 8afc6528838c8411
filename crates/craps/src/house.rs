//! Where a table's rules come from: presets and table files.
//!
//! A side bet is written in the strategy language, which in turn needs a table. So this stands above
//! both.

mod entry;
mod file;
mod side_bet_rule;
mod side_bets;
mod usual;

pub use side_bet_rule::SideBetRule;

use crate::{
    Diagnostic,
    diagnostic::NamedText,
    table::{BetKind, HouseRules, Rules},
};

impl Rules {
    /// Returns the names that [`Rules::preset`] knows.
    pub fn presets() -> impl Iterator<Item = &'static str> {
        HouseRules::PRESETS.into_iter()
    }

    /// Returns the default table: $5 to $5,000 in $1 chips, with 3-4-5x odds.
    pub fn standard() -> Self {
        Self::with_usual_side_bets(HouseRules::standard())
    }

    /// Returns the preset called `name`, in any letter case, if there is one.
    pub fn preset(name: &str) -> Option<Self> {
        HouseRules::preset(name).map(Self::with_usual_side_bets)
    }

    /// Reads a table file, which changes some rules and inherits the rest. Mistakes cite `name`.
    ///
    /// # Errors
    ///
    /// Fails on text that is not TOML, an unknown key, a value that no table could have, or a side
    /// bet whose rule has a mistake, might never settle or is over a limit.
    pub fn from_toml(name: &str, text: &str) -> Result<Self, Diagnostic> {
        let source = NamedText::new(name, text)?;
        let settings = file::read(source.text()).map_err(|mistake| source.explain(mistake))?;
        Ok(Self::with_usual_side_bets(settings))
    }

    /// Writes a table file that states every rule, and so inherits nothing.
    pub fn to_toml(&self) -> String {
        let sections = self.side_bets().map(|bet| format!("\n{}", bet.to_toml()));
        file::write(self.settings()) + &String::from_iter(sections)
    }

    /// Returns the side bets that the table file added to the usual ones.
    pub fn side_bets(&self) -> impl Iterator<Item = SideBetRule> {
        let sides = self.settings().side_bets.iter();
        let own = sides.filter(|side| side.bet.kind() == BetKind::Own);
        own.map(|side| SideBetRule::of(side))
    }

    fn with_usual_side_bets(mut settings: HouseRules) -> Self {
        let usual = usual::side_bets(&settings);
        settings.side_bets.splice(..0, usual);
        Self::prepare(settings)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::standard()
    }
}
