//! The standard streams: what the program says, asks and reports.

mod input;

use std::{
    env,
    fmt::Display,
    io::{self, BufWriter, IsTerminal, Stdout, Write},
};

use clap::builder::styling::{AnsiColor, Style};
use input::TypedLines;
use tumbledown_request::{
    Contents, Failure, FailureKind, Lines, Report, Result, text, wording::Tone,
};

/// After this many unusable answers in a row, the input is not a person and will never do better.
const MOST_ATTEMPTS: usize = 100;

/// Returns whether the user allows colour, which `NO_COLOR` forbids.
pub(crate) fn colour_allowed() -> bool {
    env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

fn obeys_escapes() -> bool {
    match env::var_os("TERM") {
        Some(term) => term != "dumb",
        // A Windows console sets no TERM, and asking it turns its escapes on.
        #[cfg(windows)]
        None => crossterm::ansi_support::supports_ansi(),
        #[cfg(not(windows))]
        None => false,
    }
}

/// Returns how `tone` is shown on `stream`.
fn style(tone: Tone, stream: &impl IsTerminal) -> Style {
    match tone {
        Tone::Plain => Style::new(),
        _ if !(stream.is_terminal() && obeys_escapes() && colour_allowed()) => Style::new(),
        Tone::Heading => Style::new().bold(),
        Tone::Good => AnsiColor::Green.on_default(),
        Tone::Bad => AnsiColor::Red.on_default(),
    }
}

/// The program's one way to its standard streams. Nothing that it says can steer the terminal.
#[derive(Debug)]
pub(crate) struct Console {
    out: BufWriter<Stdout>,
    input: TypedLines,
    json: bool,
}

impl Console {
    pub(crate) fn new() -> Self {
        Self {
            out: BufWriter::with_capacity(1 << 16, io::stdout()),
            input: TypedLines::new(),
            json: false,
        }
    }

    /// From now on, sends everything but a JSON report and [`Console::data`] to standard error.
    pub(crate) fn reserve_for_json(&mut self) {
        self.json = true;
    }

    /// Returns whether the command was asked for JSON.
    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Returns whether a game can take the whole terminal, which JSON rules out.
    pub(crate) fn can_fill_screen(&self) -> bool {
        io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && env::var_os("TERM").is_none_or(|term| term != "dumb")
            && !self.json
    }

    /// Says one or more lines to the user, and ends the last.
    pub(crate) fn say(&mut self, lines: impl Display) -> Result {
        self.say_in(Tone::Plain, lines)
    }

    /// Says one or more lines in `tone`.
    pub(crate) fn say_in(&mut self, tone: Tone, lines: impl Display) -> Result {
        let style = if self.json {
            style(tone, &io::stderr())
        } else {
            style(tone, self.out.get_ref())
        };
        self.write(&format!("{style}{}{style:#}\n", safe_lines(lines)))
    }

    /// Says lines on standard error, where they stay out of a pipe or a file.
    pub(crate) fn note(&mut self, lines: impl Display) -> Result {
        self.flush()?;
        Ok(writeln!(io::stderr(), "{}", safe_lines(lines))?)
    }

    /// Says `report`, or prints it as one line of JSON on standard output if that was asked for.
    pub(crate) fn show(&mut self, report: &dyn Report) -> Result {
        if !self.json {
            report.aside().map_or(Ok(()), |aside| self.note(aside))?;
            return report.tell(self);
        }
        report.json(&mut self.out)
    }

    /// Returns standard output itself, for a document that must arrive byte for byte.
    pub(crate) fn data(&mut self) -> &mut impl Write {
        &mut self.out
    }

    /// Shows `prompt` and returns the next line typed, trimmed, or `None` at the end of input.
    pub(crate) fn prompt(&mut self, prompt: &str) -> Result<Option<String>> {
        self.write(&text::safe(prompt))?;
        self.flush()?;
        let line = self.input.next_line()?;
        // A terminal shows what is typed. Showing piped answers too makes the output a transcript.
        if line.is_none() || !io::stdin().is_terminal() {
            self.say(text::fit(line.as_deref().unwrap_or_default(), 200))?;
        }
        Ok(line)
    }

    /// Returns whether the next prompt may have to wait for its answer.
    pub(crate) fn may_wait(&self) -> bool {
        !self.input.has_line()
    }

    /// Prompts until `parse` takes the answer, saying each time why it did not. Returns `None` at
    /// the end of input.
    pub(crate) fn ask<T>(
        &mut self,
        prompt: &str,
        parse: impl Fn(&str) -> Result<T>,
    ) -> Result<Option<T>> {
        for _ in 0..MOST_ATTEMPTS {
            match self.prompt(prompt)?.as_deref().map(&parse).transpose() {
                Err(failure) => self.say(format!("That will not do: {failure}"))?,
                answer => return answer,
            }
        }
        Err(Failure::wrong(format!(
            "none of {MOST_ATTEMPTS} answers in a row could be used"
        ))
        .with_hint("give the answer as a flag; --help lists them"))
    }

    /// Shows everything said so far. Prompts and the end of the program do this themselves.
    pub(crate) fn flush(&mut self) -> Result {
        Ok(self.out.flush()?)
    }

    /// Ends the output, reports any failure and returns the exit status.
    pub(crate) fn close(mut self, outcome: Result) -> u8 {
        let flushed = self.flush();
        let Err(failure) = outcome.and(flushed) else {
            return 0;
        };
        let status = match failure.kind() {
            FailureKind::ReaderGone => return 0,
            FailureKind::Unmet => 1,
            FailureKind::WrongRequest => 2,
        };
        let (style, failure) = (style(Tone::Bad, &io::stderr()), safe_lines(&failure));
        // If standard error is gone too, the status is all that can be said.
        let _ = writeln!(io::stderr(), "{style}error{style:#}: {failure}");
        status
    }

    fn write(&mut self, text: &str) -> Result {
        if self.json {
            Ok(io::stderr().write_all(text.as_bytes())?)
        } else {
            Ok(self.out.write_all(text.as_bytes())?)
        }
    }
}

impl Lines for Console {
    fn put(&mut self, tone: Tone, lines: &str) -> Result {
        self.say_in(tone, lines)
    }

    fn draw(&mut self, drawing: Contents<'_>) -> Result {
        drawing(&mut self.out)
    }
}

fn safe_lines(lines: impl Display) -> String {
    let lines = lines.to_string();
    if !lines.contains(|character| character != '\n' && text::is_unsafe(character)) {
        return lines;
    }
    Vec::from_iter(lines.split('\n').map(text::safe)).join("\n")
}
