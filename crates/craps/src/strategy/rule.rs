//! Exploring the rule of a side bet: every roll in every state that it can reach.

use std::{rc::Rc, sync::Arc};

use rustc_hash::FxHashMap;

use super::{
    lexer::{self, TokenKind},
    number::Number,
    parser::{self, KnownSideBets},
    player::StrategyRun,
    program::Program,
    syntax::Speaker,
};
use crate::{
    Point, Roll, Variant,
    diagnostic::{Mistake, NamedText, Span},
    table::{HouseRules, Machine, Money, Ratio, Rules, SolvedMachine, Table, Taken, Transition},
};

/// The limits on one rule. A state is what it remembers, and the point if that can matter to it.
const MOST_STATES: usize = 200_000;
const MOST_PAYOUTS: usize = 250;
/// In steps of the rule, and numbers copied.
const MOST_WORK: usize = 150_000_000;
/// In numbers kept for all the states together.
const MOST_MEMORY: usize = 8_000_000;
/// In rolls on average. A bet that lasted longer would hold up the end of every session.
const LONGEST_LIFE: f64 = 10_000.0;

/// The largest payout to 1, and the largest win in cents that a table can add up.
const LARGEST_PAYOUT: i64 = 1_000_000;
const LARGEST_WIN: i64 = 10_i64.pow(17);

const LONGEST_NAME: usize = 40;

/// Returns the words by which a strategy will know the side bet called `name`.
pub(crate) fn spelling_of_side_bet(name: &str) -> Result<Vec<String>, Mistake> {
    let (mut tokens, _) = lexer::tokens(name);
    tokens.truncate(tokens.len() - 2);
    let is_plain = tokens.iter().all(|token| {
        matches!(token.kind, TokenKind::Word | TokenKind::Number(_))
            || matches!(&*token.text, "-" | "&")
    });
    if !is_plain || tokens.is_empty() || name.contains('#') || name.chars().count() > LONGEST_NAME {
        let mistake = Span::default().mistake("a strategy could not call a bet by this name");
        return Err(mistake.help(format!(
            "use words and numbers, up to {LONGEST_NAME} characters"
        )));
    }
    let is_understood = |verb| {
        let text = format!("on win field: {verb} {name}");
        let (_, mistakes) = parser::parse(&text, Speaker::Strategy, KnownSideBets::of(&[]));
        mistakes.is_empty()
    };
    if ["remove", "bet 5 on"].into_iter().any(is_understood) {
        let mistake = Span::default().mistake(format!("`{name}` already names a bet"));
        return Err(
            mistake.help("give yours another name, or change that bet's payout under `[pays]`")
        );
    }
    Ok(tokens.into_iter().map(|token| token.text).collect())
}

/// Turns `rule` into a machine, for a table whose largest stake is `maximum`. A mistake that is about
/// the rule as a whole has no span.
pub(crate) fn explore(
    rule: &str,
    taken: Taken,
    variant: Variant,
    maximum: Money,
) -> Result<SolvedMachine, Mistake> {
    let source = NamedText::new("rule", rule).map_err(|it| refusal(it.message(), "shorten it"))?;
    let (tree, mistakes) = parser::parse(source.text(), Speaker::Rule, KnownSideBets::of(&[]));
    Mistake::gather(mistakes, source.text())?;
    let seen = tree.declarations.iter().position(|it| it.name == "seen");
    let overrides = vec![None; tree.declarations.len()];
    let rules = Rules::prepare(HouseRules {
        variant,
        ..HouseRules::standard()
    });
    let player = StrategyRun::new(Table::new(rules, Money::ZERO));
    let program = Program::new(source, Arc::new(tree), &overrides, player)?;

    let mut explorer = RuleExplorer::new(&program, seen, maximum);
    let memory = explorer.remember()?;
    explorer.state(memory, None)?;
    for point in variant.points().filter(|_| taken == Taken::Always) {
        explorer.machine.starts[usize::from(point.get())] = explorer.state(memory, Some(point))?;
    }
    let machine = explorer.finish()?;
    if let Some(trap) = machine.trap() {
        let help = "it must be able to reach a `pay` or a `lose`, as in `if roll == 7: lose`";
        return Err(refusal("this bet can never settle", help).found(&after(&machine.way_to(trap))));
    }
    let solved = SolvedMachine::new(machine).ok_or_else(|| {
        let message = "this rule's states lead back into one another in too many ways to solve";
        refusal(message, "remember fewer of the latest rolls")
    })?;
    if solved.longest_life() > LONGEST_LIFE {
        let message = "this bet can take over the limit of 10,000 rolls on average to settle";
        return Err(refusal(
            message,
            "give it a likelier way to lose, as in `if seven_out: lose`",
        ));
    }
    Ok(solved)
}

fn refusal(message: &str, help: &str) -> Mistake {
    Span::default().mistake(message).help(help)
}

/// Words the rolls that lead to a mistake, or the last few of them.
fn after(rolls: &[Roll]) -> String {
    let shown = &rolls[rolls.len().saturating_sub(12)..];
    let listed = Vec::from_iter(shown.iter().map(Roll::to_string)).join(", ");
    match rolls.len() {
        0 => String::new(),
        count if count > shown.len() => format!(", after {count} rolls that end {listed}"),
        _ => format!(", after rolling {listed}"),
    }
}

/// A machine that is being found, state by state.
struct RuleExplorer<'a> {
    program: &'a Program,
    player: StrategyRun,
    machine: Machine,
    /// The declaration of the list `seen`.
    seen: Option<usize>,
    largest_payout: i64,
    follows_point: bool,
    /// Each way that the variables and lists have stood, with the totals that it has collected.
    memories: Vec<(Rc<[i64]>, [u8; 11])>,
    memory_ids: FxHashMap<Rc<[i64]>, u32>,
    states: Vec<(u32, Option<Point>)>,
    state_ids: FxHashMap<(u32, Option<Point>), u32>,
    /// By memory and by what the rule can see of a roll: the next memory, or the payout. Most rolls
    /// look the same whatever the point.
    runs: FxHashMap<(u32, i64), Transition>,
    words: Vec<i64>,
    work: usize,
    kept: usize,
}

impl<'a> RuleExplorer<'a> {
    fn new(program: &'a Program, seen: Option<usize>, maximum: Money) -> Self {
        let mentions = &program.mentions;
        Self {
            program,
            player: program.start.clone(),
            machine: Machine {
                rolls: Machine::alphabet(mentions.dice),
                starts: [0; 13],
                transitions: Vec::new(),
                payouts: Vec::new(),
                seen: Vec::new(),
            },
            seen,
            largest_payout: LARGEST_PAYOUT.min(LARGEST_WIN / maximum.cents().max(1)),
            follows_point: mentions.point
                || mentions.point_made
                || mentions.seven_out
                || mentions.was_come_out,
            memories: Vec::new(),
            memory_ids: FxHashMap::default(),
            states: Vec::new(),
            state_ids: FxHashMap::default(),
            runs: FxHashMap::default(),
            words: Vec::new(),
            work: 0,
            kept: 0,
        }
    }

    fn finish(mut self) -> Result<Machine, Mistake> {
        let (rolls, mut done) = (self.machine.rolls.clone(), 0);
        while let Some(&(memory, point)) = self.states.get(done) {
            for &roll in &rolls {
                let next = self.throw(memory, point, roll).map_err(|mistake| {
                    let way = [self.machine.way_to(done as u32), vec![roll]].concat();
                    match mistake.span() == Span::default() {
                        true => mistake,
                        false => mistake.found(&after(&way)),
                    }
                })?;
                self.machine.transitions.push(next);
            }
            done += 1;
        }
        Ok(self.machine)
    }

    fn throw(
        &mut self,
        memory: u32,
        point: Option<Point>,
        roll: Roll,
    ) -> Result<Transition, Mistake> {
        self.player.table.set_point(point);
        let point = self.player.roll(roll, &mut |_| {}).decision.point();
        let mentions = &self.program.mentions;
        let key = (memory, self.player.facts(mentions));
        let next = match self.runs.get(&key) {
            Some(&next) => next,
            None => {
                let next = self.run(memory)?;
                if self.follows_point && !mentions.point {
                    self.runs.insert(key, next);
                }
                next
            }
        };
        match next {
            Transition::To(memory) => self.state(memory, point).map(Transition::To),
            settles => Ok(settles),
        }
    }

    /// Runs the rule. Returns the next memory, or the payout.
    fn run(&mut self, memory: u32) -> Result<Transition, Mistake> {
        let program = self.program;
        let words = &self.memories[memory as usize].0;
        let mut next = words.iter().copied();
        (self.player).load_memory(&program.mentions, &mut || next.next().unwrap_or_default());
        let run = program.run(&mut self.player, |_, _| {})?;
        self.work += 4 * run.steps as usize + words.len();
        if self.work > MOST_WORK {
            return Err(refusal(
                "this rule has too many states for so long a rule to be explored",
                REMEMBER_LESS,
            ));
        } else if !run.stopped {
            return self.remember().map(Transition::To);
        }
        let payout = run
            .payout
            .map_or(Ok(Ratio::LOSS), |(value, span)| self.ratio(value, span))?;
        let payouts = &mut self.machine.payouts;
        let place = payouts.iter().position(|known| *known == payout);
        let place = place.unwrap_or(payouts.len());
        if place == MOST_PAYOUTS {
            let message =
                format!("this rule is over the limit of {MOST_PAYOUTS} different payouts");
            return Err(refusal(&message, REMEMBER_LESS));
        } else if place == payouts.len() {
            payouts.push(payout);
        }
        Ok(Transition::Settles(place as u32))
    }

    fn ratio(&self, value: Number, span: Span) -> Result<Ratio, Mistake> {
        let ([win, stake], most) = (value.terms(), self.largest_payout);
        if (0..=most).contains(&win) && stake <= Ratio::LARGEST_TERM {
            return Ok(Ratio::new(win, stake));
        }
        let mistake = span.mistake(format!("a bet cannot pay {} to 1", value.to_f64()));
        Err(mistake.help(format!(
            "pay from 0 to {}, as a whole number or a simple fraction such as `7 / 2`; for a loss, write `lose`",
            tumbledown_notation::grouped(most)
        )))
    }

    /// Returns the number of the player's memory as it stands.
    fn remember(&mut self) -> Result<u32, Mistake> {
        self.words.clear();
        (self.player).save_memory(&self.program.mentions, &mut self.words);
        if let Some(&id) = self.memory_ids.get(&self.words[..]) {
            return Ok(id);
        }
        self.kept += self.words.len();
        if self.kept > MOST_MEMORY {
            return Err(refusal(
                "this rule has too many states for lists as long as its own",
                REMEMBER_LESS,
            ));
        }
        let seen = self.seen.map_or(&[][..], |name| &self.player.memory[name]);
        let counts = <[Money; 11]>::try_from(seen).unwrap_or_default();
        let counts = counts.map(|times| u8::try_from(times.cents() / 100).unwrap_or_default());
        let (words, id) = (Rc::from(&self.words[..]), self.memories.len() as u32);
        self.memory_ids.insert(Rc::clone(&words), id);
        self.memories.push((words, counts));
        Ok(id)
    }

    /// Returns the number of a state, which is queued if it is new.
    fn state(&mut self, memory: u32, point: Option<Point>) -> Result<u32, Mistake> {
        let state = (memory, point.filter(|_| self.follows_point));
        let id = *self.state_ids.entry(state).or_insert_with(|| {
            self.states.push(state);
            self.machine.seen.push(self.memories[memory as usize].1);
            self.states.len() as u32 - 1
        });
        match self.states.len() > MOST_STATES {
            true => Err(refusal(
                "this rule has over the limit of 200,000 states",
                REMEMBER_LESS,
            )),
            false => Ok(id),
        }
    }
}

const REMEMBER_LESS: &str = "remember less, and cap each count, as in `wins = min(wins + 1, 10)`";
