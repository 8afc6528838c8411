//! A theme as TOML, checked line by line.

use std::{collections::BTreeMap, sync::Arc};

use serde::Deserialize;
use toml::Spanned;

use super::{
    tables::{Named, RoomEntry, RoomSize, Tables},
    words::WordChoices,
};
use crate::{error::Error, things::Furniture};

/// The most characters in a text, and in a name or a word. Any room may have to carry them.
const LONGEST_TEXT: usize = 1_000;
const LONGEST_NAME: usize = 100;

/// The most kinds of furniture in one room.
const MOST_FURNITURE: usize = 8;

type SpannedText = Spanned<String>;
type GivenRows<T> = Option<Spanned<Vec<T>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    #[serde(default)]
    words: BTreeMap<String, Spanned<Vec<SpannedText>>>,
    titles: GivenRows<SpannedText>,
    hooks: GivenRows<SpannedText>,
    features: GivenRows<SpannedText>,
    keys: GivenRows<SpannedText>,
    hiding_places: GivenRows<SpannedText>,
    secret_doors: GivenRows<SpannedText>,
    monsters: GivenRows<NamedRow>,
    traps: GivenRows<NamedRow>,
    thieves: GivenRows<NamedRow>,
    rooms: GivenRows<RoomRow>,
    caverns: GivenRows<RoomRow>,
    junctions: GivenRows<RoomRow>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an entry such as { name = \"Ogre\", text = \"It snores.\" }"
)]
struct NamedRow {
    name: SpannedText,
    text: Option<SpannedText>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an entry such as { name = \"Larder\", text = \"It is bare.\" }"
)]
struct RoomRow {
    name: SpannedText,
    text: Option<SpannedText>,
    size: Option<RoomSize>,
    #[serde(default)]
    furniture: Vec<Furniture>,
}

/// Returns `words` and `tables`, with those that `source` gives in place of their own.
pub(super) fn read(
    source: &str,
    words: WordChoices,
    mut tables: Tables,
) -> Result<(WordChoices, Tables), Error> {
    let source = source.trim_start_matches('\u{feff}');
    let mut reader = ThemeReader { source, words };
    let file: ThemeFile = toml::from_str(source).map_err(|error| {
        reader.fault(
            error.span().map_or(0, |span| span.start),
            error.message().trim(),
        )
    })?;
    reader.read_words(&file.words)?;

    for (own, given, longest, can_be_empty) in [
        (&mut tables.titles, file.titles, LONGEST_NAME, false),
        (&mut tables.keys, file.keys, LONGEST_NAME, false),
        (
            &mut tables.secret_doors,
            file.secret_doors,
            LONGEST_TEXT,
            false,
        ),
        (&mut tables.hooks, file.hooks, LONGEST_TEXT, true),
        (&mut tables.features, file.features, LONGEST_TEXT, true),
        (
            &mut tables.hiding_places,
            file.hiding_places,
            LONGEST_TEXT,
            true,
        ),
    ] {
        match given {
            Some(rows) if can_be_empty && rows.get_ref().is_empty() => own.clear(),
            _ => reader.table(own, given, |text| reader.text(&text, longest))?,
        }
    }
    for (own, given) in [
        (&mut tables.monsters, file.monsters),
        (&mut tables.traps, file.traps),
        (&mut tables.thieves, file.thieves),
    ] {
        reader.table(own, given, |row| reader.named(&row.name, row.text.as_ref()))?;
    }
    for (own, given) in [
        (&mut tables.rooms, file.rooms),
        (&mut tables.caverns, file.caverns),
        (&mut tables.junctions, file.junctions),
    ] {
        reader.table(own, given, |row| reader.room(row))?;
    }
    Ok((reader.words, tables))
}

struct ThemeReader<'a> {
    source: &'a str,
    words: WordChoices,
}

impl ThemeReader<'_> {
    fn fault(&self, offset: usize, problem: impl Into<String>) -> Error {
        let breaks = self
            .source
            .bytes()
            .take(offset)
            .filter(|&byte| byte == b'\n');
        Error::Theme {
            line: breaks.count() + 1,
            problem: problem.into(),
        }
    }

    fn read_words(
        &mut self,
        given: &BTreeMap<String, Spanned<Vec<SpannedText>>>,
    ) -> Result<(), Error> {
        for (word, choices) in given {
            let mut own = Vec::new();
            self.table(&mut own, Some(choices.clone()), |text| {
                self.plain(&text, LONGEST_NAME)
            })?;
            self.words.0.insert(word.clone(), own);
        }
        let is_plain = |choice: &Arc<str>| self.words.used_in(choice).next().is_none();
        let longest_if_plain: BTreeMap<_, _> = (self.words.0.iter())
            .filter(|(_, choices)| choices.iter().all(is_plain))
            .filter_map(|(word, choices)| {
                Some((
                    word.as_str(),
                    choices.iter().max_by_key(|it| it.chars().count())?,
                ))
            })
            .collect();
        for text in given.values().flat_map(Spanned::get_ref) {
            let (line, start) = (self.text(text, LONGEST_NAME)?, text.span().start);
            let is_nested = |word: &&str| !longest_if_plain.contains_key(word);
            if let Some(word) = self.words.used_in(&line).find(is_nested) {
                let problem =
                    format!("{{{word}}} has words in its choices, so it cannot be used in a word");
                return Err(self.fault(start, problem));
            }
            let filled = self
                .words
                .fill(&line, |word| longest_if_plain[word].to_string());
            self.plain(&Spanned::new(text.span(), filled), LONGEST_NAME)?;
        }
        Ok(())
    }

    fn table<Row, Entry>(
        &self,
        own: &mut Vec<Entry>,
        given: GivenRows<Row>,
        entry: impl Fn(Row) -> Result<Entry, Error>,
    ) -> Result<(), Error> {
        if let Some(rows) = given {
            if rows.get_ref().is_empty() {
                return Err(self.fault(rows.span().start, "this list needs at least one entry"));
            }
            *own = rows
                .into_inner()
                .into_iter()
                .map(entry)
                .collect::<Result<_, _>>()?;
        }
        Ok(())
    }

    /// Returns a text as one line.
    fn plain(&self, text: &SpannedText, longest: usize) -> Result<Arc<str>, Error> {
        let words = text
            .get_ref()
            .split(|letter: char| letter.is_ascii_whitespace() || letter.is_control());
        let line = words
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ");
        match line.chars().count() {
            length if length > longest => {
                let problem =
                    format!("this text has {length} characters, and the most is {longest}");
                Err(self.fault(text.span().start, problem))
            }
            _ => Ok(line.into()),
        }
    }

    fn text(&self, text: &SpannedText, longest: usize) -> Result<Arc<str>, Error> {
        let line = self.plain(text, longest)?;
        let is_unknown = |word: &&str| !self.words.0.contains_key(*word);
        if let Some(word) = self.words.used_in(&line).find(is_unknown) {
            let problem =
                format!("{{{word}}} has no choices: add {word} = [\"...\"] under [words]");
            return Err(self.fault(text.span().start, problem));
        }
        Ok(line)
    }

    fn named(&self, name: &SpannedText, text: Option<&SpannedText>) -> Result<Named, Error> {
        if name.get_ref().trim().is_empty() {
            return Err(self.fault(name.span().start, "a name cannot be empty"));
        }
        let text = text.map(|text| self.text(text, LONGEST_TEXT)).transpose()?;
        Ok(Named {
            name: self.text(name, LONGEST_NAME)?,
            text: text.unwrap_or_default(),
        })
    }

    fn room(&self, row: RoomRow) -> Result<RoomEntry, Error> {
        if row.furniture.len() > MOST_FURNITURE {
            let problem = format!("a room can have {MOST_FURNITURE} kinds of furniture at most");
            return Err(self.fault(row.name.span().start, problem));
        }
        let Named { name, text } = self.named(&row.name, row.text.as_ref())?;
        Ok(RoomEntry {
            name,
            text,
            size: row.size,
            furniture: row.furniture,
        })
    }
}
