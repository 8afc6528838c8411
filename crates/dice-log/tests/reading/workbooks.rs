//! Workbooks that are far larger, or hold less, than they seem.

use std::io::{Cursor, Write};

use tumbledown_dice_log::{LogError, LogOptions, read_workbook};
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::spelled;

/// A sheet's name, whether it is in view, and the cells of its one column. `=` is a formula that
/// was saved without its value.
type Tab<'a> = (&'a str, bool, &'a [&'a str]);

fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, xml) in parts {
        archive
            .start_file(name, SimpleFileOptions::default())
            .unwrap();
        archive.write_all(xml.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Returns an `.ods` file in which each row but the first is there so many `times`.
fn ods(tabs: &[Tab<'_>], times: usize) -> Vec<u8> {
    let mut xml = String::from(
        r#"<office:document-content><style:style style:name="false"><style:table-properties table:display="false"/></style:style>"#,
    );
    for (name, is_shown, cells) in tabs {
        xml += &format!(r#"<table:table table:name="{name}" table:style-name="{is_shown}">"#);
        for (row, &cell) in cells.iter().enumerate() {
            let times = if row == 0 { 1 } else { times };
            xml += &format!(r#"<table:table-row table:number-rows-repeated="{times}">"#);
            xml += &match cell {
                "=" => r#"<table:table-cell table:formula="of:=3+4"/>"#.into(),
                _ => format!("<table:table-cell><text:p>{cell}</text:p></table:table-cell>"),
            };
            xml += "</table:table-row>";
        }
        xml += "</table:table>";
    }
    zipped(&[("content.xml".into(), xml + "</office:document-content>")])
}

/// Returns an `.xlsx` file in which each sheet ends with the XML of some `more` rows.
fn xlsx(tabs: &[Tab<'_>], more: &str) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id: &str, kind, to: &str| {
        format!(r#"<Relationship Id="{id}" Type="{KINDS}/{kind}" Target="{to}"/>"#)
    };
    let (mut parts, mut listed, mut links) = (Vec::new(), String::new(), String::new());
    for &(name, is_shown, cells) in tabs {
        let state = if is_shown { "visible" } else { "hidden" };
        listed += &format!(r#"<sheet name="{name}" state="{state}" r:id="{name}"/>"#);
        links += &link(name, "worksheet", &format!("worksheets/{name}.xml"));
        let rows = String::from_iter(cells.iter().map(|&cell| match cell {
            "=" => "<row><c><f>3+4</f><v></v></c></row>".into(),
            _ => format!(r#"<row><c t="inlineStr"><is><t>{cell}</t></is></c></row>"#),
        }));
        let sheet = format!("<worksheet><sheetData>{rows}{more}</sheetData></worksheet>");
        parts.push((format!("xl/worksheets/{name}.xml"), sheet));
    }
    let book = format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{listed}</sheets></workbook>"#);
    let related = |links| format!("<Relationships>{links}</Relationships>");
    let root = link("book", "officeDocument", "xl/workbook.xml");
    parts.push(("_rels/.rels".into(), related(root)));
    parts.push(("xl/_rels/workbook.xml.rels".into(), related(links)));
    parts.push(("xl/workbook.xml".into(), book));
    zipped(&parts)
}

fn both(tabs: &[Tab<'_>]) -> [Vec<u8>; 2] {
    [ods(tabs, 1), xlsx(tabs, "")]
}

fn rolls(bytes: &[u8], sheet: Option<&str>) -> Result<String, LogError> {
    let options = LogOptions {
        sheet: sheet.map(Into::into),
        ..LogOptions::default()
    };
    read_workbook(bytes, &options).map(|log| spelled(&log.recorded))
}

#[track_caller]
fn assert_refused(bytes: &[u8], phrase: &str) {
    let message = rolls(bytes, None).unwrap_err().to_string();
    assert!(message.contains(phrase), "{message}");
}

#[test]
fn a_stray_cell_or_a_note_filled_down_leaves_the_rolls_as_they_are() {
    let stray = include_bytes!("logs/stray-cell.ods");
    for bytes in [&stray[..], include_bytes!("logs/filled-down.ods")] {
        assert_eq!(rolls(bytes, None).unwrap().matches('-').count(), 100);
    }
    let far = r#"<row r="1048576"><c r="XFD1048576" t="str"><v>x</v></c></row>"#;
    let bytes = xlsx(&[("Rolls", true, &["total", "4", "7"])], far);
    assert_eq!(rolls(&bytes, None).unwrap(), "4 7");
}

#[test]
fn a_roll_that_is_written_once_for_several_rows_counts_for_each() {
    let bytes = ods(&[("Rolls", true, &["total", "4", "7"])], 3);
    assert_eq!(rolls(&bytes, None).unwrap(), "4 4 4 7 7 7");
}

#[test]
fn a_small_file_that_unpacks_to_too_much_is_refused() {
    let hand = "4 7 ".repeat(1_000);
    assert_refused(
        &ods(&[("Rolls", true, &["rolls", &hand])], 1_000_000),
        "limit",
    );
    for bytes in both(&[("Rolls", true, &["total", &"x".repeat(2 << 20)])]) {
        assert_refused(&bytes, "limit");
    }
}

#[test]
fn a_hidden_sheet_is_read_only_if_it_is_named() {
    for bytes in both(&[
        ("Old", false, &["total", "5"]),
        ("New", true, &["total", "9"]),
    ]) {
        assert_eq!(rolls(&bytes, None).unwrap(), "9");
        assert_eq!(rolls(&bytes, Some("old")).unwrap(), "5");
    }
}

#[test]
fn a_formula_with_no_stored_value_is_refused() {
    for cells in [
        ["total", "4", "=", "7"],
        ["4", "6", "=", "7"],
        ["dice", "3-4", "=", "="],
    ] {
        for bytes in both(&[("Rolls", true, &cells)]) {
            assert_refused(&bytes, "line 3: a formula has no stored value");
        }
    }
}

#[test]
fn labelled_lines_are_read_in_a_sheet_too() {
    for bytes in both(&[("Rolls", true, &["Die 1: 2, Die 2: 6", "Die 1: 3, Die 2: 4"])]) {
        assert_eq!(rolls(&bytes, None).unwrap(), "2-6 3-4");
    }
}
