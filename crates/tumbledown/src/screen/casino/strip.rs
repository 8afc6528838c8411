//! What is written along the lines of the felt: the shooter, the latest rolls, and how far the bonus bets have come.

use ratatui::layout::Rect;
use tumbledown_craps::table::{Bet, BetKind, Table};
use tumbledown_craps_app::{casino::Strip, wording};

use super::layout::FeltLayout;
use crate::screen::frame::{CellCanvas, theme};

pub(super) fn draw(canvas: &mut CellCanvas, layout: &FeltLayout, strip: &Strip, table: &Table) {
    let felt = layout.area;
    let bonuses = layout.spots[Bet::new(BetKind::Small).map_or(0, |bet| layout.spot_of(bet))].area;
    let above_bonuses = Rect::new(bonuses.x, bonuses.y - 1, felt.right() - 1 - bonuses.x, 1);
    let under_numbers = Rect::new(
        felt.x + 1,
        layout.corner.bottom(),
        bonuses.x.saturating_sub(felt.x + 2),
        1,
    );
    draw_progress(canvas, above_bonuses, table);
    draw_rolls(canvas, under_numbers, strip);
}

fn draw_progress(canvas: &mut CellCanvas, row: Rect, table: &Table) {
    let progress = |(bet, _)| Some(format!(" {bet} {} ", wording::progress(table, bet)?));
    let bonuses = String::from_iter(table.bets().filter_map(progress)).replace("  ", " ");
    canvas.write(row, &bonuses, theme::FELT_GOLD);
}

fn draw_rolls(canvas: &mut CellCanvas, row: Rect, strip: &Strip) {
    if strip.rolls().len() == 0 {
        return;
    }
    let mut rest = canvas.write(row, &format!(" {} ·", strip.shooter()), theme::FELT_GOLD);
    let hidden = strip
        .rolls()
        .len()
        .saturating_sub(usize::from(rest.width / 3));
    for (roll, decision) in strip.rolls().skip(hidden) {
        let style = match decision.won() {
            Some(true) => theme::CHIP_WON,
            Some(false) => theme::CHIP_LOST,
            None => theme::FELT,
        };
        rest = canvas.write(rest, " ", theme::FELT);
        rest = canvas.write(rest, &roll.total().to_string(), style);
    }
    canvas.write(rest, " ", theme::FELT);
}
