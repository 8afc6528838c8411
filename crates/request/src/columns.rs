//! Text in columns.

use unicode_width::UnicodeWidthStr;

/// Lines up `rows`, two spaces apart. Columns are flush right, but for those listed in `left`.
pub fn columns(rows: &[Vec<String>], left: &[usize]) -> Vec<String> {
    let width = |column: usize| {
        let cells = rows.iter().filter_map(|row| row.get(column));
        cells.map(|cell| cell.width()).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..rows.iter().map(Vec::len).max().unwrap_or(0))
        .map(width)
        .collect();
    let line = |row: &Vec<String>| {
        let padded = row
            .iter()
            .zip(&widths)
            .enumerate()
            .map(|(column, (cell, width))| {
                let gap = " ".repeat(width - cell.width());
                if left.contains(&column) {
                    format!("{cell}{gap}")
                } else {
                    format!("{gap}{cell}")
                }
            });
        padded.collect::<Vec<_>>().join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect()
}
