//! OpenDocument workbooks, read as their XML comes. The format writes a run of like rows or cells
//! once, and `calamine` would spell every run out in memory, the empty ones too.

use std::io::{BufReader, Read};

use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_xml_entity,
    events::{BytesStart, Event},
};

use super::unpacked::{LONGEST, TOO_LARGE, Unpacked};
use crate::{
    error::{LogError, damaged},
    list,
    words::UNCALCULATED,
    worksheet::Worksheet,
};

/// The attributes that may hold a cell's value, as opposed to how it is shown.
const VALUES: &str = "value date-value time-value boolean-value string-value";

/// A cell whose end has not come yet.
struct OpenCell {
    times: usize,
    value: Option<String>,
    /// The text of its paragraphs, if it has any.
    shown: Option<String>,
    has_formula: bool,
}

/// Reads the sheets in the `content` part of the archive.
pub(super) fn sheets(content: impl Read) -> Result<Vec<Worksheet>, LogError> {
    let mut xml = Reader::from_reader(BufReader::new(content).take(0));
    xml.config_mut().expand_empty_elements = true;
    let (mut book, mut buffer) = (Unpacked::default(), Vec::new());
    let (mut style, mut hiding_styles) = (None, Vec::new());
    let (mut line, mut rows, mut column, mut cell) = (1_usize, 1, 0_usize, None::<OpenCell>);
    loop {
        buffer.clear();
        xml.get_mut().set_limit(LONGEST as u64);
        let mut text = String::new();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(tag) => match tag.local_name().as_ref() {
                "style" => style = attribute(&tag, "name"),
                "table-properties" if hides(&tag) => hiding_styles.push(style.clone()),
                "table" => {
                    let style = attribute(&tag, "style-name");
                    book.open.is_hidden = hides(&tag) || hiding_styles.contains(&style);
                    (book.open.name, line) = (attribute(&tag, "name").unwrap_or_default(), 1);
                }
                "table-row" => (rows, column) = (times(&tag, "number-rows-repeated")?, 0),
                "table-cell" | "covered-table-cell" => cell = Some(OpenCell::of(&tag)?),
                // Comments and drawings have paragraphs too, and a chart has a table.
                "annotation" | "frame" | "shapes" => {
                    xml.read_to_end_into(tag.name(), &mut Vec::new())
                        .map_err(damaged)?;
                }
                "p" | "s" | "tab" | "line-break" => text.push(' '),
                _ => {}
            },
            Event::Text(words) => text += &words.xml10_content(),
            Event::GeneralRef(entity) => {
                text.extend(entity.resolve_char_ref().map_err(damaged)?);
                text.extend(resolve_xml_entity(&entity.xml10_content()));
            }
            Event::End(tag) => match (tag.local_name().as_ref(), &cell) {
                ("table-cell" | "covered-table-cell", Some(ended)) => {
                    let (first, text) = (column, ended.text());
                    column = column.saturating_add(ended.times);
                    if !text.is_empty() {
                        (first..column).try_for_each(|column| book.add_cell(column, text))?;
                    }
                    cell = None;
                }
                ("table-row", _) => {
                    let counts = rows == 1 || book.row.iter().any(|(_, text)| may_be_roll(text));
                    book.end_row(line, if counts { rows } else { 1 })?;
                    line = line.saturating_add(rows).min(i32::MAX as usize);
                }
                ("table", _) => book.end_sheet(),
                ("document-content", _) => return Ok(book.sheets),
                _ => {}
            },
            Event::Eof => return Err(damaged("it is cut short, or has a password")),
            _ => {}
        }
        if let Some(cell) = cell.as_mut().filter(|_| !text.is_empty()) {
            let shown = cell.shown.get_or_insert_default();
            shown.push_str(&text);
            if shown.len() > LONGEST {
                return Err(TOO_LARGE.into());
            }
        }
    }
}

impl OpenCell {
    fn of(tag: &BytesStart<'_>) -> Result<Self, LogError> {
        Ok(Self {
            times: times(tag, "number-columns-repeated")?,
            value: VALUES.split(' ').find_map(|name| attribute(tag, name)),
            shown: None,
            has_formula: attribute(tag, "formula").is_some(),
        })
    }

    fn text(&self) -> &str {
        match (self.value.as_deref(), self.shown.as_deref()) {
            (None, None) if self.has_formula => UNCALCULATED,
            // A formula that failed has an empty value, and shows its error.
            (None | Some(""), shown) => shown.unwrap_or_default().trim(),
            (Some(value), _) => value.strip_suffix(".0").unwrap_or(value),
        }
    }
}

/// A note or a zero that is filled down the sheet says no more the second time, but a roll does.
fn may_be_roll(text: &str) -> bool {
    list::is_thrown(text) || text.len() <= "boxcars".len() && text != "0"
}

fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let mut attributes = tag.attributes().flatten();
    let found = attributes.find(|it| it.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

fn hides(tag: &BytesStart<'_>) -> bool {
    attribute(tag, "display").is_some_and(|display| display == "false")
}

fn times(tag: &BytesStart<'_>, name: &str) -> Result<usize, LogError> {
    attribute(tag, name).map_or(Ok(1), |times| times.parse().map_err(damaged))
}
