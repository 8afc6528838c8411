//! The one grammar of typed numbers, read exactly.

use std::fmt::Display;

/// What may stand between groups of three digits.
const SEPARATORS: [char; 7] = [',', ' ', '\u{a0}', '\u{2009}', '\u{202f}', '\'', '’'];

/// Words and letters that multiply by a power of ten. The words come first, being longer.
const MAGNITUDES: [(&str, i64); 9] = [
    ("thousand", 3),
    ("million", 6),
    ("billion", 9),
    ("trillion", 12),
    ("k", 3),
    ("m", 6),
    ("b", 9),
    ("g", 9),
    ("t", 12),
];

/// The sign written with a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// No sign.
    None,
    /// `$`, before or after it.
    Dollars,
    /// `%`.
    Percent,
}

/// Why a text gives no number.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NumberError {
    /// It is something else.
    #[error("it is not a number")]
    NotANumber,
    /// It could mean either of these, each spelt so that it has one meaning.
    #[error("it is ambiguous, as it could be read two ways")]
    Ambiguous(String, String),
}

impl NumberError {
    /// Returns what to write instead.
    pub fn help(&self) -> String {
        match self {
            Self::NotANumber => "write it like 25, 1,000, 1e6 or 2M".to_owned(),
            Self::Ambiguous(one, other) => format!("write `{one}` or `{other}`"),
        }
    }
}

/// A number as `significand * 10^exponent`, where the significand does not end in 0.
#[derive(Clone, Copy, Debug)]
pub struct Decimal {
    significand: i128,
    exponent: i64,
    unit: Unit,
}

impl Decimal {
    /// Reads a number such as `-3`, `$1,250.50`, `1 000`, `2.5%`, `1e6` or `2M`.
    ///
    /// # Errors
    ///
    /// Refuses any other text. Half the world writes a thousand as `1.000`, and one and a half as
    /// `1,5`, so both of those are ambiguous.
    pub fn parse(typed: &str) -> Result<Self, NumberError> {
        let number = Self::parse_small(typed)?;
        let bare = typed.trim_matches(|c: char| c.is_whitespace() || "+$".contains(c));
        let Some((whole, group)) = bare.split_once('.') else {
            return Ok(number);
        };
        if !leads_groups(whole) || !is_group(group) {
            return Ok(number);
        }
        let decimal = match bare.trim_end_matches('0') {
            shorter if shorter == bare => format!("{bare}0"),
            shorter => shorter.trim_end_matches('.').to_owned(),
        };
        Err(NumberError::Ambiguous(bare.replace('.', ""), decimal))
    }

    /// Reads a number that never runs to thousands, such as a ratio, so that `1.125` is plain.
    ///
    /// # Errors
    ///
    /// Otherwise fails as [`Decimal::parse`] does.
    pub fn parse_small(typed: &str) -> Result<Self, NumberError> {
        let typed = typed.trim().to_lowercase();
        let negative = typed.starts_with(['-', '−']);
        let rest = typed.strip_prefix(['-', '−', '+']).unwrap_or(&typed);
        let (rest, unit) = take_unit(rest);
        let (rest, power) = take_power(rest.trim()).ok_or(NumberError::NotANumber)?;
        let rest = rest.replace('_', "");
        let (whole, fraction) = rest.split_once('.').unwrap_or((&rest, ""));
        let digits = whole.replace(SEPARATORS, "") + fraction;
        if !is_digits(&digits) {
            return Err(NumberError::NotANumber);
        }
        if !is_well_grouped(whole) {
            let has_one_mark = typed.matches([',', '.']).eq([","]);
            let (joined, decimal) = (typed.replace(SEPARATORS, ""), typed.replace(',', "."));
            return Err(match has_one_mark {
                true => NumberError::Ambiguous(joined, decimal),
                false => NumberError::NotANumber,
            });
        }

        let significant = digits.trim_end_matches('0');
        let zeros = digits.len() - significant.len();
        let size = significant.bytes().fold(0_i128, |size, digit| {
            size.saturating_mul(10)
                .saturating_add((digit - b'0').into())
        });
        Ok(Self {
            significand: if negative { -size } else { size },
            exponent: power.unwrap_or(0) + zeros as i64 - fraction.len() as i64,
            unit,
        })
    }

    /// Returns the sign that it was written with.
    pub fn unit(self) -> Unit {
        self.unit
    }

    /// Returns the number times `10^places`, if that is whole. Huge numbers stay huge.
    pub fn scaled(self, places: u32) -> Option<i128> {
        if self.significand == 0 {
            return Some(0);
        }
        let exponent = u64::try_from(self.exponent + i64::from(places)).ok()?;
        let factor = 10_i128.saturating_pow(exponent.min(64) as u32);
        Some(self.significand.saturating_mul(factor))
    }

    /// Returns its value, in which `5%` is a twentieth, as a numerator and a power of ten to divide
    /// it by. Returns `None` if it has too many digits for that.
    pub fn fraction(self) -> Option<(i128, i128)> {
        let places = u32::try_from(-self.exponent.min(0)).ok()?;
        let numerator = self.scaled(places)?;
        let percent = if self.unit == Unit::Percent { 100 } else { 1 };
        let denominator = 10_i128.checked_pow(places)?.checked_mul(percent)?;
        (numerator.saturating_abs() < i128::MAX).then_some((numerator, denominator))
    }
}

/// Checks a comma that separates the number `before` it from the text `after` it.
///
/// # Errors
///
/// Refuses `1,500`, unless something else shows that the comma `surely_separates`. Nothing excuses
/// `1,000` or `$1,500`.
pub fn check_comma(before: &str, after: &str, surely_separates: bool) -> Result<(), NumberError> {
    let mut pieces = after.split(|c: char| !c.is_ascii_digit());
    let group = pieces.next().unwrap_or_default();
    let could_group = leads_groups(before) && (!surely_separates || before.contains('$'));
    if !is_group(group) || !(could_group || group.starts_with('0')) {
        return Ok(());
    }
    let rest = after
        .split(|c: char| !c.is_ascii_digit() && c != ',')
        .next();
    let groups = rest.unwrap_or_default().split(',');
    let groups = Vec::from_iter(groups.take_while(|group| is_group(group)));
    let [one, several] = ["", ", "].map(|comma| [before, &groups.join(comma)].join(comma));
    Err(NumberError::Ambiguous(one, several))
}

/// Writes a number with thousands separators: `-1,234,567` or `1,234.5`.
pub fn grouped(number: impl Display) -> String {
    let mut text = number.to_string();
    let first = text.find(|c: char| c.is_ascii_digit()).unwrap_or(0);
    let digits = text[first..].bytes().take_while(u8::is_ascii_digit).count();
    for from_end in (3..digits).step_by(3) {
        text.insert(first + digits - from_end, ',');
    }
    text
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn take_unit(text: &str) -> (&str, Unit) {
    if let Some(rest) = text.strip_prefix('$').or_else(|| text.strip_suffix('$')) {
        (rest, Unit::Dollars)
    } else if let Some(rest) = text.strip_suffix('%') {
        (rest, Unit::Percent)
    } else {
        (text, Unit::None)
    }
}

/// Splits off any `e6`, `M` or `million`. Returns `None` if an exponent is not a number.
fn take_power(text: &str) -> Option<(&str, Option<i64>)> {
    for (word, power) in MAGNITUDES {
        if let Some(rest) = text.strip_suffix(word) {
            return Some((rest.trim_end(), Some(power)));
        }
    }
    match text.split_once('e') {
        Some((rest, power)) => Some((rest, Some(power.parse::<i32>().ok()?.into()))),
        None => Some((text, None)),
    }
}

/// Returns whether `lead`, after any signs, could stand before the first thousands separator.
fn leads_groups(lead: &str) -> bool {
    let digits = lead.trim_start_matches(['-', '−', '$', ' ']);
    is_digits(digits) && digits.len() <= 3 && !digits.starts_with('0')
}

fn is_group(group: &str) -> bool {
    group.len() == 3 && is_digits(group)
}

fn is_well_grouped(whole: &str) -> bool {
    (whole.split_once(SEPARATORS))
        .is_none_or(|(lead, rest)| leads_groups(lead) && rest.split(SEPARATORS).all(is_group))
}
