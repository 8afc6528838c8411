//! What each bet pays, and its house edge.

use num_rational::BigRational;
use num_traits::{One, Signed};

use super::{
    bet::Bet,
    bet_kind::BetKind,
    fraction::Fraction,
    outlook::{BetSolver, Quantity, outlay},
    payout::is_four_or_ten,
    ratio::Ratio,
    rules::Rules,
    settings::HouseRules,
    side_bet::SideBet,
    verdict::true_odds,
};
use crate::DiceModel;

/// What a bet pays and what it costs, before rounding and while it is working.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    pays: String,
    win_chance: Fraction,
    edge: Fraction,
    edge_per_roll: Fraction,
    outcomes: Vec<(f64, Fraction)>,
}

impl Odds {
    /// Returns the payouts in words, such as `7:6` or `2:1 on 2/12, 1:1 on 3/4/9/10/11`.
    pub fn pays(&self) -> &str {
        &self.pays
    }

    /// Returns the chance that the bet wins. For line odds it is the average over the points.
    pub fn win_chance(&self) -> &Fraction {
        &self.win_chance
    }

    /// Returns the share of the money put up that the house keeps, for each bet decided.
    /// A push counts as decided. It is negative if the bet favours the player.
    pub fn edge(&self) -> &Fraction {
        &self.edge
    }

    /// Returns the edge divided by the average number of rolls that decide the bet.
    pub fn edge_per_roll(&self) -> &Fraction {
        &self.edge_per_roll
    }

    /// Returns each way that a side bet can end, the worst first: what it pays to 1, which is -1 for
    /// a loss, and its chance. Other bets have none.
    pub fn outcomes(&self) -> &[(f64, Fraction)] {
        &self.outcomes
    }

    /// Works out the odds of a side bet that is made on a come-out.
    fn of_side_bet(side: &SideBet, dice: &DiceModel) -> Self {
        let (chances, rolls, is_rounded) = side.solved().outcomes(dice);
        let fraction = |value| Fraction { value, is_rounded };
        let payouts = side.machine().payouts.iter().copied();
        let mut outcomes = Vec::from_iter(payouts.zip(chances).filter(|it| it.1.is_positive()));
        outcomes.sort_by_cached_key(|&(payout, _)| BigRational::of(payout));
        let wins = outcomes.iter().filter(|(payout, _)| payout.win > 0);
        let gains = (outcomes.iter()).map(|(payout, chance)| BigRational::of(*payout) * chance);
        let edge = -gains.sum::<BigRational>();
        let listed = match &Vec::from_iter(wins.clone().map(|it| it.0.to_string()))[..] {
            [] => "nothing".to_owned(),
            [least, _, _, _, _, .., most] => format!("{least} to {most}"),
            few => few.join(", "),
        };
        Self {
            pays: side.pay_table.clone().unwrap_or(listed),
            win_chance: fraction(wins.map(|(_, chance)| chance).sum()),
            edge_per_roll: fraction(&edge / rolls),
            edge: fraction(edge),
            outcomes: (outcomes.into_iter())
                .map(|(payout, chance)| (f64::of(payout), fraction(chance)))
                .collect(),
        }
    }
}

impl Rules {
    /// Works out the odds of `bet` with fair dice, or returns `None` if the table does not offer it.
    pub fn odds(&self, bet: Bet) -> Option<Odds> {
        self.odds_with_dice(bet, &DiceModel::fair())
    }

    /// Works out the odds of `bet` with `dice`, or returns `None` if the table does not offer it.
    pub fn odds_with_dice(&self, bet: Bet, dice: &DiceModel) -> Option<Odds> {
        let settings = self.offers(bet).then(|| self.settings())?;
        if let Some(side) = settings.side_bet(bet) {
            return Some(Odds::of_side_bet(side, dice));
        }
        let [gain, wins, rolls, _] = BetSolver::<BigRational>::new(settings, dice).solve(bet);
        let edge = -gain / outlay::<BigRational>(settings, bet);
        Some(Odds {
            pays: describe_pays(settings, bet),
            win_chance: Fraction::exact(wins),
            edge_per_roll: Fraction::exact(&edge / rolls),
            edge: Fraction::exact(edge),
            outcomes: Vec::new(),
        })
    }

    /// Returns the edge on all money bet when a pass or don't pass bet always has the most odds
    /// behind it, or `None` for any other bet. Loaded `dice` give the odds an edge of their own.
    pub fn edge_with_full_odds(&self, flat: Bet, dice: &DiceModel) -> Option<Fraction> {
        let odds = flat.odds().filter(|odds| odds.number().is_none())?;
        let settings = self.offers(flat).then(|| self.settings())?;
        let mut solver = BetSolver::<BigRational>::new(settings, dice);
        let [mut gain, ..] = solver.solve(flat);
        let mut staked = BigRational::one();
        for point in settings.variant.points() {
            let mut multiple = Ratio::new(settings.odds.on(point), 1);
            if odds.kind().is_dont() {
                multiple = multiple.times(true_odds(point));
            }
            let behind = solver.chance_of(point) * BigRational::of(multiple);
            gain += &behind * &solver.on_point(odds, point)[0];
            staked += behind;
        }
        Some(Fraction::exact(-gain / staked))
    }
}

fn describe_pays(settings: &HouseRules, bet: Bet) -> String {
    let mut wins: Vec<(u8, Ratio)> = Vec::new();
    for point in settings.variant.points() {
        let on_point = matches!(bet.kind(), BetKind::PassOdds | BetKind::DontPassOdds);
        let found = settings.wins(bet, Some(point)).into_iter();
        wins.extend(
            found.map(|(total, ratio)| (if on_point { point.get() } else { total.get() }, ratio)),
        );
    }
    wins.sort_by_key(|(number, _)| *number);
    wins.dedup();
    let mut groups: Vec<(Ratio, Vec<String>)> = Vec::new();
    for (number, ratio) in wins {
        match groups.iter_mut().find(|(known, _)| *known == ratio) {
            Some((_, numbers)) => numbers.push(number.to_string()),
            None => groups.push((ratio, vec![number.to_string()])),
        }
    }
    match &groups[..] {
        [] => "nothing".into(),
        [(ratio, _)] if settings.commission_rate(bet).win > 0 => {
            format!("{ratio} less {}%", settings.commission as f64 / 100.0)
        }
        [(ratio, _)] => match settings.auto_buy.filter(|_| is_four_or_ten(bet)) {
            Some(least) => format!("{ratio}, or as a buy from {least}"),
            None => ratio.to_string(),
        },
        _ => {
            let group = |(ratio, numbers): &(Ratio, Vec<String>)| {
                format!("{ratio} on {}", numbers.join("/"))
            };
            groups.iter().map(group).collect::<Vec<_>>().join(", ")
        }
    }
}
