//! Guessing the word that was meant.

/// Returns the first of `words` that is one slip of the fingers from `typed`, letter case aside.
pub(crate) fn nearest(
    typed: &str,
    words: impl IntoIterator<Item = &'static str>,
) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    words.into_iter().find(|word| {
        typed.len().abs_diff(word.len()) <= 2 && strsim::osa_distance(&typed, word) <= 1
    })
}
