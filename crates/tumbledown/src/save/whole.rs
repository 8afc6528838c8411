//! Whole numbers that an editor has written with a point.

/// Rewrites each `6.0` in `json` as `6`, outside strings. It works in place, as a save can be huge.
pub(super) fn without_empty_fractions(json: String) -> String {
    let mut bytes = json.into_bytes();
    let (mut read, mut kept) = (0, 0);
    let (mut quoted, mut escaped) = (false, false);
    while let Some(&byte) = bytes.get(read) {
        if byte == b'.'
            && !quoted
            && let Some(length) = empty_fraction(&bytes[read..])
        {
            read += length;
            continue;
        }
        quoted ^= byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        bytes[kept] = byte;
        (read, kept) = (read + 1, kept + 1);
    }
    bytes.truncate(kept);
    String::from_utf8(bytes).expect("only ASCII was taken out")
}

/// Returns the length of the point and digits that `text` starts with, if the digits are all zeros.
fn empty_fraction(text: &[u8]) -> Option<usize> {
    let zeros = text[1..].iter().take_while(|&&byte| byte == b'0').count();
    let goes_on = text.get(1 + zeros).is_some_and(u8::is_ascii_digit);
    (zeros > 0 && !goes_on).then_some(1 + zeros)
}

#[cfg(test)]
mod tests {
    use super::without_empty_fractions;

    #[test]
    fn only_zeros_after_a_point_outside_strings_are_dropped() {
        let json = r#"[6.0, 10.00, 6.05, 6., "é 6.0", "\"6.0", "\\", 1.0]"#;
        assert_eq!(
            without_empty_fractions(json.to_owned()),
            r#"[6, 10, 6.05, 6., "é 6.0", "\"6.0", "\\", 1]"#
        );
    }
}
