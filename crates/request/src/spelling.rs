//! The name that a mistyped one was meant to be.

pub use tumbledown_notation::nearest;

/// Suggests the one of `known` that `name` is most like or is part of, or else says `otherwise`.
pub fn suggestion<'a>(
    name: &str,
    known: impl IntoIterator<Item = &'a str>,
    otherwise: &str,
) -> String {
    let (name, known) = (name.to_lowercase(), Vec::from_iter(known));
    let whole = (known.iter()).find(|known| known.split('-').any(|part| part == name));
    match whole.or_else(|| nearest(&name, &known)) {
        Some(known) => format!("did you mean `{known}`?"),
        None => otherwise.to_owned(),
    }
}
