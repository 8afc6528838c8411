//! The name that a mistyped one was meant to be.

/// Returns whichever of `known` is nearest to `word`, if only a slip or two parts them: one letter,
/// or under two in five.
pub fn nearest<S: AsRef<str>>(word: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    let distance = |name: &str| {
        let slips = ((2 * name.len().max(word.len())).saturating_sub(1) / 5).max(1);
        // Comparing takes time for each pair of letters, and nobody types a name this long.
        let in_reach = word.len() <= 60 && name.len().abs_diff(word.len()) <= slips;
        let distance = in_reach.then(|| strsim::osa_distance(word, name));
        distance.filter(|&distance| distance <= slips)
    };
    (known.into_iter())
        .filter_map(|name| Some((distance(name.as_ref())?, name)))
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}
