//! Tables of words for titles, rooms and what is met in them.

mod file;
mod rules;
mod tables;
mod words;

use tumbledown_dice::Stream;

use crate::error::Error;
pub(crate) use rules::{Role, RolePlace, Template, applies};
pub(crate) use tables::{Quest, RoomSize, Tables, ThemeEntry};
pub(crate) use words::Cast;
use words::WordChoices;

/// The first is the default, and has every table.
const BUILT_IN: [(&str, &str); 3] = [
    ("stronghold", include_str!("../themes/stronghold.toml")),
    ("crypt", include_str!("../themes/crypt.toml")),
    ("mine", include_str!("../themes/mine.toml")),
];

/// The words and furniture of a plan. The default is the built-in `stronghold`.
///
/// ```
/// use tumbledown_plans::Theme;
///
/// let theme = Theme::from_toml(r#"
///     titles = ["The Larder of {cook}"]
///     words.cook = ["Old Meg", "the Ogre"]
/// "#)?;
/// # Ok::<(), tumbledown_plans::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    words: WordChoices,
    tables: Tables,
    /// The name of a built-in one, or else its TOML. A plan keeps it, to be rerolled from.
    origin: ThemeOrigin,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ThemeOrigin {
    BuiltIn(String),
    Toml(String),
}

impl Theme {
    /// Returns the name of each built-in theme, the default first.
    pub fn names() -> impl Iterator<Item = &'static str> {
        BUILT_IN.into_iter().map(|(name, _)| name)
    }

    /// Returns the TOML of a built-in theme, as a start for another. The name can be in any case.
    pub fn source(name: &str) -> Option<&'static str> {
        let found = BUILT_IN
            .into_iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(name));
        found.map(|(_, source)| source)
    }

    /// Returns a built-in theme.
    pub fn built_in(name: &str) -> Option<Self> {
        let origin = ThemeOrigin::BuiltIn(name.to_lowercase());
        Some(Self {
            origin,
            ..Self::from_toml(Self::source(name)?).ok()?
        })
    }

    /// Reads a theme. A table that it leaves out is taken from the default theme.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Theme`], with the line at fault.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        let Self { words, tables, .. } = Self::default();
        let (words, tables) = file::read(text, words, tables)?;
        Ok(Self {
            words,
            tables,
            origin: ThemeOrigin::Toml(text.to_owned()),
        })
    }

    /// Picks one choice for each word, so that the title, the hook and the rooms agree.
    pub(crate) fn cast(&self, stream: &mut Stream) -> Cast {
        self.words.cast(stream)
    }

    /// Returns its tables in the words of `cast`. A word that is not there has its first choice.
    pub(crate) fn tables(&self, cast: &Cast) -> Tables {
        let mut tables = self.tables.clone();
        for text in tables.texts().into_iter().filter(|text| text.contains('{')) {
            *text = self.words.fill(text, |word| {
                cast.get(word).unwrap_or(&self.words.0[word][0]).clone()
            });
        }
        tables
    }

    pub(crate) fn origin(&self) -> &ThemeOrigin {
        &self.origin
    }
}

impl Default for Theme {
    fn default() -> Self {
        let read = file::read(BUILT_IN[0].1, WordChoices::default(), Tables::default());
        let (words, tables) = read.expect("the default theme is valid");
        Self {
            words,
            tables,
            origin: ThemeOrigin::BuiltIn(BUILT_IN[0].0.to_owned()),
        }
    }
}
