//! Tables of words for titles, rooms and what is met in them.

mod file;
mod tables;
mod words;

use tumbledown_dice::Stream;

use crate::error::Error;
pub(crate) use tables::{Named, RoomEntry, RoomSize, Tables};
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
        Self::from_toml(Self::source(name)?).ok()
    }

    /// Reads a theme. A table that it leaves out is taken from the default theme.
    ///
    /// # Errors
    ///
    /// Returns [`Error::Theme`], with the line at fault.
    pub fn from_toml(text: &str) -> Result<Self, Error> {
        let Self { words, tables } = Self::default();
        let (words, tables) = file::read(text, words, tables)?;
        Ok(Self { words, tables })
    }

    /// Picks one choice for each word, so that the title, the hook and the rooms agree.
    pub(crate) fn cast(mut self, stream: &mut Stream) -> Tables {
        let fill = self.words.cast(stream);
        for text in self.tables.texts().filter(|text| text.contains('{')) {
            *text = fill(text).into();
        }
        self.tables
    }
}

impl Default for Theme {
    fn default() -> Self {
        let read = file::read(BUILT_IN[0].1, WordChoices::default(), Tables::default());
        let (words, tables) = read.expect("the default theme is valid");
        Self { words, tables }
    }
}
