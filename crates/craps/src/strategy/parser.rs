//! From tokens to a tree, by recursive descent, with a mistake worded for each place.

mod bet_names;
mod bets;
mod calls;
mod commands;
mod cursor;
mod expressions;
mod habits;
mod highlights;
mod names;
mod numbers;
mod side_bets;
mod statements;
mod triggers;
mod vocabulary;

pub(super) use self::cursor::KnownSideBets;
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

/// Returns the statements that could be read, and a mistake for each line that could not.
pub(super) fn parse(
    text: &str,
    speaker: Speaker,
    side_bets: KnownSideBets,
) -> (Tree, Vec<Mistake>) {
    let (tokens, mistakes) = lexer::tokens(text);
    let mut parser = Parser::new(text, &tokens, speaker);
    (parser.side_bets, parser.mistakes) = (side_bets, mistakes);
    parser.find_declarations();
    parser.tree.body = parser.top_level();
    (parser.tree, parser.mistakes)
}
