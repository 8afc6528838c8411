//! Text in columns.

use unicode_width::UnicodeWidthStr;

/// Lines up `rows`, two spaces apart. Columns are flush right, but for those listed in `left`.
pub fn columns(rows: &[Vec<String>], left: &[usize]) -> Vec<String> {
    let mut widths = vec![0; rows.iter().map(Vec::len).max().unwrap_or(0)];
    for (column, cell) in rows.iter().flat_map(|row| row.iter().enumerate()) {
        widths[column] = cell.width().max(widths[column]);
    }
    let padded = |(column, cell): (usize, &String)| {
        let gap = " ".repeat(widths[column] - cell.width());
        match left.contains(&column) {
            true => format!("{cell}{gap}"),
            false => gap + cell,
        }
    };
    let line = |row: &Vec<String>| Vec::from_iter(row.iter().enumerate().map(padded)).join("  ");
    Vec::from_iter(rows.iter().map(|row| line(row).trim_end().to_owned()))
}
