//! The panels beside the map: the player, and the place.

use ratatui::{layout::Rect, style::Style};
use tumbledown_dungeon::{Game, Gem, Outcome};
use tumbledown_dungeon_app::wording;
use tumbledown_request::wording::grouped;

use crate::screen::frame::{CellCanvas, theme, wrap};

/// The rows that are always left for the log.
const LEAST_LEFT: u16 = 6;
/// The place keeps this many rows however little there is to say, so the log seldom moves.
const LEAST_PLACE: usize = 6;

/// Draws both panels at the top of `area`, and returns the rest of it.
pub(super) fn draw(canvas: &mut CellCanvas, area: Rect, game: &Game) -> Rect {
    let rest = draw_player(canvas, area, game);
    let lines = place(game, area.width - 4);
    let height = (lines.len().max(LEAST_PLACE) as u16 + 2).min(rest.height - LEAST_LEFT);
    let inside = canvas.panel(
        Rect { height, ..rest },
        &game.here().position().to_string().replacen('r', "R", 1),
    );
    canvas.write_lines(inside, &lines);
    below(rest, height)
}

/// Covers the `log` with a hint, and as much of the `side` above it as that needs.
pub(super) fn draw_hint(canvas: &mut CellCanvas, side: Rect, log: Rect, hint: &str) {
    let lines = wrap(hint, side.width - 4, theme::STRONG);
    let height = (lines.len() as u16 + 2).clamp(log.height, side.height);
    let area = below(side, side.height - height);
    canvas.fill(area, theme::PLAIN);
    let inside = canvas.panel(area, "Hint");
    canvas.write_lines(inside, &lines);
}

fn below(area: Rect, rows: u16) -> Rect {
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

fn draw_player(canvas: &mut CellCanvas, area: Rect, game: &Game) -> Rect {
    let player = game.player();
    let inside = canvas.panel(Rect { height: 5, ..area }, player.name());
    let gems = Gem::ALL.map(|gem| (gem.plural(), player.gems()[gem]));
    let mut rest = vec![("moves", player.moves())];
    if game.has_monsters() || player.arrows() > 0 {
        rest.extend([("arrows", player.arrows()), ("kills", player.kills())]);
    }
    let width = inside.width / 2 + 1;
    let left = Rect { width, ..inside };
    let right = Rect {
        x: left.right(),
        width: inside.width - width,
        ..inside
    };
    for (column, counts) in [(left, &gems[..]), (right, &rest)] {
        for (row, &(label, count)) in column.rows().zip(counts) {
            let style = if count == 0 {
                theme::QUIET
            } else {
                theme::STRONG
            };
            let rest = canvas.write(row, &format!("{label} "), style.not_bold());
            canvas.write(rest, &grouped(count), style);
        }
    }
    below(area, 5)
}

fn place(game: &Game, width: u16) -> Vec<(String, Style)> {
    let here = game.here();
    let mut sentences = vec![(
        format!("A {}. {}", here.kind(), wording::exits(here.exits())),
        theme::PLAIN,
    )];
    if game.outcome() == Outcome::Unfinished {
        let around = wording::surroundings(&here, game.senses());
        sentences.extend(
            around
                .into_iter()
                .map(|(tone, words)| (words, theme::tone(tone))),
        );
        if here.is_end() {
            sentences.push(("Press x to leave and win.".to_owned(), theme::ACCENT));
        }
        if here.has_loot() {
            sentences.push(("Press t to take.".to_owned(), theme::ACCENT));
        }
    }
    let wraps = here
        .exits()
        .iter()
        .filter(|&way| game.grid().is_on_edge(here.position(), way));
    sentences.extend(wraps.map(|way| (format!("The {way} exit wraps round."), theme::PLAIN)));
    sentences
        .iter()
        .flat_map(|(words, style)| wrap(words, width, *style))
        .collect()
}
