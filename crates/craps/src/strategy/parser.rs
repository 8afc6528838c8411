//! From tokens to a tree, by recursive descent, with a mistake worded for each place.

mod bet_names;
mod bets;
mod commands;
mod cursor;
mod expressions;
mod habits;
mod highlights;
mod names;
mod numbers;
mod statements;
mod vocabulary;

use self::cursor::Parser;
pub use self::{
    highlights::highlights,
    vocabulary::{Highlight, Word},
};
use super::{
    lexer,
    syntax::{Speaker, Tree},
};
use crate::diagnostic::Mistake;

pub(super) fn parse(text: &str, speaker: Speaker) -> Result<Tree, Mistake> {
    let tokens = lexer::tokens(text)?;
    let mut parser = Parser::new(text, &tokens, speaker);
    parser.find_declarations()?;
    parser.tree.body = parser.top_level()?;
    Ok(parser.tree)
}
