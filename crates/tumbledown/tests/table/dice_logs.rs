//! Columns, sheets and workbooks. openpyxl wrote the `.xlsx` files, and odfpy the `.ods`.

use serde_json::{Value, json};

use crate::support::{Run, Sandbox};

const NIGHT_XLSX: &[u8] = include_bytes!("workbooks/night.xlsx");
const NIGHT_ODS: &[u8] = include_bytes!("workbooks/night.ods");
const TWO_NIGHTS: &[u8] = include_bytes!("workbooks/two-nights.xlsx");

fn replay(log: impl AsRef<[u8]>, flags: &str) -> Run {
    let command = format!("craps replay pass-line --dice log {flags}");
    Sandbox::new().write("log", log).run(&command)
}

fn each(key: &str, replay: &Value) -> Value {
    let rolls = replay["rolls"].as_array().unwrap();
    rolls.iter().map(|roll| roll[key].clone()).collect()
}

#[test]
fn a_workbook_is_read_with_its_dates_as_pairs_and_its_summary_skipped() {
    for workbook in [NIGHT_XLSX, NIGHT_ODS] {
        let replay = replay(workbook, "--json").json();
        assert_eq!(each("dice", &replay), json!([[3, 4], [2, 2], [6, 1]]));
        let notes = [
            "Skipped sheet `Notes`.",
            "Skipped column `Shooter`.",
            "Skipped the title on line 1.",
            "Skipped the summary on line 7.",
            "A spreadsheet made dates of pairs, so `2024-03-04` was read as 3-4.",
        ];
        assert_eq!(
            replay["log"],
            json!({"file": "log", "sheet": "Rolls", "columns": ["Dice", "Total"], "notes": notes})
        );
    }
}

#[test]
fn of_two_sheets_of_rolls_one_must_be_named() {
    replay(TWO_NIGHTS, "").refused(&["`Friday` and `Saturday`", "--sheet NAME"]);
    replay(TWO_NIGHTS, "--sheet Sunday").refused(&["no sheet `Sunday`", "`Friday` and `Saturday`"]);
    let saturday = replay(TWO_NIGHTS, "--sheet saturday --json").json();
    assert_eq!(each("dice", &saturday), json!([[5, 6]]));
    replay("4 7", "--sheet Friday").refused(&["has no sheets"]);
}

#[test]
fn a_workbook_that_is_cut_short_is_refused() {
    for workbook in [NIGHT_XLSX, NIGHT_ODS] {
        replay(&workbook[..workbook.len() / 2], "").refused(&["cannot be read as a workbook"]);
    }
}

#[test]
fn of_two_columns_that_could_be_the_rolls_one_must_be_named() {
    let log = "roll,bet,total\n4,5,5\n9,5,10\n7,5,5\n";
    replay(log, "").refused(&["`roll` and `total`", "--column NAME"]);
    let chosen = replay(log, "--column roll --json").json();
    assert_eq!(each("total", &chosen), json!([4, 9, 7]));
}
