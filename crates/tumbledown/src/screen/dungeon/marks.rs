//! The symbols for what a location holds.

use ratatui::style::Style;
use tumbledown_dungeon::{
    Direction, Finding, Hazard, Kind, Location, Position, Senses, Shot, Smell,
};
use tumbledown_dungeon_app::play::{Annotations, aid_wording as aids};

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

const THREE_ABREAST: [Offset; 3] = [(0, 0), (1, 0), (-1, 0)];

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
    notes: &Annotations,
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
    let is_stale = notes.stale_smells.contains(&place.position());
    let smell = senses.smell().map(|smell| match smell {
        _ if is_stale => mark("~", "stale smell", theme::ROCK),
        Smell::Faint => mark("~", "faint smell", theme::SMELL),
        Smell::Strong => mark("≈", "strong smell", theme::DANGER),
    });
    let draught = senses
        .draught()
        .then_some(mark("§", "draught", theme::DRAUGHT));
    let gems = place.treasure().iter();
    let gems = gems.map(|(gem, _)| mark("♦", "gems", theme::GEMS[gem as usize]));
    let arrows = (place.arrows() > 0).then_some(mark("†", "arrows", theme::LEGEND.bold()));

    let miss = notes
        .arrows
        .get(&place.position())
        .filter(|&&it| it == Shot::Missed);
    let miss = miss.map(|&it| shot(it));

    // A hint lights up the clues that it rests on, and takes no room from them.
    let is_clue = notes.clues.contains(&place.position());
    let lit = |it: Mark| Mark {
        style: if is_clue {
            it.style.reversed()
        } else {
            it.style
        },
        ..it
    };
    let (draught, smell) = (draught.map(lit), smell.map(lit));
    let clue = is_clue.then_some(mark("!", "clue", theme::CHIP_WON));

    // The most urgent come first, and the rest are left out if there is no room.
    let urgent = [
        player,
        hazard,
        hinted(notes, place.position()),
        end,
        draught,
        smell,
        clue,
    ]
    .into_iter()
    .flatten();
    let marks = urgent.chain(gems).chain(arrows).chain(start).chain(miss);
    let beside: &[Offset] = match place.kind() {
        Kind::Cave if large => &[(0, 0), (2, 0), (-2, 0), (1, 0), (-1, 0), (0, 1), (0, -1)],
        _ => &THREE_ABREAST,
    };
    beside.iter().copied().zip(marks).collect()
}

/// Returns the marks for an unvisited position. They tell only what the player has put or proved.
pub(super) fn ahead(position: Position, notes: &Annotations) -> Vec<(Offset, Mark)> {
    let flag = notes
        .flags
        .contains(&position)
        .then_some(mark("F", "your flag", theme::FOCUS));
    let finding = notes.findings.get(&position).map(|&finding| {
        let (symbol, style) = match finding {
            Finding::Safe => ("+", theme::DAYLIGHT),
            Finding::Pit => ("O", theme::DANGER),
            Finding::Monster => ("M", theme::DANGER),
            Finding::MaybePit => ("p", theme::DRAUGHT),
            Finding::MaybeMonster => ("m", theme::SMELL),
            Finding::MaybeEither => ("?", theme::DANGER),
        };
        mark(symbol, aids::finding(finding), style)
    });
    let arrow = notes.arrows.get(&position).map(|&it| shot(it));
    let marks = [flag, hinted(notes, position), arrow, finding]
        .into_iter()
        .flatten();
    THREE_ABREAST.into_iter().zip(marks).collect()
}

fn hinted(notes: &Annotations, position: Position) -> Option<Mark> {
    (notes.hinted == Some(position)).then_some(mark("*", "hint", theme::CHIP_WON))
}

fn shot(shot: Shot) -> Mark {
    let (symbol, style) = match shot {
        Shot::Wounded => ("W", theme::DANGER),
        Shot::Killed => ("%", theme::LEGEND),
        _ => ("×", theme::LEGEND),
    };
    mark(symbol, shot.key(), style)
}
