//! The symbols for what a location holds.

use ratatui::style::Style;
use tumbledown_dungeon::{Direction, Hazard, Kind, Location, Senses, Smell};

use super::walls::Offset;
use crate::screen::frame::theme;

/// A symbol, with its meaning for the legend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Mark {
    pub(super) symbol: &'static str,
    pub(super) meaning: &'static str,
    pub(super) style: Style,
}

const fn mark(symbol: &'static str, meaning: &'static str, style: Style) -> Mark {
    Mark {
        symbol,
        meaning,
        style,
    }
}

pub(super) const PLAYER: Mark = mark("@", "you", theme::PLAYER);
pub(super) const DEAD: Mark = mark("X", "you", theme::CHIP_LOST);

/// Marks both ends of a passage that wraps, pointing the way that it goes.
pub(super) fn wrap(way: Direction) -> Mark {
    mark(
        ["▲", "►", "▼", "◄"][way as usize],
        "wraps round",
        theme::WRAP,
    )
}

pub(super) fn aim(way: Direction) -> Mark {
    mark(
        ["↑", "→", "↓", "←"][way as usize],
        "your aim",
        theme::PLAYER,
    )
}

/// Returns the marks for a visited location, each with its place round the centre.
pub(super) fn of(
    place: &Location,
    senses: Senses,
    player: Option<Mark>,
    large: bool,
) -> Vec<(Offset, Mark)> {
    let hazard = place.hazard().map(|hazard| match hazard {
        Hazard::Monster => mark("M", "monster", theme::DANGER),
        Hazard::Pit => mark("O", "pit", theme::DANGER),
        _ => mark("T", "thief", theme::DANGER),
    });
    let end = place
        .is_end()
        .then_some(mark("E", "way out", theme::DAYLIGHT));
    let start = place
        .is_start()
        .then_some(mark("S", "start", theme::LEGEND));
    let smell = senses.smell().map(|smell| match smell {
        Smell::Faint => mark("~", "faint smell", theme::SMELL),
        Smell::Strong => mark("≈", "strong smell", theme::DANGER),
    });
    let draught = senses
        .draught()
        .then_some(mark("§", "draught", theme::DRAUGHT));
    let treasure = place.treasure();
    let gems = treasure.iter().filter(|&(_, count)| count > 0);
    let gems = gems.map(|(gem, _)| mark("♦", "gems", theme::GEMS[gem as usize]));
    let arrows = (place.arrows() > 0).then_some(mark("†", "arrows", theme::LEGEND.bold()));

    // The most urgent come first, and the rest are left out if there is no room.
    let urgent = [player, hazard, end, draught, smell].into_iter().flatten();
    let marks = urgent.chain(gems).chain(arrows).chain(start);
    let beside: &[Offset] = match place.kind() {
        Kind::Cave if large => &[(0, 0), (2, 0), (-2, 0), (1, 0), (-1, 0), (0, 1), (0, -1)],
        _ => &[(0, 0), (1, 0), (-1, 0)],
    };
    beside.iter().copied().zip(marks).collect()
}
