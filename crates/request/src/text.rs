//! Users' text, made fit to show in a terminal and to paste into a shell.

use std::borrow::Cow;

use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

/// Returns whether a terminal would obey `character` rather than show it: a control character, a
/// line break, or a change of writing direction.
pub fn is_unsafe(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Returns `text` as one line, with each unsafe character spelled out, as in `\n` or `\u{1b}`.
pub fn safe(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unsafe) {
        return text.into();
    }
    let mut shown = String::new();
    for character in text.chars() {
        if is_unsafe(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown.into()
}

/// Returns `text` made safe and, if it is wider than `columns`, cut short with an ellipsis.
pub fn fit(text: &str, columns: usize) -> String {
    let text = safe(text);
    if text.width() <= columns {
        return text.into_owned();
    }
    let mut used = 0;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += grapheme.width();
        used < columns
    });
    kept.chain((columns > 0).then_some("…")).collect()
}

/// Returns the last part of `path`, which is enough to label a chart with.
pub fn file_name(path: &str) -> &str {
    let name = path.rsplit(['/', '\\']).next();
    name.filter(|name| !name.is_empty()).unwrap_or(path)
}

/// Returns `text` as one word that a shell would pass on unchanged, for a command to copy.
pub fn shell_word(text: &str) -> String {
    if cfg!(windows) {
        windows_word(text)
    } else {
        posix_word(text)
    }
}

/// Double quotes are the only kind that both the Command Prompt and PowerShell know.
fn windows_word(text: &str) -> String {
    let bare = |character: char| character.is_ascii_alphanumeric() || r"-_./:\".contains(character);
    match !text.is_empty() && text.chars().all(bare) {
        true => text.to_owned(),
        false => format!("\"{}\"", safe(text).replace('"', "\"\"")),
    }
}

fn posix_word(text: &str) -> String {
    let bare = |character: char| character.is_ascii_alphanumeric() || "-_./:=+".contains(character);
    if !text.is_empty() && text.chars().all(bare) {
        return text.to_owned();
    }
    if !text.contains(is_unsafe) {
        return format!("'{}'", text.replace('\'', r"'\''"));
    }
    format!("$'{}'", text.as_bytes().escape_ascii())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_gets_double_quotes_and_keeps_its_backslashes() {
        assert_eq!(windows_word(r"C:\saves\a.json"), r"C:\saves\a.json");
        assert_eq!(windows_word("Ada's game.json"), r#""Ada's game.json""#);
    }
}
