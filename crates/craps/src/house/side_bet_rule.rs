//! A side bet as a table file states it, and those that come with the crate.

use super::entry::line;
use crate::table::{SideBet, Taken};

/// The words for when a side bet is taken.
pub(super) const TAKEN: [(&str, Taken); 4] = [
    ("always", Taken::Always),
    ("come-out", Taken::PointOff),
    ("new shooter", Taken::NewShooter),
    ("after a seven", Taken::AfterSeven),
];

macro_rules! well_known {
    ($(($name:literal, $taken:literal, $file:literal)),* $(,)?) => {
        [$(($name, $taken, include_str!(concat!("../../side-bets/", $file, ".craps")))),*]
    };
}

const WELL_KNOWN: [(&str, &str, &str); 8] = well_known![
    ("ride the line", "new shooter", "ride-the-line"),
    ("sharpshooter", "new shooter", "sharpshooter"),
    ("replay", "new shooter", "replay"),
    ("hot hand", "after a seven", "hot-hand"),
    ("muggsy's corner", "come-out", "muggsys-corner"),
    ("four rolls no seven", "always", "four-rolls-no-seven"),
    ("low dice", "always", "low-dice"),
    ("high dice", "always", "high-dice"),
];

/// A side bet in words, which nothing has checked.
///
/// ```
/// use tumbledown_craps::{SideBetRule, table::Rules};
///
/// let doubles = SideBetRule {
///     name: "doubles".into(),
///     taken: "always".into(),
///     rule: "if low_die == high_die: pay 4\nlose".into(),
/// };
/// let rules = Rules::from_toml("mine", &doubles.to_toml())?;
/// let bet = rules.bets().last().unwrap();
/// assert_eq!(format!("{bet} {}", rules.odds(bet).unwrap().edge()), "doubles 1/6");
/// # Ok::<(), tumbledown_craps::Diagnostic>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideBetRule {
    /// What strategies call it.
    pub name: String,
    /// One of [`SideBetRule::times_taken`].
    pub taken: String,
    /// What runs after each roll, in the strategy language.
    pub rule: String,
}

impl SideBetRule {
    /// Returns the side bets that a table file can switch on by name alone.
    pub fn well_known() -> impl Iterator<Item = Self> {
        WELL_KNOWN.into_iter().map(|(name, taken, rule)| Self {
            name: name.into(),
            taken: taken.into(),
            rule: rule.into(),
        })
    }

    /// Returns the words for when a side bet is taken, such as `new shooter`.
    pub fn times_taken() -> impl Iterator<Item = &'static str> {
        TAKEN.into_iter().map(|(words, _)| words)
    }

    /// Writes its section of a table file.
    pub fn to_toml(&self) -> String {
        let heading = line(&self.name, 0.into());
        let (taken, rule) = (self.taken.as_str(), self.rule.as_str());
        let keys = line("taken", taken.into()) + &line("rule", rule.into());
        format!("[side_bets.{}]\n{keys}", heading.trim_end_matches(" = 0\n"))
    }

    pub(super) fn of(side: &SideBet) -> Self {
        let taken = TAKEN.into_iter().find(|(_, taken)| *taken == side.taken);
        Self {
            name: side.bet.to_string(),
            taken: taken.map_or("", |(words, _)| words).into(),
            rule: side.rule.clone(),
        }
    }
}
