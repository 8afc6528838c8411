//! Nights as a CSV file with a row for each roll, which is also a log of dice.

use std::{collections::BTreeMap, io};

use csv::{ReaderBuilder, StringRecord, Trim};
use tumbledown_craps::Roll;
use tumbledown_request::{Failure, Result, sheet, text};

use super::night::NightRecord;
use crate::casino::roll_spelt;

/// The columns that are a night's flag of the same name.
const OWN: [&str; 4] = ["date", "place", "buy-in", "cash-out"];

/// The column of its other flags, as JSON.
const SETTINGS: &str = "settings";

/// The columns of a roll. A spreadsheet would take `3-4` in one cell for a date.
const ROLL: [&str; 3] = ["total", "die 1", "die 2"];

/// Writes `nights`. Each one's settings are on its first row, so that a column of money adds up.
pub fn write_sheet(nights: &[NightRecord]) -> Result<String> {
    let mut bytes = Vec::new();
    let values = nights.iter().flat_map(|night| &night.flags);
    let mut out = sheet::begin(&mut bytes, values.map(|(_, value)| value.as_str()))?;
    let headings = ["night"].iter().chain(&OWN).chain(&ROLL).chain(&[SETTINGS]);
    out.write_record(headings).map_err(io::Error::from)?;
    for (number, NightRecord { flags, rolls }) in (1..).zip(nights) {
        let own = OWN.map(|name| flags.iter().find(|(flag, _)| flag == name));
        let mut own = own.map(|flag| flag.map(|(_, it)| sheet::as_text(it)).unwrap_or_default());
        let others = Vec::from_iter(flags.iter().filter(|(name, _)| !OWN.contains(&&**name)));
        let mut others = match others.is_empty() {
            true => String::new(),
            false => serde_json::to_string(&others).map_err(Failure::unmet)?,
        };
        for place in 0..rolls.len().max(1) {
            let roll = rolls.get(place).map(|it| roll_spelt(it)).transpose()?;
            let dice = roll.and_then(Roll::dice);
            let cells = [
                roll.map(|it| it.total().get()),
                dice.map(|it| it[0]),
                dice.map(|it| it[1]),
            ];
            let cells = cells.map(|cell| cell.map(|it| it.to_string()).unwrap_or_default());
            let row = [number.to_string()]
                .into_iter()
                .chain(std::mem::take(&mut own));
            let row = row.chain(cells).chain([std::mem::take(&mut others)]);
            out.write_record(row).map_err(io::Error::from)?;
        }
    }
    out.flush()?;
    drop(out);
    String::from_utf8(bytes).map_err(Failure::unmet)
}

/// Reads the nights in the `text` of the file called `name`, as a spreadsheet may have saved it.
pub fn read_sheet(text: &str, name: &str) -> Result<Vec<NightRecord>> {
    let name = text::fit(name, 60);
    // The reader counts a line that ends in two characters one too early.
    let text = text.replace("\r\n", "\n");
    let separator = text.bytes().find(|byte| b",;\t".contains(byte));
    let mut reader = ReaderBuilder::new()
        .delimiter(separator.unwrap_or(b','))
        .flexible(true)
        .trim(Trim::All)
        .from_reader(text.trim_start().as_bytes());
    let headings = reader.headers().map_err(Failure::wrong)?.iter();
    let columns: BTreeMap<String, usize> = headings.map(str::to_lowercase).zip(0..).collect();
    let foreign = |why: &str| {
        Failure::wrong(format!("{name} is not a list of nights: {why}"))
            .with_hint("open a file that the tracker downloaded; other logs open on the Log page")
    };
    let mut needed = ["night"].iter().chain(&OWN).chain(&ROLL);
    if let Some(missing) = needed.find(|it| !columns.contains_key(**it)) {
        return Err(foreign(&format!("it has no column `{missing}`")));
    }
    let (mut nights, mut places) = (Vec::new(), BTreeMap::new());
    for row in reader.records() {
        let row = row.map_err(Failure::wrong)?;
        if row.iter().all(str::is_empty) {
            continue;
        }
        let place = *places
            .entry(cell(&row, &columns, "night").to_owned())
            .or_insert(nights.len());
        if place == nights.len() {
            nights.push(NightRecord::default());
        }
        add_row(&mut nights[place], &row, &columns).map_err(|why| {
            let line = row.position().map_or(0, csv::Position::line);
            Failure::wrong(format!("{name}, line {line}: {why}")).with_hint("mend that line")
        })?;
    }
    match nights.is_empty() {
        true => Err(foreign("it has no rows")),
        false => Ok(nights),
    }
}

fn cell<'a>(row: &'a StringRecord, columns: &BTreeMap<String, usize>, heading: &str) -> &'a str {
    let found = columns.get(heading).and_then(|&column| row.get(column));
    found.unwrap_or_default()
}

fn add_row(
    night: &mut NightRecord,
    row: &StringRecord,
    columns: &BTreeMap<String, usize>,
) -> Result<(), String> {
    let mut flags = Vec::new();
    for name in OWN {
        let value = cell(row, columns, name);
        // The mark that keeps a spreadsheet from running a formula is no part of the text.
        let bare = value
            .strip_prefix('\'')
            .filter(|it| sheet::as_text(it) == value);
        flags.extend((!value.is_empty()).then(|| (name.into(), bare.unwrap_or(value).into())));
    }
    if let settings @ [_, ..] = cell(row, columns, SETTINGS).as_bytes() {
        let others: Result<Vec<(String, String)>, _> = serde_json::from_slice(settings);
        flags.extend(others.map_err(|_| "its settings cannot be read")?);
    }
    for flag in flags {
        match night.flags.iter().find(|(name, _)| *name == flag.0) {
            None => night.flags.push(flag),
            Some(known) if *known == flag => {}
            Some((name, _)) => {
                return Err(format!(
                    "the night has another {} above",
                    text::fit(name, 40)
                ));
            }
        }
    }
    let [total, first, second] = ROLL.map(|heading| cell(row, columns, heading));
    let spelt = match (total, first, second) {
        ("", "", "") => return Ok(()),
        (_, "", "") => total.to_owned(),
        _ => format!("{first}-{second}"),
    };
    let roll = roll_spelt(&spelt)
        .ok()
        .filter(|roll| roll.to_string() == spelt);
    let roll = roll.ok_or_else(|| format!("`{}` is no roll of two dice", text::fit(&spelt, 20)))?;
    if !total.is_empty() && total != roll.total().to_string() {
        return Err(format!("{roll} does not make {}", text::fit(total, 20)));
    }
    night.rolls.push(spelt);
    Ok(())
}
