//! What a seat at the table begins from.

use tumbledown_craps::{
    strategy::Strategy,
    table::{Money, Rules},
};
use tumbledown_dice::Seed;
use tumbledown_request::{Flag, Host, Name, Request, Result, Subcommand, input};

use crate::{house::House, inputs, terms::Bankroll};

pub(crate) const COMMAND: Subcommand = Subcommand::game::<TakeSeat>(
    "craps casino",
    "Play at a full casino table, with a bankroll",
)
.with_examples(&["tumbledown craps casino --bankroll 300 --save friday.json"]);

/// `craps casino`.
#[derive(Clone, Debug, Default)]
pub struct TakeSeat {
    name: Option<Name>,
    bankroll: Bankroll,
    house: House,
    seed: Option<Seed>,
    coach: Option<String>,
}

impl Request for TakeSeat {
    fn flags() -> Vec<Flag<Self>> {
        let mut flags = vec![Name::flag("The player's name", |play: &mut Self| {
            &mut play.name
        })];
        flags.extend(Bankroll::flags_within(|play: &mut Self| &mut play.bankroll));
        flags.extend(House::flags_within(|play: &mut Self| &mut play.house));
        flags.push(input::seed_flag(|play| &mut play.seed));
        flags.push(Flag::optional(
            "coach",
            "SYSTEM",
            "Be coached in a built-in system or a .craps file; `hint` says what it would do",
            inputs::name,
            |play| &mut play.coach,
        ));
        flags
    }
}

impl TakeSeat {
    /// Reads any table file and coach, and draws a seed if none was given.
    pub fn settings(&self, host: &dyn Host) -> Result<BuyIn> {
        let rules = self.house.rules(host)?;
        let coach = (self.coach.as_ref()).map(|name| inputs::strategy(name, &rules, host));
        Ok(BuyIn {
            coach: coach.transpose().map_err(|wrong| wrong.about("coach"))?,
            name: self.name.clone(),
            rules,
            bankroll: self.bankroll.money(),
            seed: host.seed(self.seed.as_ref())?,
        })
    }
}

/// Everything that a game needs to begin.
#[derive(Clone, Debug)]
pub struct BuyIn {
    /// The player, who need not give a name.
    pub name: Option<Name>,
    /// The house rules.
    pub rules: Rules,
    /// The money that the player brings.
    pub bankroll: Money,
    /// The seed of the dice.
    pub seed: Seed,
    /// The system that the player is learning.
    pub coach: Option<Strategy>,
}
