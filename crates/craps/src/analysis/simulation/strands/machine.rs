//! Every state and step of each strand, learned with the other strands' bets barred.

use rustc_hash::FxHashMap;

use crate::{
    Decision,
    analysis::{automaton::Alphabet, report::remark},
    session::Plan,
    strategy::{Moment, StrategyRun},
    table::{BetSet, Expectation, Money},
};

pub(super) const MOST_STRANDS: usize = 16;

/// A state's first slot plus a letter. Strands that need more than these are not worth having.
pub(super) type StrandSlot = u16;

/// The largest amount of one strand, in cents. Sums over them all are then exact.
const MOST_CENTS: i32 = 1 << 24;

/// The most steps of one turn, words of one state, and remarks in all. They bound the learning, and
/// keep all the strands' steps together within what the language allows.
const MOST_STEPS: i32 = 1_000;
const MOST_WORDS: usize = 200;
const MOST_REMARKS: usize = 200_000;

/// The first slot of a play-out that has nothing left on the table.
pub(super) const DONE: StrandSlot = 0;

/// What is counted over the strands, in five bits each.
#[derive(Clone, Copy)]
enum StepMark {
    SevenOut = 0,
    /// The turn left something on the table.
    Staked = 5,
    /// The turn changed something.
    Changed = 10,
    /// It had more on the table at some moment than at its start, or than at its end.
    Rose = 15,
    Fell = 20,
}

/// A roll and the turn after it, of one strand or of them all.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct StrandStep {
    /// In cents: the gain, the wagers decided, and the most on the table in the turn. Then the marks.
    sums: [i32; 4],
    pub(super) expected: f64,
    /// The first slot of the state after the turn, and of the play-out if a limit comes before it.
    pub(super) next: StrandSlot,
    pub(super) play_out: StrandSlot,
}

impl StrandStep {
    #[inline(always)]
    pub(super) fn sum(steps: &[Self], slots: &[StrandSlot]) -> Self {
        let steps = slots.iter().map(|&slot| &steps[usize::from(slot)]);
        steps.fold(Self::default(), |sum, step| Self {
            sums: std::array::from_fn(|place| sum.sums[place] + step.sums[place]),
            expected: sum.expected + step.expected,
            ..sum
        })
    }

    pub(super) fn gain(&self) -> Money {
        Money::from_cents(self.sums[0].into())
    }

    pub(super) fn wagered(&self) -> Money {
        Money::from_cents(self.sums[1].into())
    }

    pub(super) fn is_seven_out(&self) -> bool {
        self.count(StepMark::SevenOut) > 0
    }

    /// Returns what the player must be worth for the turn, and whether that is exact. It is only a
    /// bound if strands may have had their most on the table at different moments.
    #[inline(always)]
    pub(super) fn need(&self, minimum: Money) -> (Money, bool) {
        let most = Money::from_cents(self.sums[2].into());
        let is_exact = (self.count(StepMark::Changed) < 2)
            | (self.count(StepMark::Rose) == 0)
            | (self.count(StepMark::Fell) == 0);
        let least =
            Money::from_cents(minimum.cents() * i64::from(self.count(StepMark::Staked) == 0));
        (most.max(least), is_exact)
    }

    fn count(&self, mark: StepMark) -> i32 {
        self.sums[3] >> mark as u8 & 31
    }

    fn mark(&mut self, mark: StepMark, applies: bool) {
        self.sums[3] |= i32::from(applies) << mark as u8;
    }
}

pub(super) struct StrandMachines {
    /// By slot.
    pub(super) steps: Vec<StrandStep>,
    /// The slot of the first turn of each of `count` strands.
    pub(super) starts: [StrandSlot; MOST_STRANDS],
    pub(super) count: usize,
    /// A slot, and a counter of remarks that its turn adds one to.
    pub(super) remarks: Vec<(usize, usize)>,
}

impl StrandMachines {
    pub(super) fn new(plan: &Plan, alphabet: &Alphabet) -> Option<Self> {
        let strands = plan.program.strands();
        if !(2..=MOST_STRANDS).contains(&strands.len()) {
            return None;
        }
        let mut learner = Learner {
            plan,
            alphabet,
            expectation: Expectation::new(plan.rules(), plan.dice()),
            known: FxHashMap::default(),
            waiting: Vec::new(),
            machines: Self {
                steps: vec![StrandStep::default(); alphabet.len()],
                starts: [0; MOST_STRANDS],
                count: 0,
                remarks: Vec::new(),
            },
        };
        for strand in strands {
            learner.learn(strand)?;
        }
        Some(learner.machines)
    }
}

struct Learner<'a> {
    plan: &'a Plan,
    alphabet: &'a Alphabet,
    expectation: Expectation<'a>,
    /// The first slot of each state of the strand in hand.
    known: FxHashMap<Vec<i64>, StrandSlot>,
    /// The states whose steps are still to be learned.
    waiting: Vec<(Vec<i64>, StrandSlot)>,
    machines: StrandMachines,
}

impl Learner<'_> {
    fn learn(&mut self, strand: BetSet) -> Option<()> {
        let (mentions, start) = (&self.plan.program.mentions, self.machines.steps.len());
        let mut player = self.plan.program.start.clone();
        let mut words = Vec::new();
        player.barred = BetSet::EVERYTHING - strand;
        player.save(mentions, Moment::BeforeTurn, &mut words);
        player.load(mentions, &words, Money::LIMIT);
        self.known.clear();
        self.machines.steps.push(StrandStep::default());
        self.take_turn(&mut player, start)?;
        self.machines.starts[self.machines.count] = start as StrandSlot;
        self.machines.count += 1;

        while let Some((words, first)) = self.waiting.pop() {
            for (slot, &(roll, _)) in (first as usize..).zip(&self.alphabet.rolls) {
                player.load(mentions, &words, Money::LIMIT);
                let before = self.expectation.before_roll(&player.table);
                let settled = player.roll(roll, &mut |_| {});
                let after = self.expectation.after_roll(&player.table);
                narrow(Money::from_cents((before.abs() + after.abs()) as i64))?;
                let step = &mut self.machines.steps[slot];
                step.sums = [narrow(settled.gain)?, narrow(settled.wagered)?, 0, 0];
                step.expected = before - after;
                step.mark(StepMark::SevenOut, settled.decision == Decision::SevenOut);
                match Moment::of(&words) {
                    Moment::PlayingOut => {
                        self.machines.steps[slot].play_out =
                            self.state(&player, Moment::PlayingOut)?
                    }
                    _ => self.take_turn(&mut player, slot)?,
                }
            }
        }
        Some(())
    }

    /// Fills in what follows the roll of `slot`: the strategy's turn, or else a play-out.
    fn take_turn(&mut self, player: &mut StrategyRun, slot: usize) -> Option<()> {
        let table = player.table.clone();
        player.table.hand_back(&mut |_| {});
        let play_out = self.state(player, Moment::PlayingOut)?;
        let before = table.on_table();
        player.table = table;

        let mut has_acted = false;
        let turn = self.plan.program.run(player, |site, event| {
            has_acted = true;
            let counter = remark::counter(site, event);
            self.machines
                .remarks
                .extend(counter.map(|counter| (slot, counter)));
        });
        let turn = turn
            .ok()
            .filter(|turn| !turn.stopped && !turn.thwarted && turn.steps <= MOST_STEPS)?;
        let (most, after) = (
            player.table.worth() - turn.lowest_cash,
            player.table.on_table(),
        );
        let next = self.state(player, Moment::BeforeRoll)?;
        let step = &mut self.machines.steps[slot];
        (step.next, step.play_out, step.sums[2]) = (next, play_out, narrow(most)?);
        step.mark(StepMark::Staked, after > Money::ZERO);
        step.mark(StepMark::Changed, has_acted);
        step.mark(StepMark::Rose, most > before);
        step.mark(StepMark::Fell, most > after);
        Some(())
    }

    /// Returns the first slot of the state that `player` is in, unless there are too many.
    fn state(&mut self, player: &StrategyRun, moment: Moment) -> Option<StrandSlot> {
        if moment == Moment::PlayingOut && player.table.on_table() == Money::ZERO {
            return Some(DONE);
        }
        let (mut words, steps) = (Vec::new(), &mut self.machines.steps);
        player.save(&self.plan.program.mentions, moment, &mut words);
        if words.len() > MOST_WORDS || self.machines.remarks.len() > MOST_REMARKS {
            return None;
        }
        let first = *self.known.entry(words).or_insert_with_key(|words| {
            let first = steps.len();
            steps.resize(first + self.alphabet.len(), StrandStep::default());
            self.waiting.push((words.clone(), first as StrandSlot));
            first as StrandSlot
        });
        (steps.len() < StrandSlot::MAX.into()).then_some(first)
    }
}

fn narrow(amount: Money) -> Option<i32> {
    let cents = i32::try_from(amount.cents()).ok();
    cents.filter(|cents| (-MOST_CENTS..=MOST_CENTS).contains(cents))
}
