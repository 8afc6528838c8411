//! Paints the felt and the chips on it.

use ratatui::{
    layout::{Margin, Rect},
    style::Style,
};
use tumbledown_craps::{
    Point,
    table::{Event, Money, Table},
};

use super::layout::{Layout, Spot};
use crate::screen::{
    frame::{Canvas, Strokes, Target, theme},
    widgets::draw_puck,
};

/// A stack of chips, or what the last roll did to one.
struct Stack {
    amount: Money,
    signed: bool,
    style: Style,
}

/// Draws `table`. `settled` is what the last roll did, which shows on each spot.
pub(super) fn draw(
    canvas: &mut Canvas,
    layout: &Layout,
    table: &Table,
    settled: &[Event],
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

fn stacks(layout: &Layout, spot: usize, table: &Table, settled: &[Event]) -> Vec<Stack> {
    let bets = table.bets().filter(|&(bet, _)| layout.spot_of(bet) == spot);
    let mut stacks: Vec<Stack> = Vec::new();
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
            None => stacks.push(Stack {
                amount,
                signed: false,
                style,
            }),
        }
    }
    let events = settled
        .iter()
        .filter(|event| layout.spot_of(event.bet()) == spot);
    let amount: Money = events.map(Event::gain).sum();
    let style = if amount > Money::ZERO {
        theme::CHIP_WON
    } else {
        theme::CHIP_LOST
    };
    stacks.extend((amount != Money::ZERO).then_some(Stack {
        amount,
        signed: true,
        style,
    }));
    stacks
}

fn draw_spot(canvas: &mut Canvas, spot: &Spot, stacks: &[Stack], style: Style) {
    let area = spot.area;
    canvas.fill(area, style);
    let last = area.rows().next_back().unwrap_or_default();
    let alone = spot.label.is_empty() || area.height > 1;
    let room = if spot.label.is_empty() {
        canvas.write_centred(area, if stacks.is_empty() { "·" } else { "" }, style);
        area
    } else if alone {
        canvas.write_centred(area, &spot.label, style.bold());
        last
    } else {
        canvas.write(area, &format!(" {}", spot.label), style)
    };
    let chips = fitted(stacks, room.width.into());
    let width = chips
        .iter()
        .map(|(words, _)| words.len() + 1)
        .sum::<usize>()
        .saturating_sub(1) as u16;
    let spare = room.width.saturating_sub(width);
    let mut x = room.x
        + if alone {
            spare / 2
        } else {
            spare - u16::from(spare > 1)
        };
    // Chips that are too many for the room cover the end of the label.
    x = x.min(area.right().saturating_sub(width)).max(area.x);
    for (words, style) in chips {
        let room = Rect::new(x, room.y, area.right().saturating_sub(x), 1);
        x = canvas.write(room, &words, style).x + 1;
    }
}

/// Returns the fullest wording of `stacks` that fits in `room`.
fn fitted(stacks: &[Stack], room: usize) -> Vec<(String, Style)> {
    let worded = |stacks: &[Stack], brevity| -> Vec<(String, Style)> {
        stacks
            .iter()
            .map(|stack| (stack.words(brevity), stack.style))
            .collect()
    };
    let fits = |chips: &Vec<(String, Style)>| {
        chips
            .iter()
            .map(|(words, _)| words.len() + 1)
            .sum::<usize>()
            <= room + 1
    };
    let last = &stacks[stacks.len().saturating_sub(1)..];
    let mut choices = [stacks, last]
        .into_iter()
        .flat_map(|stacks| (0..4).map(move |brevity| worded(stacks, brevity)));
    choices.find(fits).unwrap_or_else(|| worded(last, 3))
}

impl Stack {
    /// Returns ` $1,250 `, `$1,250`, `1250` or `1k`, as `brevity` rises.
    fn words(&self, brevity: u8) -> String {
        let full = match self.signed {
            true => format!("{:+}", self.amount),
            false => self.amount.to_string(),
        };
        match brevity {
            0 => format!(" {full} "),
            1 => full,
            2 => full.replace(['$', ','], ""),
            _ => {
                let unit = ["", "k", "M", "G", "T"].get(full.matches(',').count());
                let lead = full.split([',', '.']).next().unwrap_or_default();
                lead.replace('$', "") + unit.unwrap_or(&"+")
            }
        }
    }
}
