//! Mistakes in a player's text, shown with the line, a caret and a way out.

use std::{fmt, mem, ops::Range, sync::Arc};

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use tumbledown_notation::nearest;

/// The most bytes in a strategy or a table file.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The most mistakes that are reported at once.
pub(crate) const MOST_MISTAKES: usize = 20;

/// How many characters of a long line are shown on each side of the caret.
const CONTEXT: usize = 60;

/// A mistake in a strategy or a table file, and any others that were found with it.
///
/// It displays as a compiler would show it, over several lines, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Explanation>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Explanation {
    message: String,
    help: Option<String>,
    note: Option<String>,
    name: String,
    line: usize,
    columns: Range<usize>,
    excerpt: String,
    caret: Range<usize>,
    others: Vec<Diagnostic>,
}

impl Diagnostic {
    /// Returns what is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// Returns the way out, if there is one to suggest.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// Returns the name of the strategy or the table file.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// Returns the line of the mistake, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// Returns the characters of that line that the mistake is about, counted from 0. A byte-order
    /// mark is not counted. The range is empty where something is missing.
    pub fn columns(&self) -> Range<usize> {
        self.0.columns.clone()
    }

    /// Returns the mistakes on later lines.
    pub fn others(&self) -> &[Self] {
        &self.0.others
    }

    /// Adds when the mistake came to light.
    pub(crate) fn noting(mut self, note: String) -> Self {
        self.0.note = Some(note);
        self
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let details = &*self.0;
        let place = format!("{}, line {}", details.name, details.line);
        let snippet = Snippet::source(&details.excerpt)
            .line_start(details.line)
            .path(&details.name)
            .annotation(AnnotationKind::Primary.span(details.caret.clone()));
        let note = details.note.as_ref().map(|note| format!("{place}, {note}"));
        let report = Level::ERROR
            .primary_title(&details.message)
            .element(snippet)
            .elements(note.map(|note| Level::NOTE.message(note)))
            .elements(self.help().map(|help| Level::HELP.message(help)));
        f.write_str(&Renderer::plain().render(&[report]))?;
        (details.others.iter()).try_for_each(|other| write!(f, "\n\n{other}"))
    }
}

impl std::error::Error for Diagnostic {}

/// A range of bytes in a [`NamedText`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Span {
    pub(crate) start: u32,
    pub(crate) end: u32,
}

impl Span {
    /// Returns the span from the start of this one to the end of `last`.
    pub(crate) fn through(self, last: Self) -> Self {
        Self {
            start: self.start,
            end: last.end.max(self.end),
        }
    }

    /// Returns the part of `text` that it covers.
    pub(crate) fn of(self, text: &str) -> &str {
        &text[self.start as usize..self.end as usize]
    }

    /// Makes a mistake at this place.
    #[cold]
    pub(crate) fn mistake(self, message: impl Into<String>) -> Mistake {
        Mistake(Box::new(Slip {
            span: self,
            message: message.into(),
            help: None,
            others: Vec::new(),
        }))
    }
}

impl From<Range<usize>> for Span {
    fn from(range: Range<usize>) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
        }
    }
}

/// A place, a message and perhaps some help, not yet joined to the text that they are about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake(Box<Slip>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Slip {
    span: Span,
    message: String,
    help: Option<String>,
    others: Vec<Mistake>,
}

impl Mistake {
    /// Fails with all of `mistakes` as one, in the order of their lines in `text`. Of several on a
    /// line, only the one that was found first is kept.
    pub(crate) fn gather(mut mistakes: Vec<Self>, text: &str) -> Result<(), Self> {
        let others = mistakes.iter_mut().map(|it| mem::take(&mut it.0.others));
        let others = Vec::from_iter(others.flatten());
        mistakes.extend(others);
        let line =
            |it: &Self| text[..text.floor_char_boundary(it.0.span.start as usize)].rfind('\n');
        mistakes.sort_by_cached_key(line);
        mistakes.dedup_by_key(|it| line(it));
        let mut mistakes = mistakes.into_iter().take(MOST_MISTAKES);
        mistakes.next().map_or(Ok(()), |mut first| {
            first.0.others = mistakes.collect();
            Err(first)
        })
    }

    pub(crate) fn span(&self) -> Span {
        self.0.span
    }

    /// Moves it, and any others with it, into a text that holds the one which it is about.
    pub(crate) fn moved(mut self, place: impl Fn(Span) -> Span) -> Self {
        self.0.span = place(self.0.span);
        for other in &mut self.0.others {
            other.0.span = place(other.0.span);
        }
        self
    }

    /// Adds to its message when it came to light.
    pub(crate) fn found(mut self, when: &str) -> Self {
        self.0.message += when;
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
        self
    }

    /// Suggests whichever of `known` looks like `word`, or gives the help `otherwise`.
    pub(crate) fn suggest<S: AsRef<str>>(
        self,
        word: &str,
        known: impl IntoIterator<Item = S>,
        otherwise: &str,
    ) -> Self {
        match nearest(word, known) {
            Some(name) => self.help(format!("did you mean `{}`?", name.as_ref())),
            None => self.help(otherwise),
        }
    }
}

/// A named text, with every line ending in a line feed and no byte-order mark.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct NamedText {
    name: Arc<str>,
    text: Arc<str>,
}

impl NamedText {
    pub(crate) fn new(name: &str, text: &str) -> Result<Self, Diagnostic> {
        let source = |text: &str| Self {
            name: name.into(),
            text: text.into(),
        };
        if text.len() > MAX_FILE_BYTES {
            let mistake = Span::default().mistake("this file is over the limit of 1 MiB");
            return Err(source(&text[..text.floor_char_boundary(CONTEXT)]).explain(mistake));
        }
        let text = text
            .trim_start_matches('\u{feff}')
            .trim_end_matches('\u{1a}');
        let line_ends = ['\u{b}', '\u{c}', '\r', '\u{85}', '\u{2028}', '\u{2029}'];
        Ok(source(&text.replace("\r\n", "\n").replace(line_ends, "\n")))
    }

    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    pub(crate) fn explain(&self, mistake: Mistake) -> Diagnostic {
        let Slip {
            span,
            message,
            help,
            others,
        } = *mistake.0;
        let (before, rest) = self
            .text
            .split_at(self.text.floor_char_boundary(span.start as usize));
        let rest = rest.split('\n').next().unwrap_or_default();
        let length = span.end.saturating_sub(span.start) as usize;
        let (marked, after) = rest.split_at(rest.floor_char_boundary(length));
        let lead = before.rsplit('\n').next().unwrap_or_default();
        let column = lead.chars().count();
        let columns = column..column + marked.chars().count();
        let lead = match lead.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", printable(&lead[cut..], usize::MAX)),
            None => printable(lead, usize::MAX),
        };
        let marked = printable(marked, CONTEXT);
        Diagnostic(Box::new(Explanation {
            message: printable(&message, 4 * CONTEXT),
            help: help.map(|help| printable(&help, 4 * CONTEXT)),
            note: None,
            name: printable(&self.name, usize::MAX),
            line: 1 + before.matches('\n').count(),
            others: others.into_iter().map(|it| self.explain(it)).collect(),
            columns,
            caret: lead.len()..lead.len() + marked.len(),
            excerpt: format!("{lead}{marked}{}", printable(after, CONTEXT)),
        }))
    }
}

/// Shortens `text` to `most` characters, and replaces those that would steer a terminal.
fn printable(text: &str, most: usize) -> String {
    let mut characters = text.chars().map(|character| match character {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    });
    let mut shown: String = characters.by_ref().take(most).collect();
    if characters.next().is_some() {
        shown.push_str("...");
    }
    shown
}
