//! The words for what helps a player to think in the dungeon.

use tumbledown_dungeon::{Direction, Event, Finding, Grid, STARTING_ARROWS};
use tumbledown_request::wording::{Tone, counted, grouped, sentence};

use super::game::AdventureGame;
use crate::wording as dungeon;

/// Says what kind of game this is, if it is a puzzle or a dungeon that needs no guess.
pub fn promise(adventure: &AdventureGame) -> Option<String> {
    if let Some(lesson) = adventure.lesson() {
        return Some(format!(
            "Lesson {} of 3: {}.",
            lesson.number(),
            lesson.title()
        ));
    }
    if let Some(grade) = adventure.game().grade() {
        let day = adventure.day().map(|day| format!("the puzzle of {day}"));
        let gems = counted(adventure.total_gems()?, "gem");
        let lying = adventure.dungeon.arrows().map(|(_, count)| count);
        let arrows = lying.fold(STARTING_ARROWS, u64::saturating_add);
        return Some(format!(
            "This is {}, of grade {grade}. It has {gems}, and {} in all. You never need to guess.",
            day.as_deref().unwrap_or("a puzzle"),
            counted(arrows, "arrow"),
        ));
    }
    let par = || adventure.par().map(grouped).unwrap_or_default();
    let daily = adventure
        .day()
        .map(|day| format!("This is the dungeon of {day}, and par is {} moves. ", par()));
    let fair = "You can go everywhere but the pits without a guess.";
    adventure
        .needs_no_guess()
        .then(|| daily.unwrap_or_default() + fair)
}

/// Describes the grid: `8 rows and 12 columns, which wrap`.
pub fn size(grid: Grid) -> String {
    let wraps = Direction::ALL.into_iter().any(|way| grid.wraps(way));
    let (rows, cols) = (counted(grid.rows(), "row"), counted(grid.cols(), "column"));
    format!(
        "{rows} and {cols}{}",
        if wraps { ", which wrap" } else { "" }
    )
}

/// Counts the hazards that are left, if there ever were any: `4 monsters, 3 pits, 1 thief`.
pub fn hazards_left(adventure: &AdventureGame) -> Option<String> {
    let counts = adventure.hazards_left().into_iter().map(|(hazard, count)| {
        let name = if count == 1 {
            hazard.name()
        } else {
            hazard.plural()
        };
        format!("{} {name}", grouped(count))
    });
    counts.reduce(|list, next| format!("{list}, {next}"))
}

/// In a puzzle, counts the gems that are found: `3 of 8 gems`.
pub fn gems_found(adventure: &AdventureGame) -> Option<String> {
    let all = adventure.total_gems().filter(|_| adventure.is_puzzle())?;
    let found = adventure.game().player().gems().total();
    Some(format!("{} of {}", grouped(found), counted(all, "gem")))
}

/// Says what is proved of a place, in a word or a few.
pub fn finding(finding: Finding) -> &'static str {
    match finding {
        Finding::Safe => "safe",
        Finding::Pit => "pit",
        Finding::MaybePit => "pit?",
        Finding::MaybeMonster => "monster?",
        Finding::MaybeEither => "pit or monster?",
        Finding::Monster => "monster",
    }
}

/// Lists what is flagged, shot or proved through each exit, if anything is.
pub fn ahead(adventure: &AdventureGame) -> Option<String> {
    let (game, notes) = (adventure.game(), adventure.annotations());
    let here = game.here();
    let exits = here.exits().iter().filter_map(|way| {
        let place = game.grid().neighbour(here.position(), way)?;
        let is_unvisited = game.visited(place).is_none();
        let marks = [
            notes.flags.contains(&place).then_some("flagged"),
            notes
                .arrows
                .get(&place)
                .filter(|_| is_unvisited)
                .map(|it| it.key()),
            notes.findings.get(&place).map(|&it| finding(it)),
        ];
        let marks: Vec<&str> = marks.into_iter().flatten().collect();
        (!marks.is_empty()).then(|| format!("{way} ({})", marks.join(", ")))
    });
    let list = exits.reduce(|list, next| format!("{list}, {next}"))?;
    Some(sentence(format!("ahead: {list}")))
}

/// Tells a walk through proven places: how far it went, and all that happened but its steps.
pub fn walk(events: &[Event]) -> Vec<(Tone, String)> {
    let (steps, news): (Vec<_>, Vec<_>) = events
        .iter()
        .partition(|it| matches!(it, Event::Moved { .. }));
    let walked = match steps[..] {
        [] => None,
        [step] => Some(dungeon::event(step)),
        _ => Some((
            Tone::Plain,
            format!("You walk on for {}.", counted(steps.len(), "step")),
        )),
    };
    walked
        .into_iter()
        .chain(news.into_iter().map(dungeon::event))
        .collect()
}
