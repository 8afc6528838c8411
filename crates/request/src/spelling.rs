//! The name that a mistyped one was meant to be.

/// Suggests the one of `known` that `name` is most like or is part of, or else says `otherwise`.
pub fn suggestion<'a>(
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
    otherwise: &str,
) -> String {
    let (name, known) = (name.to_lowercase(), Vec::from_iter(known));
    let whole = (known.iter()).find(|known| known.split('-').any(|part| part == name));
    // Under two letters in five may differ.
    let slips = |known: &str| (2 * known.len().max(name.len())).saturating_sub(1) / 5;
    match whole.copied().or(nearest_within(&name, &known, slips)) {
        Some(known) => format!("did you mean `{known}`?"),
        None => otherwise.to_owned(),
    }
}

/// Returns whichever of `known` is nearest to `word`, if it is within the `slips` allowed for it.
pub fn nearest_within<'a>(
    word: &str,
    known: &[&'a str],
    slips: impl Fn(&str) -> usize,
) -> Option<&'a str> {
    let near = (known.iter())
        .filter(|known| known.len().abs_diff(word.len()) <= slips(known))
        .map(|&known| (strsim::osa_distance(word, known), known))
        .filter(|&(distance, known)| distance <= slips(known));
    near.min_by_key(|&(distance, _)| distance)
        .map(|(_, known)| known)
}
