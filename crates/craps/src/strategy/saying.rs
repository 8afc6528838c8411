//! What `say` prints, and a strategy without it.

use super::syntax::{Action, Statement};

/// A line that a strategy printed with `say`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saying {
    pub(super) line: usize,
    pub(super) events_before: usize,
    pub(super) text: String,
}

impl Saying {
    /// Returns the line of the `say`, counted from 1.
    pub fn line(&self) -> usize {
        self.line
    }

    /// Returns how many events of the same turn came before it.
    pub fn events_before(&self) -> usize {
        self.events_before
    }

    /// Returns its texts and values, with a space between each. It has no control characters.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Takes out every `say`, and the branches and loops that were there only for one, so that what they
/// look at adds nothing to an analysis. Returns whether that left no statement where there were some.
pub(super) fn silence(statements: &mut Vec<Statement>) -> bool {
    let had_some = !statements.is_empty();
    statements.retain_mut(|statement| match &mut statement.action {
        Action::Say(..) => false,
        Action::For(_, body) | Action::On(_, body) => !silence(body),
        Action::If(branches) => {
            let emptied: Vec<bool> = branches.iter_mut().map(|(_, body)| silence(body)).collect();
            let last_needed = emptied.iter().rposition(|emptied| !emptied);
            branches.truncate(last_needed.map_or(0, |last| last + 1));
            last_needed.is_some()
        }
        _ => true,
    });
    had_some && statements.is_empty()
}
