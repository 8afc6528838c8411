//! Lists and paragraphs.

/// The longest line of a paragraph, which fits the usual terminal.
const WIDTH: usize = 80;

/// Writes `4, 5 or 6`, where `word` is `or`.
pub fn listed(items: &[String], word: &str) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} {word} {last}", most.join(", ")),
        _ => items.concat(),
    }
}

/// Breaks the program's own sentences into lines, at spaces.
pub fn paragraph(sentences: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in sentences.split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line = format!("{line} {word}"),
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n")
}
