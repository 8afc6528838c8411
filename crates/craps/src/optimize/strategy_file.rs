//! A policy in the strategy language: lists of stakes, looked up by cash.

use super::{error::Error, line::Group, optimum::Optimum, problem::Wager};
use crate::MAX_FILE_BYTES;

/// The most items in a list. A longer policy is written in parts.
const PART: usize = 1_000;

impl Optimum {
    /// Writes the plays in the strategy language, for the same table and bankroll.
    ///
    /// # Errors
    ///
    /// Fails if they do not fit in a strategy file.
    pub fn to_strategy(&self) -> Result<String, Error> {
        let problem = &self.problem;
        let [least, goal] = [problem.cash(problem.minimum()), self.goal];
        let mut text = format!(
            "# The best way to turn {} into {goal}, with one line bet and odds.\n\
         # Table: {}\n\
         # Each list has an item for every amount of cash, from {least} up in steps of {}.\n\
         var item = 0\n",
            problem.cash(problem.bankroll),
            self.rules,
            problem.chip,
        );
        let mut turn = format!(
            "\nif bankroll + profit >= {goal:#} or bankroll + profit < {least:#}: stop\n\
         item = floor((bankroll + profit - {least:#}) / {:#})\n",
            problem.chip
        );

        let is_split = self.policy.len() > PART;
        let indent = if is_split { "  " } else { "" };
        for (part, wagers) in self.policy.chunks(PART).enumerate() {
            let (suffix, index) = match is_split {
                true => (format!("_part_{}", part + 1), format!("item mod {PART}")),
                false => (String::new(), "item".to_owned()),
            };
            let mut look_up = |name: String, stake: &dyn Fn(&Wager) -> usize| {
                let item = |wager| format!("{:#}", problem.stake(stake(wager)));
                let items = Vec::from_iter(wagers.iter().map(item)).join(", ");
                text += &format!("list {name}{suffix} = {items}\n");
                format!("{name}{suffix}[{index}]")
            };
            if is_split {
                let otherwise = if part == 0 { "" } else { "else " };
                turn += &format!("{otherwise}if item < {}\n", (part + 1) * PART);
            }
            for (place, line) in problem.lines.iter().enumerate() {
                let name = format!("on_{}", line.bet).replace(' ', "_");
                let stake = look_up(name, &|wager| wager.flat * usize::from(wager.line == place));
                turn += &format!("{indent}bet {stake} on {}\n", line.bet);
            }
            for (place, Group { points, .. }) in problem.lines[0].groups.iter().enumerate() {
                let points = Vec::from_iter(points.iter().map(ToString::to_string));
                let name = format!("odds_{}", points.join("_"));
                let stake = look_up(name, &|wager| wager.odds[place] as usize);
                let points = points.join(", ");
                turn += &format!("{indent}if point in {points}: bet {stake} on odds\n");
            }
        }
        text += &turn;
        if is_split {
            text += "end\n";
        }
        (text.len() <= MAX_FILE_BYTES)
            .then_some(text)
            .ok_or(Error::TooLongToWrite)
    }
}
