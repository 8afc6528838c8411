//! `craps advise`.

use tumbledown_craps::{
    optimize::Search,
    strategy::BuiltIn,
    table::{Money, Rules},
};
use tumbledown_dice::Seed;
use tumbledown_request::{
    Failure, Flag, Host, Outputs, Progress, Question, Report, Request, Result, Subcommand, input,
};

use super::{
    contest::Contest,
    report::{AdviceReport, BestChance},
};
use crate::{
    Explain,
    analyze::{RankBy, Study},
    inputs,
    terms::Terms,
};

pub(crate) const COMMAND: Subcommand = Subcommand::question::<Advise>(
    "craps advise",
    "Find the five systems that best suit a bankroll, a table and an aim",
)
.with_examples(&["tumbledown craps advise --bankroll 300 --minimum 15 --hours 4 --aim safety"])
.parallel();

/// The share of the usual work that the exact answer for each of the five may take, and the rolls
/// that it plays otherwise.
const EXACT_WORK: f64 = 0.2;
const FINAL_ROLLS: f64 = 8_000_000.0;

/// The best play is searched for only up to a goal of this many chips, which is quick.
const LARGEST_GOAL: i64 = 3_000;

/// Asks what to play.
#[derive(Clone, Debug, Default)]
pub struct Advise {
    strategies: Vec<String>,
    aim: Option<RankBy>,
    seed: Option<Seed>,
    terms: Terms,
}

impl Request for Advise {
    fn flags() -> Vec<Flag<Self>> {
        let aims = [
            (RankBy::SAFETY, "safety", "Not to lose half or more"),
            (RankBy::AHEAD, "ahead", "To walk away ahead"),
            (RankBy::GOAL, "goal", "To leave with --stop-win"),
        ];
        let (named, aim) = (
            "Paths of .craps files, to try beside the built-in systems",
            "What matters most [default: safety, or goal with --stop-win]",
        );
        let own: [Flag<Self>; _] = [
            Flag::value(
                "strategy",
                "STRATEGY",
                named,
                inputs::name,
                |ask: &mut Self, name| ask.strategies.push(name),
            )
            .operand()
            .repeatable(),
            Flag::choice("aim", "AIM", aim, aims, |ask: &mut Self, aim| {
                ask.aim = Some(aim)
            }),
            input::seed_flag(|ask: &mut Self| &mut ask.seed).described(
                "The seed of any simulation [default: 1, so that the advice is always the same]",
            ),
        ];
        (own.into_iter())
            .chain(Terms::flags_within(|ask: &mut Self| &mut ask.terms))
            .collect()
    }
}

impl Question for Advise {
    fn answer(
        self,
        host: &dyn Host,
        _: &mut dyn Outputs,
        progress: Progress<'_>,
    ) -> Result<impl Report + Send + 'static> {
        let announce =
            |leaders: &[String]| host.meanwhile(&format!("Leading: {}", leaders.join(", ")));
        self.run(host, usize::MAX, progress, &announce)
    }
}

impl Advise {
    /// Finds the advice within about `memory` bytes. `leaders` hears who is ahead as it goes.
    pub fn run(
        &self,
        host: &dyn Host,
        memory: usize,
        progress: Progress<'_>,
        leaders: &dyn Fn(&[String]),
    ) -> Result<AdviceReport> {
        let (terms, rules) = (&self.terms, self.terms.house.rules(host)?);
        let aim = self
            .aim
            .unwrap_or(terms.stop_win.map_or(RankBy::SAFETY, |_| RankBy::GOAL));
        let (bankroll, minimum) = (terms.bankroll.money(), rules.minimum());
        if aim == RankBy::GOAL && terms.stop_win.is_none() {
            return Err(Failure::wrong("that aim needs a goal")
                .with_hint("give the profit to leave with as --stop-win"));
        } else if bankroll < minimum {
            let message = format!("{bankroll} is under the table minimum of {minimum}");
            return Err(Failure::wrong(message).with_hint("raise --bankroll, or lower --minimum"));
        }
        let mut names = Vec::from_iter(BuiltIn::all().map(|it| it.name().to_owned()));
        let built_in = names.len();
        for name in self
            .strategies
            .iter()
            .filter(|name| BuiltIn::named(name).is_none())
        {
            names.extend((!names.contains(name)).then(|| name.clone()));
        }
        let strategies = terms.strategies(&names, &rules, host)?;
        let seed = self.seed.clone().unwrap_or(Seed::from(1));
        let stage = |from: u64, to: u64| {
            move |done: u64, all: u64| {
                progress(
                    from + ((to - from) as f64 * done as f64 / all.max(1) as f64) as u64,
                    1_000,
                )
            }
        };

        let mut contest = Contest::new(aim, &seed, memory);
        for (place, strategy) in strategies.iter().enumerate() {
            contest.enter(strategy, terms, &rules, place >= built_in)?;
        }
        let (systems, mean_rolls) = contest.run(&stage(0, 600), leaders)?;
        let sessions = ((FINAL_ROLLS / mean_rolls / 1_000.0) as u64).clamp(1, 100) * 1_000;
        let study = Study::ranking(systems, aim, terms.pace(), (EXACT_WORK, sessions), seed);
        let analysis = study.run_briefly(memory, &stage(600, 950))?;
        let best = best_chance(
            &rules,
            bankroll,
            terms.stop_win.unwrap_or(bankroll),
            &stage(950, 1_000),
        )?;
        Ok(AdviceReport::new(analysis, aim, best))
    }
}

/// Returns the chance of winning `profit` with the best play, or else a bound on it.
fn best_chance(
    rules: &Rules,
    bankroll: Money,
    profit: Money,
    progress: Progress<'_>,
) -> Result<Option<BestChance>> {
    let goal = bankroll + profit;
    if goal.cents() / rules.chip().cents() > LARGEST_GOAL {
        // Not even a fair game does better.
        let p_goal = bankroll.to_f64() / goal.to_f64();
        return Ok((!rules.favours_the_player()).then_some(BestChance {
            profit,
            p_goal,
            is_bound: true,
        }));
    }
    let p_goal = Search::new(rules, bankroll, goal)
        .run(progress)
        .map_err(Explain::explain)?
        .p_goal();
    Ok(Some(BestChance {
        profit,
        p_goal,
        is_bound: false,
    }))
}
