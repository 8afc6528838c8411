//! Text and numbers as XML holds them.

use std::fmt::{self, Display, Write};

/// Returns whether XML cannot hold `character` at all, not even escaped.
pub fn is_not_xml(character: char) -> bool {
    matches!(character, '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}') && !"\t\n\r".contains(character)
}

/// Returns `text` in a form that stays text, between tags or in a quoted attribute.
///
/// A character that [is not XML](is_not_xml), such as NUL, becomes U+FFFD.
///
/// ```
/// assert_eq!(tumbledown_pictures::escape("a<b&\"c").to_string(), "a&lt;b&amp;&quot;c");
/// ```
pub fn escape(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            '&' => f.write_str("&amp;"),
            '"' => f.write_str("&quot;"),
            '\'' => f.write_str("&apos;"),
            // A parser would turn these into spaces inside an attribute.
            '\t' | '\n' | '\r' | '\u{7f}'..='\u{9f}' => write!(f, "&#{};", u32::from(character)),
            _ if is_not_xml(character) => f.write_char(char::REPLACEMENT_CHARACTER),
            _ => f.write_char(character),
        })
    })
}

/// A length in hundredths, which prints in its shortest form and is never `NaN` or `inf`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Hundredths(pub(crate) i64);

impl From<f64> for Hundredths {
    fn from(value: f64) -> Self {
        // The clamp leaves room to add and subtract lengths, and the cast turns NaN into 0.
        Self((value.clamp(-1e15, 1e15) * 100.0).round() as i64)
    }
}

impl Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.0 < 0 {
            f.write_char('-')?;
        }
        let size = self.0.unsigned_abs();
        (size / 100).fmt(f)?;
        let digit = |value: u64| char::from(b'0' + (value % 10) as u8);
        if !size.is_multiple_of(100) {
            f.write_char('.')?;
            f.write_char(digit(size / 10))?;
        }
        if !size.is_multiple_of(10) {
            f.write_char(digit(size))?;
        }
        Ok(())
    }
}

/// Writes ` name="value"` for each pair.
pub(crate) fn lengths<const N: usize>(pairs: [(&'static str, f64); N]) -> impl Display {
    fmt::from_fn(move |f| {
        let mut pairs = pairs.iter();
        pairs.try_for_each(|&(name, value)| write!(f, r#" {name}="{}""#, Hundredths::from(value)))
    })
}
