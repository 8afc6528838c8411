//! Every colour.
//!
//! Text on the terminal's own background is a mid-tone that reads on black and on white. The felt
//! and the rock bring their own backgrounds. Whatever must show with `NO_COLOR` is also bold or
//! reversed.

use ratatui::style::{Color, Style};
use tumbledown_request::wording::Tone;

const fn ink(colour: u8) -> Style {
    Style::new().fg(Color::Indexed(colour))
}

const fn ink_on(colour: u8, background: u8) -> Style {
    ink(colour).bg(Color::Indexed(background))
}

/// A solid patch of `colour` with `text` on it, which stays solid without colour.
const fn solid(colour: u8, text: u8) -> Style {
    ink_on(colour, text).reversed()
}

const fn on_rock(colour: u8) -> Style {
    ink_on(colour, 234)
}

const BLACK: u8 = 16;
const WHITE: u8 = 231;
const BAIZE: u8 = 22;
const YELLOW: u8 = 220;

pub(in crate::screen) const PLAIN: Style = Style::new();
pub(in crate::screen) const STRONG: Style = Style::new().bold();
pub(in crate::screen) const QUIET: Style = ink(244);
pub(in crate::screen) const ACCENT: Style = ink(32).bold();
pub(in crate::screen) const GOOD: Style = ink(28).bold();
pub(in crate::screen) const BAD: Style = ink(167).bold();
pub(in crate::screen) const TITLE: Style = solid(24, WHITE);
pub(in crate::screen) const CHOSEN: Style = solid(25, WHITE).bold();

pub(in crate::screen) const FELT: Style = ink_on(WHITE, BAIZE);
pub(in crate::screen) const FELT_LINE: Style = ink_on(114, BAIZE);
pub(in crate::screen) const FELT_CLOSED: Style = ink_on(108, BAIZE);
pub(in crate::screen) const FELT_GOLD: Style = ink_on(YELLOW, BAIZE).bold();
pub(in crate::screen) const FOCUS: Style = solid(YELLOW, BLACK).bold();
pub(in crate::screen) const CHIP: Style = solid(WHITE, BLACK).bold();
pub(in crate::screen) const CHIP_OFF: Style = solid(248, BLACK);
pub(in crate::screen) const CHIP_WON: Style = solid(120, BLACK).bold();
pub(in crate::screen) const CHIP_LOST: Style = solid(124, WHITE).bold();
pub(in crate::screen) const PUCK_ON: Style = solid(WHITE, BLACK).bold();
pub(in crate::screen) const PUCK_OFF: Style = solid(BLACK, WHITE).bold();
pub(in crate::screen) const DIE_FACE: Style = solid(160, WHITE);
pub(in crate::screen) const DIE_EDGE: Style = ink(160);

pub(in crate::screen) const ROCK: Style = on_rock(242);
pub(in crate::screen) const CAVE: Style = on_rock(180);
pub(in crate::screen) const TUNNEL: Style = on_rock(137);
pub(in crate::screen) const LEGEND: Style = on_rock(250);
pub(in crate::screen) const PLAYER: Style = solid(26, WHITE).bold();
pub(in crate::screen) const WRAP: Style = on_rock(213).bold();
pub(in crate::screen) const DANGER: Style = on_rock(203).bold();
pub(in crate::screen) const DAYLIGHT: Style = on_rock(120).bold();
pub(in crate::screen) const SMELL: Style = on_rock(148).bold();
pub(in crate::screen) const DRAUGHT: Style = on_rock(117).bold();
/// Diamonds, rubies and sapphires.
pub(in crate::screen) const GEMS: [Style; 3] = [on_rock(195), on_rock(197), on_rock(33)];

pub(in crate::screen) const fn tone(tone: Tone) -> Style {
    match tone {
        Tone::Plain => PLAIN,
        Tone::Heading => STRONG,
        Tone::Good => GOOD,
        Tone::Bad => BAD,
    }
}
