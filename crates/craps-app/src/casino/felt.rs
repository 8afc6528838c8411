//! The felt and the chips on it, as data for a view that cannot call the table.

use serde::Serialize;
use tumbledown_craps::{
    Point, Total,
    table::{Bet, BetKind, Money, Rules, Table},
};
use tumbledown_request::{Failure, Result, text, wording::Tone};

use crate::{money, wording};

/// What is printed on a table's felt.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct FeltPrint {
    /// The limits and the odds, as on the sign at the table.
    sign: String,
    /// The totals that can be the point.
    numbers: Vec<u8>,
    /// Every bet that the table offers.
    spots: Vec<FeltSpot>,
}

/// A place for one bet.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct FeltSpot {
    /// As the strategy language spells it.
    bet: String,
    /// The bet without its number.
    kind: &'static str,
    /// The payout, where a casino prints it.
    pays: Option<String>,
}

impl FeltPrint {
    /// Prints the felt for `rules`.
    pub fn of(rules: &Rules) -> Self {
        use BetKind::{AnyCraps, AnySeven, Eleven, Field, Hard, Three, Twelve, Two};
        let spot = |bet: Bet| {
            let kind = bet.kind();
            let is_printed = matches!(
                kind,
                Field | Hard | AnySeven | AnyCraps | Two | Three | Eleven | Twelve
            );
            let odds = is_printed.then(|| rules.odds(bet)).flatten();
            FeltSpot {
                bet: bet.to_string(),
                kind: kind.name(),
                pays: odds.map(|odds| odds.pays().to_owned()),
            }
        };
        Self {
            sign: rules.to_string(),
            numbers: rules.variant().points().map(Point::get).collect(),
            spots: rules.bets().map(spot).collect(),
        }
    }
}

/// Returns the bet that the strategy language spells as `name`.
pub(crate) fn bet_named(rules: &Rules, name: &str) -> Result<Bet> {
    let found = rules
        .bets()
        .chain(Bet::all())
        .find(|bet| bet.to_string() == name);
    found.ok_or_else(|| Failure::wrong(format!("there is no bet `{}`", text::fit(name, 40))))
}

/// Returns what the bet called `name` pays and costs, which for a bonus bet takes a moment.
pub fn price(rules: &Rules, name: &str) -> Result<Option<String>> {
    let odds = rules.odds(bet_named(rules, name)?);
    Ok(odds.map(|odds| wording::price(&odds)))
}

/// An amount, as a chip shows it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct ChipFace {
    /// In full: `$1,250`.
    amount: String,
    /// As much as fits on a chip: `1.2k`.
    label: String,
    /// For picking the chip's colour.
    dollars: f64,
}

impl From<Money> for ChipFace {
    fn from(amount: Money) -> Self {
        Self {
            amount: amount.to_string(),
            label: money::rough(amount),
            dollars: amount.to_f64(),
        }
    }
}

/// The chips on one spot.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Stack {
    bet: String,
    stake: ChipFace,
    /// Whether the next roll can decide it.
    working: bool,
    /// Whether it can be called on and off.
    callable: bool,
    /// Whether odds can stand behind it, or it is itself odds.
    takes_odds: bool,
    /// The totals that a bonus bet has so far.
    collected: Vec<u8>,
    /// How far a bonus bet has come, as in `2/6`.
    progress: Option<String>,
}

impl Stack {
    /// Puts `stake` on `bet`, away from any game.
    pub(crate) fn new(bet: Bet, stake: Money) -> Self {
        Self {
            bet: bet.to_string(),
            stake: stake.into(),
            working: true,
            callable: bet.kind().can_be_called(),
            takes_odds: bet.kind().is_odds() || bet.odds().is_some(),
            collected: Vec::new(),
            progress: None,
        }
    }

    fn on(table: &Table, bet: Bet) -> Self {
        let odds = bet.flat().map_or(bet.odds(), |_| Some(bet));
        Self {
            working: table.is_working(bet),
            takes_odds: odds.is_some_and(|odds| table.takes(odds).is_ok()),
            collected: table.collected(bet).map(Total::get).collect(),
            progress: wording::progress(table, bet),
            ..Self::new(bet, table.stake(bet))
        }
    }
}

/// A table at one moment.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct TableView {
    point: Option<u8>,
    stacks: Vec<Stack>,
    cash: String,
    on_table: String,
    /// With its sign.
    net: String,
    /// The tone of the net.
    tone: Tone,
}

impl TableView {
    /// Looks at `table`, where the player has won `net`.
    pub(crate) fn of(table: &Table, net: Money) -> Self {
        Self {
            point: table.point().map(Point::get),
            stacks: table.bets().map(|(bet, _)| Stack::on(table, bet)).collect(),
            cash: table.cash().to_string(),
            on_table: table.on_table().to_string(),
            net: format!("{net:+}"),
            tone: match net {
                Money::ZERO => Tone::Plain,
                _ => money::tone(net),
            },
        }
    }
}
