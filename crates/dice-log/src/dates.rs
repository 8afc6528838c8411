//! Pairs that a spreadsheet took for dates: type `3-4` in a cell, and it saves `4-Mar`.

use std::sync::LazyLock;

use time::{
    Date, Duration, Month,
    format_description::{self, OwnedFormatItem},
    parsing::Parsed,
};
use tumbledown_craps::Roll;

use crate::words::is_separator;

/// A date takes from `SHORTEST` to `LONGEST` bytes.
const SHORTEST: usize = 4;
const LONGEST: usize = 40;

/// January to June, in English, German, French, Spanish, Italian, Portuguese and Dutch.
const MONTHS: [&[&str]; 6] = [
    &["jan", "january", "jän", "janv", "ene", "gen"],
    &["feb", "february", "févr", "fév", "fev"],
    &["mar", "march", "mär", "mrz", "märz", "mars", "mrt"],
    &["apr", "april", "avr", "abr"],
    &["may", "mai", "mag", "mei"],
    &["jun", "june", "juni", "juin", "giu"],
];

/// The spellings of a date, once its parts are joined by dashes and its month is in English.
static SPELLINGS: LazyLock<Vec<OwnedFormatItem>> = LazyLock::new(|| {
    let (day, month) = ("[day padding:none]", "[month padding:none]");
    let name = "[month repr:short case_sensitive:false]";
    let year = "[first [[year]] [[year repr:last_two]]]";
    let spellings = [
        format!("[year]-{month}-{day}"),
        format!("{month}-{day}-{year}"),
        format!("{day}-{name}[optional [-{year}]]"),
        format!("{name}-{day}[optional [-{year}]]"),
        format!("[optional [[year]年]]{month}月{day}日"),
    ];
    let parse = |spelling: &String| format_description::parse_owned::<2>(spelling);
    spellings.iter().flat_map(parse).collect()
});

/// Returns the date that `text` begins with, if it could have been a pair.
pub(crate) fn leading(text: &str) -> Option<&str> {
    // Most logs have no date, and show it in their first word or two.
    let start = Some(&text[..text.floor_char_boundary(8)]).filter(|it| it.len() >= SHORTEST)?;
    let first_word = start.split(is_separator).next()?;
    if first_word.matches(['-', '/', '.']).count() < 2 && !start.contains(char::is_alphabetic) {
        return None;
    }
    let window = &text[..text.floor_char_boundary(LONGEST)];
    window.find(char::is_numeric)?;
    let ends = window.match_indices(is_separator).map(|(at, _)| at);
    let ends = ends.chain((window.len() == text.len()).then_some(text.len()));
    ends.map(|end| &text[..end])
        .rfind(|date| pair(date).is_some())
}

/// Returns the pair that the whole of `text` was made from: the month and then the day where the
/// month has a name, and otherwise the two numbers as they are written.
pub(crate) fn pair(text: &str) -> Option<Roll> {
    let date = without_midnight(Some(text).filter(|text| text.len() >= SHORTEST)?);
    let has_name = date.contains(char::is_alphabetic);
    if date.len() > LONGEST || date.ends_with(is_separator) {
        return None;
    }
    // Without a month's name, spaces and commas stand between rolls.
    let parts = date.split(|c| "-/.".contains(c) || has_name && " ,".contains(c));
    let parts = parts.filter(|part| !part.is_empty()).map(in_english);
    let date = Vec::from_iter(parts).join("-");
    SPELLINGS.iter().find_map(|spelling| {
        let mut parsed = Parsed::new();
        let rest = parsed.parse_item(date.as_bytes(), spelling).ok()?;
        // A year up to 12 could as well be a roll.
        let is_dated = parsed.year_last_two().is_none_or(|year| year > 12)
            && parsed.year().is_none_or(|it| (1900..=2100).contains(&it));
        let dice = Roll::new(parsed.month()?.into(), parsed.day()?.get());
        dice.filter(|_| rest.is_empty() && is_dated)
    })
}

fn in_english(part: &str) -> &str {
    let name = part.to_lowercase();
    let month = MONTHS.iter().find(|names| names.contains(&name.as_str()));
    month.map_or(part, |names| names[0])
}

fn without_midnight(text: &str) -> &str {
    let mut midnights = "00:00:00,0:00:00,00:00,0:00,12:00:00 AM,12:00 AM".split(',');
    let date = |time| text.strip_suffix(time)?.strip_suffix([' ', 'T']);
    midnights.find_map(date).unwrap_or(text)
}

/// Returns the pair behind a date that has lost its format too, and shows as a count of days.
pub(crate) fn from_serial(word: &str) -> Option<Roll> {
    let day_zero = Date::from_calendar_date(1899, Month::December, 30).ok()?;
    let date = day_zero.checked_add(Duration::days(word.parse::<u16>().ok()?.into()))?;
    Roll::new(date.month().into(), date.day()).filter(|_| (2000..2050).contains(&date.year()))
}
