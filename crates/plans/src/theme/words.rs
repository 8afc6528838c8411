//! The `{words}` in a theme's texts, and the choices that fill them in.

use std::collections::BTreeMap;

use tumbledown_dice::Stream;

/// The one choice that a plan has for each word.
pub(crate) type Cast = BTreeMap<String, String>;

/// The choices for each word. A choice may hold other words, whose own choices hold none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct WordChoices(pub(super) BTreeMap<String, Vec<String>>);

impl WordChoices {
    /// Returns the words in `text`, whether or not they have choices.
    pub(super) fn used_in<'a>(&self, text: &'a str) -> impl Iterator<Item = &'a str> {
        self.parts(text).filter_map(|(_, word)| word)
    }

    /// Returns `text` with what `choice` gives in place of each word.
    pub(super) fn fill(&self, text: &str, choice: impl Fn(&str) -> String) -> String {
        let filled = |(plain, word): (&str, Option<&str>)| {
            plain.to_owned() + &word.map(&choice).unwrap_or_default()
        };
        self.parts(text).map(filled).collect()
    }

    /// Picks one choice for each word, with the words in it filled in.
    pub(super) fn cast(&self, stream: &mut Stream) -> Cast {
        let chosen: BTreeMap<_, _> = (self.0.iter())
            .filter_map(|(word, choices)| Some((word.as_str(), stream.choose(choices)?)))
            .collect();
        let filled = |(word, choice): (&&str, &&String)| {
            (
                (*word).to_owned(),
                self.fill(choice, |inner| chosen[inner].clone()),
            )
        };
        chosen.iter().map(filled).collect()
    }

    /// Cuts `text` into plain parts, each with the `{word}` that follows it. Braces are plain unless
    /// they hold a word that has choices, or only letters, digits and underscores.
    fn parts<'a>(&self, text: &'a str) -> impl Iterator<Item = (&'a str, Option<&'a str>)> {
        let is_letter = |letter: char| letter.is_alphanumeric() || letter == '_';
        let is_word = move |word: &str| {
            self.0.contains_key(word.trim()) || !word.is_empty() && word.chars().all(is_letter)
        };
        text.split_inclusive('}').map(move |part| {
            match part
                .strip_suffix('}')
                .and_then(|part| part.rsplit_once('{'))
            {
                Some((plain, word)) if is_word(word) => (plain, Some(word.trim())),
                _ => (part, None),
            }
        })
    }
}
