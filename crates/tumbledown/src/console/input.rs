//! Lines from standard input, whether typed or piped from a file.

use std::{
    collections::VecDeque,
    io::{self, BufRead, BufReader, IsTerminal, Read, Stdin},
};

use tumbledown_request::{Failure, Result, decode, utf16};

const MOST_BYTES: u64 = 1 << 20;

/// Standard input, and the lines already read from it but not yet asked for.
#[derive(Debug)]
pub(super) struct TypedLines {
    reader: BufReader<Stdin>,
    waiting: VecDeque<String>,
}

impl TypedLines {
    pub(super) fn new() -> Self {
        Self {
            reader: BufReader::with_capacity(1 << 20, io::stdin()),
            waiting: VecDeque::new(),
        }
    }

    /// Returns whether a whole line has already arrived.
    pub(super) fn has_line(&self) -> bool {
        !self.waiting.is_empty() || self.reader.buffer().contains(&b'\n')
    }

    pub(super) fn next_line(&mut self) -> Result<Option<String>> {
        if self.waiting.is_empty() {
            let text = decode(read_some(&mut self.reader)?);
            self.waiting
                .extend(text.lines().map(|line| line.trim().to_owned()));
        }
        Ok(self.waiting.pop_front())
    }
}

/// Reads to the next line feed, or to the end if the input is UTF-16, which no one types.
fn read_some(reader: impl BufRead) -> Result<Vec<u8>> {
    let mut input = reader.take(MOST_BYTES + 1);
    let mut bytes = Vec::new();
    input.read_until(b'\n', &mut bytes)?;
    if utf16(&bytes).is_some() && !io::stdin().is_terminal() {
        input.read_to_end(&mut bytes)?;
    }
    if input.limit() == 0 {
        return Err(
            Failure::wrong("a line of input is longer than the limit of 1 MiB")
                .with_hint("give one answer or command a line, in UTF-8"),
        );
    }
    Ok(bytes)
}
