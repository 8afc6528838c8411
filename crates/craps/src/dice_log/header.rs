//! Recognising a header, and the columns in it that hold rolls.

use csv::{Reader, ReaderBuilder, StringRecord};

const SEPARATORS: [u8; 5] = *b"\t;,| ";

/// Words that name the column of totals.
const TOTAL: [&str; 3] = ["total", "totals", "sum"];
/// Words that name a column of rolls in some logs, and something else in others.
const ROLL: [&str; 17] = [
    "dice", "pair", "pairs", "faces", "roll", "rolls", "rolled", "throw", "throws", "result",
    "results", "outcome", "value", "number", "numbers", "hand", "hands",
];
/// Words that change nothing in a column's name.
const FILLER: [&str; 3] = ["of", "the", "both"];
/// Words that tell one die from another.
const WHICH: [&str; 16] = [
    "1", "2", "3", "a", "b", "one", "two", "first", "second", "st", "nd", "left", "right", "red",
    "blue", "white",
];

/// A line that names columns, at least one of which may hold rolls.
#[derive(Debug)]
pub(super) struct Header {
    separator: u8,
    pub(super) names: Vec<String>,
    /// The columns that each hold one die, the first die first.
    pub(super) faces: Vec<usize>,
    pub(super) total: Option<usize>,
    /// The columns that may hold rolls: only their cells can tell.
    pub(super) maybe: Vec<usize>,
}

impl Header {
    /// Reads `line` with the separator that makes the most sense of it.
    pub(super) fn recognise(line: &str) -> Option<Self> {
        if !line.contains(char::is_alphabetic) {
            return None;
        }
        // A header of one column has no separator, and reads as well with a comma as with any.
        let present = |separator: &u8| *separator == b',' || line.as_bytes().contains(separator);
        let separators = SEPARATORS.into_iter().rev().filter(present);
        let headers = separators.filter_map(|separator| Self::split(line, separator));
        headers.max_by_key(|header| {
            (
                header.faces.len(),
                header.total.is_some(),
                header.maybe.len(),
            )
        })
    }

    fn split(line: &str, separator: u8) -> Option<Self> {
        let mut names: Vec<String> = Vec::new();
        for cell in cells(&first_record(line, separator)?, separator) {
            match names.last_mut() {
                Some(name) if separator == b' ' && ["1", "2"].contains(&cell) => {
                    name.push_str(cell)
                }
                _ => names.push(cell.to_owned()),
            }
        }
        let words: Vec<Vec<String>> = names.iter().map(|name| words(name)).collect();
        let columns = |is_wanted: fn(&[String]) -> bool| -> Vec<usize> {
            (0..words.len())
                .filter(|&column| is_wanted(&words[column]))
                .collect()
        };
        let mut faces = columns(names_a_die);
        faces
            .sort_by_key(|&column| any_among(&words[column], &["2", "b", "dieb", "two", "second"]));
        let header = Self {
            separator,
            faces,
            total: columns(names_the_total).first().copied(),
            maybe: columns(|words| !words.is_empty() && all_among(words, &[&ROLL])),
            names,
        };
        // Any title splits at its spaces, so only two dice can vouch for that separator.
        let has_others = header.total.is_some() || !header.maybe.is_empty();
        (header.faces.len() >= 2 || has_others && separator != b' ').then_some(header)
    }

    pub(super) fn reader<'a>(&self, text: &'a str) -> Reader<&'a [u8]> {
        reader(text, self.separator)
    }

    pub(super) fn first_record(&self, line: &str) -> Option<StringRecord> {
        first_record(line, self.separator)
    }

    pub(super) fn cells<'a>(&self, record: &'a StringRecord) -> Vec<&'a str> {
        cells(record, self.separator)
    }

    /// Returns whether a missing cell would shift the others, as it does between spaces.
    pub(super) fn needs_every_cell(&self) -> bool {
        self.separator == b' '
    }
}

fn reader(text: &str, separator: u8) -> Reader<&[u8]> {
    let mut builder = ReaderBuilder::new();
    builder.has_headers(false).flexible(true);
    builder.delimiter(separator).from_reader(text.as_bytes())
}

fn first_record(line: &str, separator: u8) -> Option<StringRecord> {
    reader(line, separator).into_records().next()?.ok()
}

fn cells(record: &StringRecord, separator: u8) -> Vec<&str> {
    let cells = record
        .iter()
        .filter(|cell| separator != b' ' || !cell.trim().is_empty());
    // Spreadsheets mark a number kept as text with ' or =, and a space hides a quote from the reader.
    cells
        .map(|cell| {
            cell.trim()
                .trim_matches(['"', '\'', '=', ' ', '\u{200b}', '\u{feff}'])
        })
        .collect()
}

/// Splits `Die #1`, `die_1`, `DieOne` or `Total (2-12)` into the words that matter, in lower case.
fn words(name: &str) -> Vec<String> {
    let name = name.split('(').next().unwrap_or(name);
    let mut spaced = String::new();
    let mut last = ' ';
    for next in name.chars() {
        if last.is_numeric() != next.is_numeric() || last.is_lowercase() && next.is_uppercase() {
            spaced.push(' ');
        }
        spaced.push(if next.is_alphanumeric() { next } else { ' ' });
        last = next;
    }
    let words = spaced.split_whitespace().map(str::to_lowercase);
    words
        .filter(|word| !FILLER.contains(&word.as_str()))
        .collect()
}

fn all_among(words: &[String], lists: &[&[&str]]) -> bool {
    words
        .iter()
        .all(|word| lists.iter().any(|list| list.contains(&word.as_str())))
}

fn any_among(words: &[String], list: &[&str]) -> bool {
    words.iter().any(|word| list.contains(&word.as_str()))
}

fn names_a_die(words: &[String]) -> bool {
    let die = ["die", "dice", "d", "face"];
    let numbered = any_among(words, &die)
        && any_among(words, &WHICH)
        && all_among(words, &[&die, &WHICH, &["value", "roll"]]);
    let plain = words.len() <= 2 && words.last().is_some_and(|word| word == "die");
    numbered || plain || matches!(words, [word] if ["diea", "dieb"].contains(&word.as_str()))
}

fn names_the_total(words: &[String]) -> bool {
    let of_what = [
        "dice", "die", "roll", "rolled", "throw", "two", "2", "value",
    ];
    any_among(words, &TOTAL) && all_among(words, &[&TOTAL, &of_what])
}
