//! Declarations, and what a name means where it is used.

use super::{cursor::Parser, habits};
use crate::{
    diagnostic::Mistake,
    strategy::{
        lexer::{Token, TokenKind},
        syntax::{Declaration, Declared, Fact, RunningCount, Speaker, Term},
    },
};

pub(super) const DECLARATIONS: [(&str, Declared); 3] = [
    ("param", Declared::Param),
    ("var", Declared::Var),
    ("list", Declared::List),
];

/// Each fact, and what it is.
pub(super) const FACTS: [(&str, Fact, &str); 21] = [
    ("point", Fact::Point, "The point, or 0"),
    ("point_on", Fact::PointOn, "Whether there is a point"),
    (
        "new_shooter",
        Fact::NewShooter,
        "Whether the next roll is a shooter's first",
    ),
    ("cash", Fact::Cash, "The money in hand"),
    ("profit", Fact::Profit, "Cash and stakes, less the bankroll"),
    ("peak_profit", Fact::PeakProfit, "The highest profit so far"),
    ("bankroll", Fact::Bankroll, "The money at the start"),
    (
        "shooter_profit",
        Fact::ShooterProfit,
        "This shooter's profit",
    ),
    (
        "shooter_rolls",
        Fact::Count(RunningCount::ShooterRolls),
        "This shooter's rolls",
    ),
    (
        "points_made",
        Fact::Count(RunningCount::PointsMade),
        "This shooter's points",
    ),
    (
        "shooters",
        Fact::Count(RunningCount::Shooters),
        "The seven-outs so far",
    ),
    (
        "rolls",
        Fact::Count(RunningCount::Rolls),
        "The rolls so far",
    ),
    ("table_min", Fact::TableMin, "The table minimum"),
    ("table_max", Fact::TableMax, "The table maximum"),
    (
        "table_unit",
        Fact::TableUnit,
        "The minimum, rounded up to a multiple of $5",
    ),
    ("roll", Fact::Roll, "The last total"),
    ("low_die", Fact::LowDie, "The last roll's lower face"),
    ("high_die", Fact::HighDie, "The last roll's higher face"),
    (
        "point_made",
        Fact::PointMade,
        "Whether the last roll made the point",
    ),
    (
        "seven_out",
        Fact::SevenOut,
        "Whether the last roll ended the hand",
    ),
    (
        "was_come_out",
        Fact::WasComeOut,
        "Whether the last roll was a come-out",
    ),
];

/// The only words that cannot be names. The list can never grow, or old files would break.
const RESERVED: [&str; 6] = ["if", "else", "and", "or", "not", "mod"];

/// What one of the player's own names stands for.
enum Own {
    /// The name of the loop at this depth.
    Counter(usize),
    Declared(usize, Declared),
}

impl<'a> Parser<'a> {
    /// Notes every declared name first, so that a statement can use one that is declared below it.
    pub(super) fn find_declarations(&mut self) {
        for line in self.tokens.split(|token| token.kind == TokenKind::LineEnd) {
            if let Err(mistake) = self.note_declaration(line) {
                self.note(mistake);
            }
        }
    }

    fn note_declaration(&mut self, line: &'a [Token]) -> Result<(), Mistake> {
        let [keyword, name, ..] = line else {
            return Ok(());
        };
        let declared = DECLARATIONS.iter().find(|(word, _)| *word == keyword.text);
        let (Some(&(_, kind)), TokenKind::Word) = (declared, name.kind) else {
            return Ok(());
        };
        if matches!(self.speaker, Speaker::Player | Speaker::OldSave) {
            let span = keyword.span.through(name.span);
            return Err(span.mistake("names can be declared only in a strategy file"));
        }
        check_name(name)?;
        if self.declared.contains_key(name.text.as_str()) {
            return Err(name
                .span
                .mistake(format!("`{}` is declared twice", name.text))
                .help(format!("to change it, write `{} = ...` alone", name.text)));
        }
        (self.declared).insert(&name.text, self.tree.declarations.len());
        self.tree.declarations.push(Declaration {
            name: name.text.clone(),
            kind,
            values: Vec::new(),
            is_rate: line.len() == 4 && line[3].text.ends_with('%'),
            changes: false,
        });
        Ok(())
    }

    /// Reads a declaration after its keyword.
    pub(super) fn declaration(&mut self, kind: Declared) -> Result<(), Mistake> {
        let example = match kind {
            Declared::Param => "param unit = 10",
            Declared::Var => "var wager = 10",
            Declared::List => "list ladder = 5, 15, 10",
        };
        let Some(&index) = self.declared.get(self.peek().text.as_str()) else {
            return Err(self.unexpected("a name", example));
        };
        self.advance();
        self.expect("=", example)?;
        self.declaring = Some(index);
        self.tree.declarations[index].values = match kind {
            Declared::List if self.sees("\n") => Vec::new(),
            Declared::List => self.list(Self::expression)?,
            _ => vec![self.expression()?],
        };
        self.declaring = None;
        Ok(())
    }

    /// Returns the player's own meaning of `word`: a loop's name, or else a declaration in view.
    fn own(&self, word: &str) -> Option<Own> {
        if let Some(depth) = self.counters.iter().rposition(|name| *name == word) {
            return Some(Own::Counter(depth));
        }
        let index = *self.declared.get(word)?;
        let in_view = self.declaring.is_none_or(|current| index < current);
        in_view.then(|| Own::Declared(index, self.tree.declarations[index].kind))
    }

    pub(super) fn is_own(&self, word: &str) -> bool {
        self.own(word).is_some()
    }

    pub(super) fn list_named(&self, word: &str) -> Option<usize> {
        match self.own(word)? {
            Own::Declared(index, Declared::List) => Some(index),
            _ => None,
        }
    }

    /// Returns the number that `name` stands for.
    pub(super) fn value_of(&self, name: &Token) -> Result<Term, Mistake> {
        let word = name.text.as_str();
        match (self.own(word), word) {
            (Some(Own::Counter(depth)), _) => Ok(Term::Counter(depth)),
            (Some(Own::Declared(index, Declared::Param)), _) => Ok(Term::Param(index)),
            (Some(Own::Declared(index, Declared::Var)), _) => Ok(Term::Var(index)),
            (Some(Own::Declared(_, Declared::List)), _) => Err(name
                .span
                .mistake(format!("`{word}` is a list, not a number"))
                .help(format!("write `{word}[0]` for its first item"))),
            (None, "true") => Ok(Term::Number(1.into())),
            (None, "false") => Ok(Term::Number(0.into())),
            (None, _) => match FACTS.iter().find(|(text, ..)| *text == word) {
                Some((_, fact, _)) if self.speaker == Speaker::Rule && !is_of_the_dice(*fact) => {
                    Err(unknown_to_a_rule(name))
                }
                Some((_, fact, _)) => Ok(Term::Fact(*fact)),
                None => Err(self.unknown_name(name)),
            },
        }
    }

    pub(super) fn unknown_name(&self, name: &Token) -> Mistake {
        let word = name.text.as_str();
        if self.declared.contains_key(word) {
            return name
                .span
                .mistake(format!("`{word}` has no value yet"))
                .help("a declaration can use only the names declared above it");
        }
        let mistake = name.span.mistake(format!("unknown name `{word}`"));
        if let Some(help) = habits::value(word) {
            return mistake.help(help);
        }
        let own = self
            .tree
            .declarations
            .iter()
            .map(|known| known.name.as_str());
        let known = own
            .chain(self.counters.iter().copied())
            .chain(FACTS.map(|(text, ..)| text));
        mistake.suggest(
            word,
            known,
            &format!("no fact has this name; a number of your own needs `var {word} = 0`, and lines that change it"),
        )
    }

    /// Takes the name of a variable or a list that a statement changes.
    pub(super) fn changed(&mut self, wanted: &[Declared]) -> Result<usize, Mistake> {
        if self.peek().kind != TokenKind::Word {
            return Err(self.unexpected("a name", "add 10 to ladder"));
        }
        let name = self.advance();
        let word = name.text.as_str();
        let mistake = |what: &str| name.span.mistake(format!("`{word}` is {what}"));
        match self.own(word) {
            Some(Own::Declared(index, kind)) if wanted.contains(&kind) => {
                self.tree.declarations[index].changes = true;
                Ok(index)
            }
            Some(Own::Counter(_)) => Err(mistake("set by its loop, and cannot be changed")),
            Some(Own::Declared(_, Declared::Param)) => {
                Err(mistake("a param, which never changes").help("declare it with `var` instead"))
            }
            Some(Own::Declared(_, Declared::Var)) => {
                Err(mistake("a number, not a list").help(format!("write `{word} = {word} + 1`")))
            }
            Some(Own::Declared(_, Declared::List)) => Err(mistake("a list, not a number").help(
                format!("write `{word}[0] = ...` for one item, or `reset {word}`"),
            )),
            None if self.value_of(name).is_ok() => Err(mistake("a fact, and cannot be changed")
                .help(format!(
                    "for a name of your own, declare it: `var {word} = 0`"
                ))),
            None => {
                let own = self.tree.declarations.iter().map(|known| &known.name);
                let declare = format!("a strategy file can declare it: `var {word} = 10`");
                Err(self.unknown_name(name).suggest(word, own, &declare))
            }
        }
    }
}

/// Returns whether the rule of a side bet may read `fact`.
fn is_of_the_dice(fact: Fact) -> bool {
    use Fact::*;
    matches!(
        fact,
        Roll | LowDie | HighDie | Point | PointOn | PointMade | SevenOut | WasComeOut
    )
}

/// Refuses a fact or a function that the rule of a side bet may not read.
pub(super) fn unknown_to_a_rule(name: &Token) -> Mistake {
    let message = format!(
        "a side bet's rule cannot read `{}`, as it sees only the dice and never money or bets",
        name.text
    );
    let facts = FACTS.iter().filter(|(_, fact, _)| is_of_the_dice(*fact));
    let facts = Vec::from_iter(facts.map(|(text, ..)| *text)).join(", ");
    (name.span.mistake(message)).help(format!(
        "it can read {facts}, and count in a `var` of its own"
    ))
}

pub(super) fn check_name(name: &Token) -> Result<(), Mistake> {
    if RESERVED.contains(&name.text.as_str()) {
        let message = format!(
            "`{}` is a word of the language, and cannot be a name",
            name.text
        );
        return Err(name.span.mistake(message));
    }
    Ok(())
}
