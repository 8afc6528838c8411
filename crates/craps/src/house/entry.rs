//! One key of a table file, and its value.

use toml::{
    Spanned, Value,
    de::{DeTable, DeValue},
};
use tumbledown_notation::{Decimal, NumberError, Unit};

use crate::{
    diagnostic::{Mistake, Span},
    table::Money,
};

/// A key, in lower case with underscores, and its value.
pub(super) struct Setting<'a> {
    pub(super) key: String,
    pub(super) key_span: Span,
    pub(super) value: &'a Spanned<DeValue<'a>>,
    /// The whole file, as it was typed.
    pub(super) file: &'a str,
}

pub(super) fn entries<'a>(
    table: &'a DeTable<'a>,
    file: &'a str,
) -> Result<Vec<Setting<'a>>, Mistake> {
    let mut entries: Vec<Setting> = table
        .iter()
        .map(|(key, value)| Setting {
            key: key.get_ref().to_lowercase().replace([' ', '-'], "_"),
            key_span: key.span().into(),
            value,
            file,
        })
        .collect();
    entries.sort_by(|one, other| one.key.cmp(&other.key));
    if let Some([_, again]) = entries.array_windows().find(|[a, b]| a.key == b.key) {
        return Err(again
            .key_span
            .mistake(format!("`{}` is set twice", again.key)));
    }
    entries.sort_by_key(|entry| entry.key_span.start);
    Ok(entries)
}

/// Writes one key. A whole table would be written in the order of the alphabet.
pub(super) fn line(key: &str, value: Value) -> String {
    toml::Table::from_iter([(key.to_owned(), value)]).to_string()
}

impl Setting<'_> {
    pub(super) fn money(&self) -> Result<Money, Mistake> {
        if let Err(doubt @ NumberError::Ambiguous(..)) = Decimal::parse(self.text()) {
            let mistake = self.expected("an amount that cannot be read two ways");
            return Err(mistake.help(doubt.help()));
        }
        let expected = format!("an amount from $0.01 to {}", Money::LIMIT);
        self.parse(&expected, |text| {
            let number = Decimal::parse(text).ok()?;
            let amount = Money::from_cents(number.scaled(2)?.try_into().ok()?);
            let in_range = Money::ZERO < amount && amount <= Money::LIMIT;
            (in_range && number.unit() != Unit::Percent).then_some(amount)
        })
    }

    /// Returns the value as text, whether or not it stands in quotes.
    pub(super) fn text(&self) -> &str {
        match self.value.get_ref() {
            DeValue::String(text) => text.trim(),
            _ => self.file.get(self.value.span()).unwrap_or_default(),
        }
    }

    pub(super) fn parse<T>(
        &self,
        expected: &str,
        read: impl Fn(&str) -> Option<T>,
    ) -> Result<T, Mistake> {
        read(&self.text().to_lowercase()).ok_or_else(|| self.expected(expected))
    }

    pub(super) fn expected(&self, expected: &str) -> Mistake {
        Span::from(self.value.span()).mistake(format!("`{}` must be {expected}", self.key))
    }

    pub(super) fn unknown(&self) -> Mistake {
        self.key_span.mistake(format!("unknown key `{}`", self.key))
    }
}
