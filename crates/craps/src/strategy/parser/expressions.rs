//! Conditions and arithmetic, from the loosest operator to the tightest.

use super::{bet_names::Use, cursor::Parser, names::unknown_to_a_rule};
use crate::{
    diagnostic::Mistake,
    strategy::{
        lexer::{Token, TokenKind},
        syntax::{BetFact, Expr, Operator, Relation, Speaker, Term, Unary, WinOrLoss},
    },
};

const COMPARISONS: [(&str, Relation); 6] = [
    ("==", Relation([false, true, false])),
    ("!=", Relation([true, false, true])),
    ("<", Relation([true, false, false])),
    ("<=", Relation([true, true, false])),
    (">", Relation([false, false, true])),
    (">=", Relation([false, true, true])),
];

#[derive(Clone, Copy)]
pub(super) enum Function {
    Query(BetFact),
    Unary(Unary),
    Extreme(Operator),
    OfList(fn(usize) -> Term),
}

/// Each function, with an example of its use.
pub(super) const FUNCTIONS: [(&str, Function, &str); 15] = [
    ("stake", Function::Query(BetFact::Stake), "stake(place 6)"),
    ("count", Function::Query(BetFact::Count), "count(come)"),
    (
        "proper_unit",
        Function::Query(BetFact::ProperUnit),
        "proper_unit(place 6)",
    ),
    ("won", Function::Query(BetFact::Won), "won(pass)"),
    ("lost", Function::Query(BetFact::Lost), "lost(pass)"),
    (
        "winnings",
        Function::Query(BetFact::Winnings),
        "winnings(place 6)",
    ),
    (
        "hits",
        Function::Query(BetFact::Tally(WinOrLoss::Win)),
        "hits(place 6)",
    ),
    (
        "losses",
        Function::Query(BetFact::Tally(WinOrLoss::Loss)),
        "losses(dont come)",
    ),
    ("floor", Function::Unary(Unary::Floor), "floor(cash / 20)"),
    ("ceil", Function::Unary(Unary::Ceil), "ceil(cash / 20)"),
    ("abs", Function::Unary(Unary::Abs), "abs(profit)"),
    ("min", Function::Extreme(Operator::Min), "min(wager, cash)"),
    (
        "max",
        Function::Extreme(Operator::Max),
        "max(wager, table_min)",
    ),
    ("len", Function::OfList(Term::Len), "len(ladder)"),
    ("sum", Function::OfList(Term::Sum), "sum(ladder)"),
];

type Parse<P> = fn(&mut P) -> Result<Expr, Mistake>;

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<Expr, Mistake> {
        self.joined("or", Term::Or, |parser| {
            parser.joined("and", Term::And, Self::negation)
        })
    }

    /// Reads the items of a list, or of an `in`.
    pub(super) fn list(&mut self, item: Parse<Self>) -> Result<Vec<Expr>, Mistake> {
        let (items, commas) = self.comma_separated(item)?;
        self.check_list(&commas).map(|()| items)
    }

    /// Returns the items, and where the commas between them are among the tokens.
    fn comma_separated(&mut self, item: Parse<Self>) -> Result<(Vec<Expr>, Vec<usize>), Mistake> {
        let (mut items, mut commas) = (vec![item(self)?], Vec::new());
        while self.eat(",") {
            commas.push(self.at - 1);
            items.push(item(self)?);
        }
        Ok((items, commas))
    }

    fn joined(
        &mut self,
        word: &str,
        join: fn(Vec<Expr>) -> Term,
        part: Parse<Self>,
    ) -> Result<Expr, Mistake> {
        let first = part(self)?;
        if !self.sees(word) {
            return Ok(first);
        }
        let mut parts = vec![first];
        while self.eat(word) {
            parts.push(part(self)?);
        }
        for [before, bare] in parts.array_windows() {
            let stray = |part: &Expr| part.constant().is_some_and(|number| number > 1.into());
            if stray(bare)
                && (stray(before) || matches!(before.term, Term::Compare(..) | Term::Among(..)))
            {
                return Err(bare
                    .span
                    .mistake("a number on its own is always true")
                    .help("compare each one, or write `roll in 2, 12` or `not roll in 2, 12`"));
            }
        }
        let span = self.since(parts[0].span);
        let term = join(parts);
        Ok(Expr { span, term })
    }

    fn negation(&mut self) -> Result<Expr, Mistake> {
        match self.sees("not") {
            true => self.prefixed(Unary::Not, Self::negation),
            false => self.comparison(),
        }
    }

    fn prefixed(&mut self, operator: Unary, operand: Parse<Self>) -> Result<Expr, Mistake> {
        let start = self.advance().span;
        let term = Term::Unary(operator, Box::new(self.nested(operand)?));
        let span = self.since(start);
        Ok(Expr { span, term })
    }

    fn comparison(&mut self) -> Result<Expr, Mistake> {
        let left = self.sum()?;
        let start = left.span;
        let term = if let Some(comparison) = self.eat_one(&COMPARISONS) {
            Term::Compare(comparison, Box::new([left, self.sum()?]))
        } else if self.eat("in") {
            Term::Among(Box::new(left), self.list(Self::sum)?)
        } else if self.sees("=") {
            let mistake = self
                .peek()
                .span
                .mistake("`=` stores a value, and cannot compare");
            return Err(mistake.help("did you mean `==`, `<=` or `>=`?"));
        } else {
            return Ok(left);
        };
        let span = self.since(start);
        if self.eat_one(&COMPARISONS).is_some() {
            let mistake = self.since(start).mistake("comparisons cannot be chained");
            return Err(mistake.help("join them with `and`: `4 <= roll and roll <= 6`"));
        }
        Ok(Expr { span, term })
    }

    fn sum(&mut self) -> Result<Expr, Mistake> {
        self.chain(&[("+", Operator::Plus), ("-", Operator::Minus)], |parser| {
            let operators = [
                ("*", Operator::Times),
                ("/", Operator::Over),
                ("mod", Operator::Modulo),
            ];
            parser.chain(&operators, Self::signed)
        })
    }

    fn chain(
        &mut self,
        operators: &[(&str, Operator)],
        operand: Parse<Self>,
    ) -> Result<Expr, Mistake> {
        let first = operand(self)?;
        let mut rest = Vec::new();
        while !self.sees_times_flat()
            && let Some(operator) = self.eat_one(operators)
        {
            rest.push((operator, operand(self)?));
        }
        if rest.is_empty() {
            return Ok(first);
        }
        Ok(Expr {
            span: self.since(first.span),
            term: Term::Chain(Box::new(first), rest),
        })
    }

    /// Returns whether the `x` of `2x` is next, however it is written.
    pub(super) fn sees_times_flat(&self) -> bool {
        let cross = self.sees("*") && self.peek().span.end - self.peek().span.start > 1;
        self.sees("x") || cross && matches!(self.ahead(1).text.as_str(), "on" | "\n")
    }

    fn signed(&mut self) -> Result<Expr, Mistake> {
        match self.sees("-") {
            true => self.prefixed(Unary::Negate, Self::signed),
            false => self.operand(),
        }
    }

    /// Reads a number, a name, a function or an expression in brackets.
    pub(super) fn operand(&mut self) -> Result<Expr, Mistake> {
        let token = self.peek();
        let term = match token.kind {
            TokenKind::Number(number) => {
                self.check_number()?;
                self.advance();
                Term::Number(number)
            }
            TokenKind::Word if !self.sees("on") || self.is_own("on") => {
                self.advance();
                self.named(token)?
            }
            _ if self.sees("(") => self.bracketed("(", ")")?.term,
            _ => return Err(self.unexpected("a number or a name", "bet 10 on pass")),
        };
        let span = self.since(token.span);
        Ok(Expr { span, term })
    }

    pub(super) fn bracketed(&mut self, open: &str, close: &str) -> Result<Expr, Mistake> {
        let example = format!("{open}step + 1{close}");
        self.expect(open, &example)?;
        let inside = self.nested(Self::expression)?;
        self.expect(close, &example)?;
        Ok(inside)
    }

    fn named(&mut self, name: &Token) -> Result<Term, Mistake> {
        let word = name.text.as_str();
        // A player's own `hits` can stand before a bracket, as in `hop hits (2)`.
        let hidden = |function: &Function| {
            matches!(function, Function::Query(BetFact::Tally(_)))
                && self.is_own(word)
                && !self.is_unknown(self.ahead(1))
        };
        let function = FUNCTIONS
            .iter()
            .find(|(text, function, _)| *text == word && !hidden(function));
        match (function, self.list_named(word)) {
            (Some((_, Function::Query(_), _)), _)
                if self.speaker == Speaker::Rule && self.sees("(") =>
            {
                Err(unknown_to_a_rule(name))
            }
            (Some(&(_, function, example)), _) if self.eat("(") => {
                let term = self.nested(|parser| parser.arguments(function, example))?;
                self.expect(")", example)?;
                Ok(term)
            }
            (_, Some(list)) if self.sees("[") => {
                Ok(Term::Item(list, Box::new(self.bracketed("[", "]")?)))
            }
            (Some((.., example)), _) if !self.is_own(word) => Err(self.unexpected("`(`", example)),
            _ if self.sees("(") && self.is_unknown(name) => {
                let known = FUNCTIONS.map(|(text, ..)| text);
                let mistake = name.span.mistake(format!("unknown function `{word}`"));
                let otherwise = format!("the functions are {}", known.join(", "));
                Err(mistake.suggest(word, known, &otherwise))
            }
            _ => self.value_of(name),
        }
    }

    /// Returns whether `token` is a word that no expression can start with.
    pub(super) fn is_unknown(&self, token: &Token) -> bool {
        let word = token.text.as_str();
        token.kind == TokenKind::Word
            && word != "not"
            && !self.is_own(word)
            && !FUNCTIONS.iter().any(|(text, ..)| *text == word)
            && self.value_of(token).is_err()
    }

    fn arguments(&mut self, function: Function, example: &str) -> Result<Term, Mistake> {
        Ok(match function {
            Function::Query(query) => Term::Query(query, Box::new(self.bets(Use::Query(query))?)),
            Function::Unary(operator) => Term::Unary(operator, Box::new(self.expression()?)),
            Function::Extreme(operator) => {
                let (mut bounds, commas) = self.comma_separated(Self::expression)?;
                if commas.is_empty() {
                    return Err(self.unexpected("`,`", example));
                }
                self.check_bounds(&bounds, &commas)?;
                let (first, rest) = (bounds.remove(0), bounds.into_iter());
                Term::Chain(Box::new(first), rest.map(|item| (operator, item)).collect())
            }
            Function::OfList(term) => {
                let list = self.list_named(&self.peek().text);
                let list = list.ok_or_else(|| self.unexpected("the name of a list", example))?;
                self.advance();
                term(list)
            }
        })
    }
}
