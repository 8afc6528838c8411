//! The errors of craps, with the flags that mend them.

use tumbledown_craps::{Diagnostic, analysis, optimize, session};
use tumbledown_request::{Failure, TextPosition};

/// An error of a library, which can be put in the words of a command.
pub trait Explain {
    /// Returns it with the way out.
    fn explain(self) -> Failure;
}

impl Explain for Diagnostic {
    fn explain(self) -> Failure {
        let position = TextPosition {
            name: self.name().to_owned(),
            line: self.line(),
            columns: [self.columns().start, self.columns().end],
        };
        let whole = self.to_string();
        let whole = whole.trim_start_matches("error: ").trim_end();
        let failure = Failure::wrong(self.message()).with_excerpt(position, whole);
        self.help().into_iter().fold(failure, Failure::with_hint)
    }
}

impl Explain for session::Error {
    fn explain(self) -> Failure {
        match self {
            session::Error::Strategy(diagnostic) => diagnostic.explain(),
            _ => Failure::wrong(self),
        }
    }
}

impl Explain for analysis::Error {
    fn explain(self) -> Failure {
        use analysis::{Error, Overrun};
        const SET_A_LIMIT: &str =
            "it may never bet, or never win or lose enough to stop; add --shooters or --rolls";
        match self {
            Error::Strategy(diagnostic) => diagnostic.explain(),
            Error::OutOfMemory => {
                Failure::unmet(self).with_hint("use fewer --threads, or fewer strategies at once")
            }
            Error::OverBudget {
                overrun: Overrun::Memory,
                ..
            } => Failure::unmet(self).with_hint("use --method simulate"),
            Error::OverBudget { .. } => {
                Failure::wrong(self).with_hint("use --method simulate, or shorter sessions")
            }
            Error::Endless { .. } | Error::TooSlow { .. } => {
                Failure::wrong(self).with_hint(SET_A_LIMIT)
            }
            _ => Failure::wrong(self),
        }
    }
}

impl Explain for optimize::Error {
    fn explain(self) -> Failure {
        use optimize::Error;
        let hint = match self {
            Error::GoalIsMet { .. } => "--goal is the cash to leave with, and not the profit",
            Error::GoalTooFar { .. } => "use a lower --goal, or a table file with a larger `chip`",
            Error::BankrollUnderMinimum { .. } => "use a larger --bankroll, or a lower --minimum",
            Error::RiskUnderMinimum { .. } => "use a larger --max-risk, or a lower --minimum",
            Error::UnevenStep { .. } => "make --step a multiple of the chip",
            Error::NoLineBet => "use --side pass, or another --table",
            Error::TooLongToWrite => "use a lower --goal, or take the policy from --json",
            _ => return Failure::unmet(self),
        };
        Failure::wrong(self).with_hint(hint)
    }
}
