//! A theme as TOML, checked line by line.

use std::collections::BTreeMap;

use serde::Deserialize;
use toml::Spanned;
use tumbledown_encounters::Creature;

use super::{
    rules::{Role, Spawn},
    tables::{Quest, RoomSize, Tables, ThemeEntry},
    words::WordChoices,
};
use crate::{
    error::Error,
    limits::{LONGEST_NAME, LONGEST_TEXT},
    things::Furniture,
};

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
    treasures: GivenRows<SpannedText>,
    doings: GivenRows<SpannedText>,
    motives: GivenRows<SpannedText>,
    creatures: GivenRows<SpannedText>,
    quests: GivenRows<QuestRow>,
    tactics: GivenRows<EntryRow>,
    monsters: GivenRows<EntryRow>,
    traps: GivenRows<EntryRow>,
    thieves: GivenRows<EntryRow>,
    rooms: GivenRows<EntryRow>,
    caverns: GivenRows<EntryRow>,
    junctions: GivenRows<EntryRow>,
    #[serde(default)]
    roles: Vec<Spanned<Role>>,
    #[serde(default)]
    spawns: Vec<Spanned<Spawn>>,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = "an entry such as { name = \"Larder\", text = \"It is bare.\" }"
)]
struct EntryRow {
    name: SpannedText,
    text: Option<SpannedText>,
    size: Option<RoomSize>,
    #[serde(default)]
    furniture: Vec<Furniture>,
    role: Option<String>,
    #[serde(default)]
    creatures: Vec<SpannedText>,
    #[serde(default)]
    many: bool,
    wants: Option<SpannedText>,
    save: Option<SpannedText>,
    damage: Option<SpannedText>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct QuestRow {
    hook: SpannedText,
    #[serde(default)]
    clues: Vec<SpannedText>,
    lair: Option<EntryRow>,
    boss: Option<EntryRow>,
    ending: Option<SpannedText>,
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

    let mut hooks = Vec::new();
    if file.hooks.is_some() {
        tables.quests.clear();
    }
    for (own, given, longest, can_be_empty) in [
        (&mut tables.titles, file.titles, LONGEST_NAME, false),
        (&mut tables.keys, file.keys, LONGEST_NAME, false),
        (&mut tables.treasures, file.treasures, LONGEST_NAME, true),
        (
            &mut tables.secret_doors,
            file.secret_doors,
            LONGEST_TEXT,
            false,
        ),
        (&mut hooks, file.hooks, LONGEST_TEXT, true),
        (&mut tables.features, file.features, LONGEST_TEXT, true),
        (
            &mut tables.hiding_places,
            file.hiding_places,
            LONGEST_TEXT,
            true,
        ),
        (&mut tables.doings, file.doings, LONGEST_TEXT, true),
        (&mut tables.motives, file.motives, LONGEST_TEXT, true),
    ] {
        match given {
            Some(rows) if can_be_empty && rows.get_ref().is_empty() => own.clear(),
            _ => reader.table(own, given, |text| reader.text(&text, longest))?,
        }
    }
    let (has_monsters, has_quests) = (file.monsters.is_some(), file.quests.is_some());
    for (own, given) in [
        (&mut tables.tactics, file.tactics),
        (&mut tables.monsters, file.monsters),
        (&mut tables.traps, file.traps),
        (&mut tables.thieves, file.thieves),
        (&mut tables.rooms, file.rooms),
        (&mut tables.caverns, file.caverns),
        (&mut tables.junctions, file.junctions),
    ] {
        reader.table(own, given, |row| reader.entry(row))?;
    }
    reader.table(&mut tables.quests, file.quests, |row| reader.quest(row))?;
    tables.quests.extend(hooks.into_iter().map(|hook| Quest {
        hook,
        ..Quest::default()
    }));

    // A creature that the file gives one of its own monsters suits its theme, listed or not.
    reader.table(&mut tables.creatures, file.creatures, |name| {
        reader.creature(&name)
    })?;
    let bosses = tables
        .quests
        .iter()
        .filter(|_| has_quests)
        .flat_map(|quest| &quest.boss);
    let own = tables
        .monsters
        .iter()
        .filter(|_| has_monsters)
        .chain(bosses);
    tables
        .creatures
        .extend(own.flat_map(|monster| &monster.creatures));
    tables.creatures.sort_by_key(|creature| creature.name);
    tables.creatures.dedup();

    for role in file.roles {
        role.get_ref()
            .check(&tables.roles)
            .map_err(|problem| reader.fault(role.span().start, problem))?;
        tables.roles.push(role.into_inner());
    }
    for spawn in file.spawns {
        spawn
            .get_ref()
            .check()
            .map_err(|problem| reader.fault(spawn.span().start, problem))?;
        tables.spawns.push(spawn.into_inner());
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
        let is_plain = |choice: &String| self.words.used_in(choice).next().is_none();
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
    fn plain(&self, text: &SpannedText, longest: usize) -> Result<String, Error> {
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
            _ => Ok(line),
        }
    }

    fn text(&self, text: &SpannedText, longest: usize) -> Result<String, Error> {
        let line = self.plain(text, longest)?;
        let is_unknown = |word: &&str| !self.words.0.contains_key(*word);
        if let Some(word) = self.words.used_in(&line).find(is_unknown) {
            let problem =
                format!("{{{word}}} has no choices: add {word} = [\"...\"] under [words]");
            return Err(self.fault(text.span().start, problem));
        }
        Ok(line)
    }

    fn optional(&self, text: Option<SpannedText>) -> Result<Option<String>, Error> {
        text.map(|text| self.text(&text, LONGEST_TEXT)).transpose()
    }

    fn creature(&self, name: &SpannedText) -> Result<&'static Creature, Error> {
        Creature::named(name.get_ref()).ok_or_else(|| {
            let last_word = name
                .get_ref()
                .split(' ')
                .next_back()
                .unwrap_or_default()
                .to_lowercase();
            let alike = Creature::all()
                .iter()
                .map(|creature| creature.name)
                .filter(|other| other.to_lowercase().contains(&last_word));
            let alike = Vec::from_iter(alike.take(4)).join(", ");
            let hint = if alike.is_empty() {
                alike
            } else {
                format!("; there are for {alike}")
            };
            self.fault(
                name.span().start,
                format!(
                    "there are no figures for a creature called {:?}{hint}",
                    name.get_ref()
                ),
            )
        })
    }

    fn entry(&self, row: EntryRow) -> Result<ThemeEntry, Error> {
        if row.name.get_ref().trim().is_empty() {
            return Err(self.fault(row.name.span().start, "a name cannot be empty"));
        }
        if row.furniture.len() > MOST_FURNITURE {
            let problem = format!("a room can have {MOST_FURNITURE} kinds of furniture at most");
            return Err(self.fault(row.name.span().start, problem));
        }
        Ok(ThemeEntry {
            name: self.text(&row.name, LONGEST_NAME)?,
            text: self.optional(row.text)?.unwrap_or_default(),
            size: row.size,
            furniture: row.furniture,
            role: row.role,
            creatures: row
                .creatures
                .iter()
                .map(|name| self.creature(name))
                .collect::<Result<_, _>>()?,
            many: row.many,
            wants: self.optional(row.wants)?,
            save: self.optional(row.save)?,
            damage: self.optional(row.damage)?,
        })
    }

    fn quest(&self, row: QuestRow) -> Result<Quest, Error> {
        Ok(Quest {
            hook: self.text(&row.hook, LONGEST_TEXT)?,
            clues: row
                .clues
                .iter()
                .map(|clue| self.text(clue, LONGEST_TEXT))
                .collect::<Result<_, _>>()?,
            lair: row.lair.map(|lair| self.entry(lair)).transpose()?,
            boss: row.boss.map(|boss| self.entry(boss)).transpose()?,
            ending: self.optional(row.ending)?,
        })
    }
}
