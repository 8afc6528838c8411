//! Paints the felt and the chips on it.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};
use tumbledown_craps::{
    Point,
    table::{Money, Table, TableEvent},
};
use tumbledown_craps_app::money;

use super::layout::{BetSpot, FeltLayout};
use crate::screen::{
    frame::{CellCanvas, Strokes, Target, theme},
    widgets::draw_puck,
};

/// A stack of chips, or what the last roll did to one.
struct DrawnStack {
    amount: Money,
    signed: bool,
    style: Style,
}

/// Draws `table`. `settled` is what the last roll did, which shows on each spot.
pub(super) fn draw(
    canvas: &mut CellCanvas,
    layout: &FeltLayout,
    table: &Table,
    settled: &[TableEvent],
    focus: Option<usize>,
) {
    canvas.fill(layout.area, theme::FELT);
    let mut strokes = Strokes::default();
    layout.boxes.iter().for_each(|&area| strokes.surround(area));
    strokes.draw(canvas, theme::FELT_LINE);
    for &(caption, row) in &layout.captions {
        canvas.write(row.inner(Margin::new(1, 0)), caption, theme::FELT_LINE);
    }
    let mut puck = layout.corner;
    for &(point, column) in &layout.numbers {
        canvas.write_centred(column, &heading(point), theme::FELT_GOLD);
        if table.point() == Some(point) {
            puck = column;
        }
    }
    draw_puck(canvas, puck, table.point().is_some());
    for (index, spot) in layout.spots.iter().enumerate() {
        let stacks = stacks(layout, index, table, settled);
        let open = spot.bet.is_none_or(|bet| table.takes(bet).is_ok());
        let style = match focus == Some(index) {
            true => theme::FOCUS,
            false if open || !stacks.is_empty() => theme::FELT,
            false => theme::FELT_CLOSED,
        };
        draw_spot(canvas, spot, &stacks, style);
        canvas.target(spot.area, Target::Item(index));
    }
}

/// Spells out the two numbers that look alike from across the table.
fn heading(point: Point) -> String {
    match point.get() {
        6 => "SIX".to_owned(),
        9 => "NINE".to_owned(),
        number => number.to_string(),
    }
}

fn stacks(
    layout: &FeltLayout,
    spot: usize,
    table: &Table,
    settled: &[TableEvent],
) -> Vec<DrawnStack> {
    let bets = table.bets().filter(|&(bet, _)| layout.spot_of(bet) == spot);
    let mut stacks: Vec<DrawnStack> = Vec::new();
    for (bet, amount) in bets {
        let style = if table.is_working(bet) {
            theme::CHIP
        } else {
            theme::CHIP_OFF
        };
        match stacks
            .last_mut()
            .filter(|_| layout.spots[spot].bet.is_none())
        {
            Some(heap) => heap.amount += amount,
            None => stacks.push(DrawnStack {
                amount,
                signed: false,
                style,
            }),
        }
    }
    let events = settled
        .iter()
        .filter(|event| layout.spot_of(event.bet()) == spot);
    let amount: Money = events.map(TableEvent::gain).sum();
    let style = if amount > Money::ZERO {
        theme::CHIP_WON
    } else {
        theme::CHIP_LOST
    };
    stacks.extend((amount != Money::ZERO).then_some(DrawnStack {
        amount,
        signed: true,
        style,
    }));
    stacks
}

fn draw_spot(canvas: &mut CellCanvas, spot: &BetSpot, stacks: &[DrawnStack], style: Style) {
    let area = spot.area;
    canvas.fill(area, style);
    let label = format!(" {}", spot.label);
    let beside_label = !spot.label.is_empty() && area.height == 1;
    let taken = if beside_label {
        label.chars().count() as u16 + 1
    } else {
        0
    };
    let room = area.width.saturating_sub(taken);
    let chips = fitted(stacks, room.into());
    let width = (width(&chips) as u16).min(area.width);
    let spare = area.width - width;
    let indent = if beside_label {
        spare - u16::from(room > width + 1)
    } else {
        spare / 2
    };
    match spot.label.as_str() {
        // Chips that are too many for the room cut the label short.
        _ if beside_label => {
            _ = canvas.write(
                Rect {
                    width: indent.saturating_sub(1),
                    ..area
                },
                &label,
                style,
            )
        }
        "" if stacks.is_empty() => canvas.write_centred(area, "·", style),
        words => canvas.write_centred(area, words, style.bold()),
    }
    let mut rest = Rect::new(area.x + indent, area.bottom() - 1, width, 1);
    for (words, chip) in chips {
        rest = canvas.write(rest, &words, chip);
        rest = canvas.write(rest, " ", style);
    }
}

/// Returns the columns that `chips` take, with one between each two.
fn width(chips: &[(String, Style)]) -> usize {
    let spaced: usize = chips.iter().map(|(words, _)| words.len() + 1).sum();
    spaced.saturating_sub(1)
}

/// Returns the fullest wording of `stacks` that fits in `room`.
fn fitted(stacks: &[DrawnStack], room: usize) -> Vec<(String, Style)> {
    let worded = |stacks: &[DrawnStack], brevity| -> Vec<(String, Style)> {
        stacks
            .iter()
            .map(|stack| (stack.words(brevity), stack.style))
            .collect()
    };
    // Where a bet and its odds do not fit side by side, they show as one heap.
    let (up, results): (Vec<_>, Vec<_>) = stacks.iter().partition(|stack| !stack.signed);
    let heap = up.first().map(|first| DrawnStack {
        amount: up.iter().map(|stack| stack.amount).sum(),
        ..**first
    });
    let heap = Vec::from_iter(heap.filter(|_| results.is_empty()));
    let last = &stacks[stacks.len().saturating_sub(1)..];
    let mut choices = [stacks, &heap, last]
        .into_iter()
        .filter(|stacks| !stacks.is_empty())
        .flat_map(|stacks| (0..4).map(move |brevity| worded(stacks, brevity)));
    choices
        .find(|chips| width(chips) <= room)
        .unwrap_or_else(|| worded(last, 3))
}

impl DrawnStack {
    /// Returns ` $1,250 `, `$1,250`, `1250` or `1.2k`, as `brevity` rises.
    fn words(&self, brevity: u8) -> String {
        let full = match self.signed {
            true => format!("{:+}", self.amount),
            false => self.amount.to_string(),
        };
        let plus = if self.signed && self.amount > Money::ZERO {
            "+"
        } else {
            ""
        };
        match brevity {
            0 => format!(" {full} "),
            1 => full,
            2 => format!("{plus}{:#}", self.amount),
            _ => format!("{plus}{}", money::rough(self.amount)),
        }
    }
}
