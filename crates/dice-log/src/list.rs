//! Logs with no columns, where the log as a whole shows what its bare numbers mean.

use tumbledown_craps::Roll;

use crate::{
    dates,
    error::{Flaw, LogError, MOST_ROLLS},
    labels,
    log::{Account, Reading},
    spelling::{Spelling, Spelling::*, spellings},
    words::{self, NumberedLines, run_of_faces},
};

/// A roll takes at most three items: two dice and their total.
const MOST_ITEMS: usize = 3 * MOST_ROLLS;

/// A line that has something on it.
struct ListLine<'a> {
    number: usize,
    text: &'a str,
    /// Only pairs and words, once the habits of the log have settled them.
    items: Box<[Spelling<'a>]>,
}

pub(crate) fn read<'a>(
    lines: impl NumberedLines<'a>,
    reading: Option<Reading>,
    account: &mut Account,
) -> Result<Vec<Roll>, LogError> {
    let mut lines = cut(labels::strip(lines, reading, account)?)?;
    settle(&mut lines, reading, account)?;
    if reading.is_none() {
        refuse_ambiguity(&lines)?;
    }
    // In a log of a hand a line, `45` is two rolls. Among totals it is a slip.
    let runs = || bare_words(&lines).filter(|word| words::total(word).is_err());
    let is_of_hands = 2 * runs().count() > lines.len() || runs().any(is_surely_hand);
    let mut rolls = Vec::new();
    for line in &lines {
        let is_hand = |word: &str| {
            reading.is_some()
                || is_surely_hand(word)
                || is_of_hands && line.items.len() == 1 && !is_prose(word)
        };
        let read = match reading {
            Some(Reading::Pairs) => as_pairs(&line.items),
            _ => as_totals(&line.items, is_hand),
        };
        rolls.extend(read.map_err(|flaw| flaw.on(line.number))?);
        if rolls.len() > MOST_ROLLS {
            return Err(Flaw::TOO_MANY_ROLLS.on(line.number));
        }
    }
    Ok(rolls)
}

/// Returns whether `text` by itself is one or more rolls, in some reading.
pub(crate) fn is_rolls(text: &str) -> bool {
    let reads = |reading| match read([(0, text)].into_iter(), reading, &mut Account::default()) {
        Ok(rolls) => !rolls.is_empty(),
        Err(error) => matches!(error.flaw, Flaw::Ambiguous(..)),
    };
    let is_name = text.len() > 1 && text.chars().all(|c| c.is_alphabetic() || c == ' ');
    !is_name && (reads(None) || reads(Some(Reading::Pairs)))
}

/// Returns whether `cell` is rolls, or one die of a roll.
pub(crate) fn is_thrown(cell: &str) -> bool {
    words::face(cell).is_ok() || is_rolls(cell)
}

fn cut(lines: Vec<(usize, &str)>) -> Result<Vec<ListLine<'_>>, LogError> {
    let (mut kept, mut count) = (Vec::new(), 0);
    for (number, text) in lines {
        let items: Box<[_]> = spellings(text).map_err(|flaw| flaw.on(number))?.into();
        let length = |item: &Spelling<'_>| match item {
            Dashed(links) => links.len(),
            _ => 1,
        };
        count += items.iter().map(length).sum::<usize>();
        if count > MOST_ITEMS {
            return Err(Flaw::TOO_MANY_ROLLS.on(number));
        }
        kept.push(ListLine {
            number,
            text,
            items,
        });
    }
    kept.retain(|line| !line.items.is_empty());
    Ok(kept)
}

/// Leaves only pairs and words on each line, going by how the whole log writes things.
fn settle(
    lines: &mut [ListLine<'_>],
    reading: Option<Reading>,
    account: &mut Account,
) -> Result<(), LogError> {
    let all = || lines.iter().flat_map(|line| &line.items);
    let is_hand =
        |links: &[&str]| reading.map_or(!could_be_dice(links), |it| it == Reading::Totals);
    let dashes_hands =
        all().any(|it| matches!(it, Dashed(links) if links.len() > 2 && is_hand(links)));
    // Where hard ways are marked, an `E` after a number is "easy" and not 11.
    let marks_ways = all().any(|item| matches!(item, Hard(_)));
    // A few dates among many rolls are more likely to head each night's play.
    let dates = all().filter(|item| matches!(item, Date(..))).count();
    let dates_are_pairs = 2 * dates > all().count() || reading == Some(Reading::Pairs);
    let is_serials = lines.len() > 1
        && reading != Some(Reading::Totals)
        && all().all(|item| matches!(item, Word(word) if dates::from_serial(word).is_some()));

    for line in lines {
        let (mut settled, number) = (Vec::new(), line.number);
        for item in &line.items {
            match *item {
                Pair(dice) | Hard(dice) => settled.push(Pair(dice)),
                Date(date, dice) if dates_are_pairs => {
                    settled.push(Pair(account.mend_date(date, dice)))
                }
                Date(date, dice) => return Err(Flaw::StrayDate(date.into(), dice).on(number)),
                Word(date) if is_serials && reading.is_none() => {
                    let or = "a pair of dice that a spreadsheet made into a date";
                    return Err(ambiguous(date, "a hand of five totals", or).on(number));
                }
                Word(date) if is_serials => {
                    let dice = dates::from_serial(date);
                    settled.extend(dice.map(|dice| Pair(account.mend_date(date, dice))));
                }
                Word(word) => {
                    let easy = word.strip_suffix(['E', 'e']).filter(|_| marks_ways);
                    let easy = easy.filter(|total| words::hard_way(total).is_some());
                    settled.push(Word(easy.unwrap_or(word)));
                }
                Dashed(ref links) => {
                    let items = undash(links, dashes_hands, reading);
                    settled.extend(items.map_err(|flaw| flaw.on(number))?);
                }
            }
        }
        line.items = settled.into();
    }
    Ok(())
}

fn ambiguous(text: &str, either: &str, or: &str) -> Flaw {
    Flaw::Ambiguous(text.into(), either.into(), or.into())
}

/// Takes apart `3-4`, which is a pair unless the log `dashes_hands`, or `4-6-9-7`.
fn undash<'a>(
    links: &[&'a str],
    dashes_hands: bool,
    reading: Option<Reading>,
) -> Result<Vec<Spelling<'a>>, Flaw> {
    let text = || links.join("-");
    let thrown = links.iter().filter(|link| !words::is_void(link));
    let items = thrown.map(|link| words::marked_hard(link).map_or(Word(link), Pair));
    let items = Vec::from_iter(items);
    match *links {
        [a, b] if !dashes_hands && links.iter().all(|link| words::number(link).is_some()) => {
            Ok(vec![Pair(words::pair(a, b)?)])
        }
        [_, _] if !dashes_hands => Err(Flaw::NotARoll(text().into())),
        _ if reading.is_some() => Ok(items),
        _ if are_faces(links) || !dashes_hands && could_be_dice(links) => {
            Err(ambiguous(&text(), "a hand of totals", "faces of dice"))
        }
        _ if as_totals(&items, |_| false).is_err() => Err(Flaw::NotARoll(text().into())),
        _ => Ok(items),
    }
}

fn are_faces(links: &[&str]) -> bool {
    links.iter().all(|link| words::face(link).is_ok())
}

/// Returns whether `links` are like `3-4-2-2` or `3-4-7`.
fn could_be_dice(links: &[&str]) -> bool {
    are_faces(links)
        || matches!(*links, [a, b, total] if beside_total(words::pair(a, b).ok(), total).is_some())
}

fn as_totals(items: &[Spelling<'_>], is_hand: impl Fn(&str) -> bool) -> Result<Vec<Roll>, Flaw> {
    let mut rolls = Vec::new();
    for item in items {
        let word = item.word().unwrap_or_default();
        match item.dice().map_or_else(|| words::total(word), Ok) {
            Err(_) if is_hand(word) && words::hand(word).all(|roll| roll.is_some()) => {
                rolls.extend(words::hand(word).flatten());
            }
            roll => rolls.push(roll?),
        }
    }
    Ok(rolls)
}

fn as_pairs(items: &[Spelling<'_>]) -> Result<Vec<Roll>, Flaw> {
    if let Some(rolls) = dice_with_totals(items) {
        return Ok(rolls);
    }
    let (mut rolls, mut faces) = (Vec::new(), Vec::new());
    for item in items {
        let word = item.word().unwrap_or_default();
        match (item.dice(), run_of_faces(word)) {
            (Some(_), _) if faces.len() % 2 == 1 => return Err(Flaw::LoneDie),
            (Some(roll), _) => faces.extend(roll.dice().into_iter().flatten()),
            (None, Some(run)) => faces.extend(run),
            (None, None) => faces.push(words::face(word)?),
        }
    }
    for dice in faces.chunks(2) {
        rolls.extend(Roll::new(dice[0], *dice.get(1).ok_or(Flaw::LoneDie)?));
    }
    Ok(rolls)
}

/// Reads a line on which every roll's dice stand beside their total.
fn dice_with_totals(items: &[Spelling<'_>]) -> Option<Vec<Roll>> {
    if let [Word(a), Word(b), Word(c)] = *items {
        let roll =
            beside_total(words::pair(a, b).ok(), c).or(beside_total(words::pair(b, c).ok(), a));
        return roll.map(|roll| vec![roll]);
    }
    let rolls = items.chunks(2).map(|roll| match *roll {
        [Pair(dice), Word(total)] | [Word(total), Pair(dice)] => beside_total(Some(dice), total),
        _ => None,
    });
    rolls.collect()
}

fn beside_total(dice: Option<Roll>, total: &str) -> Option<Roll> {
    words::agreeing(dice?, words::total(total).ok()?).ok()
}

/// Refuses a log that, from end to end, has one of the shapes in which people write dice.
fn refuse_ambiguity(lines: &[ListLine<'_>]) -> Result<(), LogError> {
    let is_two_faces =
        |line: &ListLine<'_>| matches!(*line.items, [Word(a), Word(b)] if are_faces(&[a, b]));
    let is_run = |item: &Spelling<'_>| matches!(item, Word(word) if run_of_faces(word).is_some_and(|run| run.count() % 2 == 0));
    let is_runs = lines.iter().flat_map(|line| &line.items).all(is_run)
        && bare_words(lines).any(|word| words::total(word).is_err());

    // One line such as `3 4 7` is an everyday hand. Line after line of them is not, even with a
    // slip in some total, unless they all end in 7 as short hands do.
    let summed = lines.iter().map(|line| dice_with_totals(&line.items));
    let summed = Vec::from_iter(summed.flatten().map(|rolls| rolls.len()));
    let (summed_lines, rolls) = (summed.len(), summed.iter().sum::<usize>());
    let is_even = lines.is_sorted_by(|one, next| one.items.len() == next.items.len());
    let is_hand = |line: &ListLine<'_>| matches!(*line.items, [Word(_), .., Word("7")]);
    let but_for_slips = is_even && 2 * summed_lines > lines.len() && !lines.iter().all(is_hand);
    let is_summed = rolls > 1 && (summed_lines == lines.len() || but_for_slips);
    if !(lines.iter().all(is_two_faces) || is_runs || is_summed) {
        return Ok(());
    }

    // The best example is a line that reads both ways, which one with a 1 on it does not.
    let examples = lines.iter().filter_map(|line| {
        let pair = *as_pairs(&line.items).ok()?.first()?;
        Some((line, as_totals(&line.items, |_| true).ok(), pair))
    });
    let best = examples.min_by_key(|(_, totals, _)| totals.as_ref().is_none_or(|it| it.len() < 2));
    best.map_or(Ok(()), |(line, totals, pair)| {
        let either = totals.map_or("a slip among totals".into(), |totals| {
            let totals = totals.iter().take(4).map(|roll| roll.total().to_string());
            format!("the totals {}", Vec::from_iter(totals).join(" then "))
        });
        let or = format!("the pair of dice {pair}");
        Err(ambiguous(line.text, &either, &or).on(line.number))
    })
}

fn bare_words<'a>(lines: &[ListLine<'a>]) -> impl Iterator<Item = &'a str> {
    (lines.iter().flat_map(|line| &line.items)).filter_map(Spelling::word)
}

/// Returns whether `word` could be neither a mistyped total nor a name.
fn is_surely_hand(word: &str) -> bool {
    let digits = word.bytes().filter(u8::is_ascii_digit).count();
    let has_letters = word.bytes().any(|byte| byte.is_ascii_alphabetic());
    digits > 0 && (has_letters || digits > 2 && word.ends_with('7'))
}

/// Returns whether `word` is like `Tom` or `bet`, which are spelled with the letters of rolls.
fn is_prose(word: &str) -> bool {
    word.chars().all(char::is_alphabetic) && word.contains(char::is_lowercase)
}
