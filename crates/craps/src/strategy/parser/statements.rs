//! Blocks, branches, loops and assignments.

use super::{
    cursor::Parser,
    habits,
    names::{DECLARATIONS, check_name},
};
use crate::{
    diagnostic::{Mistake, Span},
    strategy::{
        lexer::{Token, TokenKind},
        syntax::{Action, Declared, Expr, Items, Speaker, Statement, Term},
    },
};

/// A long statement counts one more step for each run of this many words and symbols.
const TOKENS_A_STEP: usize = 64;

impl Parser<'_> {
    pub(super) fn top_level(&mut self) -> Vec<Statement> {
        let mut body = self.block();
        while self.peek().kind != TokenKind::FileEnd {
            let token = self.peek();
            // Its block may have been opened by a line that could not be read.
            if self.mistakes.is_empty() {
                self.note(token
                    .span
                    .mistake(format!("this `{}` has no block to belong to", token.text))
                    .help("an `if`, a `for` or an `on` with its statement on the same line takes no `else` or `end`"));
            }
            self.skip_line();
            body.extend(self.block());
        }
        body
    }

    /// Reads statements up to an `else`, an `end` or the end of the file. A line with a mistake is
    /// noted and left out.
    pub(super) fn block(&mut self) -> Vec<Statement> {
        let mut statements = Vec::new();
        loop {
            while self.peek().kind == TokenKind::LineEnd {
                self.advance();
            }
            let keyword = !self.sees_assignment();
            if self.peek().kind == TokenKind::FileEnd
                || keyword && (self.sees("end") || self.sees("else"))
            {
                return statements;
            }
            let (first, second) = (self.peek(), self.ahead(1));
            let read = match (keyword && self.depth == 0)
                .then(|| self.eat_one(&DECLARATIONS))
                .flatten()
            {
                Some(kind) => self.declaration(kind).map(|()| None),
                None => self.statement().map(Some),
            };
            match read.and_then(|statement| self.line_end().map(|()| statement)) {
                Ok(statement) => statements.extend(statement),
                Err(mistake) => {
                    self.note(mistake);
                    self.skip_line();
                    self.declaring = None;
                    // The lines below may use the name that a faulty loop was to give them.
                    if first.text == "for" {
                        self.counters.insert(0, &second.text);
                    }
                }
            }
        }
    }

    fn skip_line(&mut self) {
        while !self.sees("\n") {
            self.advance();
        }
    }

    /// Reads what follows the first line of a `for` or an `on`: one statement, or a block and its `end`.
    pub(super) fn body(
        &mut self,
        keyword: &Token,
        example: &str,
    ) -> Result<Vec<Statement>, Mistake> {
        if self.opens_one_line(example)? {
            return Ok(vec![self.statement()?]);
        }
        let body = self.block();
        self.close(keyword).map(|()| body)
    }

    fn line_end(&self) -> Result<(), Mistake> {
        let token = self.peek();
        match token.text.as_str() {
            "\n" => Ok(()),
            "," => Err(self.unexpected("the end of the line", "bet 6 on place 6, 8")),
            text => Err(token
                .span
                .mistake(format!("expected the end of the line, found `{text}`"))
                .suggest(
                    text,
                    ["odds"].into_iter().filter(|odds| *odds != text),
                    habits::afterthought(text).unwrap_or(
                        "put each statement on a line of its own, and start a comment with `#`",
                    ),
                )),
        }
    }

    fn sees_assignment(&self) -> bool {
        self.peek().kind == TokenKind::Word && matches!(self.ahead(1).text.as_str(), "=" | "[")
    }

    fn statement(&mut self) -> Result<Statement, Mistake> {
        let (first, start) = (self.peek(), self.at);
        let (action, own_tokens) = if self.sees_assignment() {
            (self.assignment()?, None)
        } else if self.eat("if") {
            self.nested(|parser| parser.branches(first))?
        } else if self.eat("for") {
            self.nested(|parser| parser.repetition(first))?
        } else if self.speaker == Speaker::Rule {
            (self.rule_statement()?, None)
        } else if self.eat("on") {
            self.nested(|parser| parser.trigger(first))?
        } else {
            (self.command()?, None)
        };
        Ok(Statement {
            span: self.since(first.span),
            steps: (1 + own_tokens.unwrap_or(self.at - start) / TOKENS_A_STEP) as i32,
            awaits: None,
            action,
        })
    }

    fn assignment(&mut self) -> Result<Action, Mistake> {
        if self.ahead(1).text == "=" {
            let variable = self.changed(&[Declared::Var])?;
            self.advance();
            return Ok(Action::Assign(variable, self.expression()?));
        }
        let list = self.changed(&[Declared::List])?;
        let index = self.bracketed("[", "]")?;
        self.expect("=", "ladder[0] = 10")?;
        Ok(Action::AssignItem(list, index, self.expression()?))
    }

    /// Reads an `if` after its keyword. Also returns how many tokens its conditions have.
    fn branches(&mut self, keyword: &Token) -> Result<(Action, Option<usize>), Mistake> {
        let (mut branches, mut tokens) = (Vec::new(), 0);
        let mut conditional = true;
        loop {
            let start = self.at;
            let condition = match conditional {
                true => self.expression()?,
                false => Expr {
                    span: Span::default(),
                    term: Term::Number(1.into()),
                },
            };
            tokens += self.at - start;
            if self.opens_one_line("if won(pass): wager = 10")? {
                if !branches.is_empty() {
                    let mistake = self
                        .peek()
                        .span
                        .mistake("`else` takes its statements on the lines below");
                    return Err(mistake.help("write `if`, `else` and `end` on lines of their own"));
                }
                let body = vec![self.statement()?];
                return Ok((Action::If(vec![(condition, body)]), Some(tokens)));
            }
            branches.push((condition, self.block()));
            if !conditional || !self.eat("else") {
                self.close(keyword)?;
                return Ok((Action::If(branches), Some(tokens)));
            }
            conditional = self.eat("if");
        }
    }

    /// Reads a `for` after its keyword. Also returns how many tokens its first line has.
    fn repetition(&mut self, keyword: &Token) -> Result<(Action, Option<usize>), Mistake> {
        const EXAMPLE: &str = "for n in 6, 8: bet 6 on place n";
        let start = self.at;
        if self.peek().kind != TokenKind::Word {
            return Err(self.unexpected("a name", EXAMPLE));
        }
        let name = self.advance();
        check_name(name)?;
        self.expect("in", EXAMPLE)?;
        let items = match self.list_named(&self.peek().text) {
            Some(list) if self.ahead(1).text != "[" => {
                self.advance();
                Items::List(list)
            }
            _ => Items::Each(self.list(Self::expression)?),
        };
        let tokens = self.at - start;
        self.counters.push(&name.text);
        let body = self.body(keyword, EXAMPLE);
        self.counters.pop();
        Ok((Action::For(items, body?), Some(tokens)))
    }

    /// Reads what follows a condition, and returns whether a statement shares its line.
    fn opens_one_line(&mut self, example: &str) -> Result<bool, Mistake> {
        let colon = self.eat(":");
        if !colon && !self.sees("\n") {
            return Err(self.unexpected("`:` or the end of the line", example));
        }
        Ok(!self.sees("\n"))
    }

    fn close(&mut self, keyword: &Token) -> Result<(), Mistake> {
        if self.sees("else") {
            return Err(self.unexpected("`end`", "if ... else if ... else ... end"));
        }
        // After a mistake, the `end` may have been taken by the wrong block.
        if !self.eat("end") && self.mistakes.is_empty() {
            let mistake = keyword
                .span
                .mistake(format!("this `{}` is never closed", keyword.text));
            return Err(mistake.help("add a line `end` after its last statement"));
        }
        self.eat(&keyword.text);
        Ok(())
    }
}
