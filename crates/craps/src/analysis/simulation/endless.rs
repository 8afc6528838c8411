//! Refusing a plan whose sessions the limits never end.

use std::ops::ControlFlow;

use tumbledown_dice::Seed;

use super::interpreter::{Course, Interpreter};
use crate::{
    analysis::error::Error,
    session::{Ending, Plan, SessionDice},
};

/// The steps that are spent on finding one session that ends.
const MOST_STEPS: i64 = 200_000_000;

/// Checks that sessions of `plan` on the dice of `seed` come to an end, as [`Analysis::run`] does.
///
/// A mistake in the strategy ends a session too, and is not reported here.
///
/// # Errors
///
/// Fails with [`Error::Endless`] if the first 16 sessions all run into the limit on rolls, and with
/// [`Error::TooSlow`] if the strategy is too long to find that out.
///
/// [`Analysis::run`]: crate::analysis::Analysis::run
pub fn check_ends(plan: &Plan, seed: &Seed) -> Result<(), Error> {
    if plan.bounds.must_end() {
        return Ok(());
    }
    let strategy = plan.program.name().to_owned();
    let (mut interpreter, mut steps_left) = (Interpreter::new(plan), MOST_STEPS);
    for session in 1..=16 {
        let (mut player, mut course) = (plan.program.start.clone(), Course::default());
        let mut dice = SessionDice::new(seed, plan.dice()).of(session);
        loop {
            match interpreter.turn(&mut player, &mut course) {
                Ok(ControlFlow::Continue(_)) if steps_left < 0 => {
                    return Err(Error::TooSlow { strategy });
                }
                Ok(ControlFlow::Continue(steps)) => steps_left -= i64::from(steps),
                Ok(ControlFlow::Break(Ending::RollLimit)) => break,
                _ => return Ok(()),
            }
            interpreter.roll(&mut player, dice.roll(), &mut course);
        }
    }
    Err(Error::Endless { strategy })
}
