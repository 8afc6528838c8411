//! The words for what happens in the dungeon.

use tumbledown_dungeon::{
    Event, Exits, Game, Hazard, Location, MAX_SHOT, Outcome, Player, Senses, Smell,
};
use tumbledown_request::wording::{Tone, counted, grouped};

use crate::play::{AdventureEnding, AdventureGame};

/// Says what the player is there to do.
pub fn opening(game: &Game) -> String {
    let name = game.player().name();
    let warning = if game.has_monsters() {
        " Beware of monsters: it takes two arrows to kill one."
    } else {
        ""
    };
    format!("{name} enters the dungeon. Gather gems, and find the way out.{warning}")
}

/// Explains the dangers, a line for each.
pub fn rules(is_puzzle: bool) -> [String; 5] {
    [
        "A strong smell is a monster one step away, or several at two. A faint one is one at two."
            .to_owned(),
        format!(
            "An arrow flies 1 to {MAX_SHOT} caves, bends with tunnels, and hits only where it comes down."
        ),
        "Two hits kill a monster. An unhurt one always eats you, a wounded one half the time."
            .to_owned(),
        "A draught is a pit one step away.".to_owned(),
        match is_puzzle {
            true => "A place with exactly two exits is a tunnel, and has no hazard. A cave has at most one.",
            false => "A thief runs off with your gems to a cave nearby. Walk in to get them back.",
        }
        .to_owned(),
    ]
}

/// Names a location: `a cave at row 2, column 5`.
pub fn place(location: &Location) -> String {
    format!("a {} at {}", location.kind(), location.position())
}

/// Lists the possible moves: `Exits: north, west.`
pub fn exits(exits: Exits) -> String {
    let names: Vec<&str> = exits.iter().map(|direction| direction.name()).collect();
    format!("Exits: {}.", names.join(", "))
}

/// Says what there is to see and to notice in a location, a sentence each.
pub fn surroundings(location: &Location, senses: Senses) -> Vec<(Tone, String)> {
    let (gems, arrows) = (location.treasure(), location.arrows());
    let company = location.hazard().and_then(|hazard| match hazard {
        Hazard::Monster => Some("A wounded monster glares at you."),
        Hazard::Thief => Some("A thief lurks in the corner."),
        _ => None,
    });
    let smell = senses.smell().map(|smell| match smell {
        Smell::Faint => "There is a faint smell of monster.",
        Smell::Strong => "There is a strong smell of monster.",
    });
    let warnings = [
        company,
        smell,
        senses.draught().then_some("You feel a draught."),
    ];
    let news = [
        location
            .has_loot()
            .then(|| format!("You see {}.", gems.with_arrows(arrows))),
        location
            .is_end()
            .then(|| "Daylight! This is the way out.".to_owned()),
    ];
    let news = news.into_iter().flatten().map(|line| (Tone::Good, line));
    news.chain(
        warnings
            .into_iter()
            .flatten()
            .map(|line| (Tone::Bad, line.to_owned())),
    )
    .collect()
}

/// Says what the player carries.
pub fn inventory(player: &Player) -> String {
    format!(
        "{} carries {}.",
        player.name(),
        player.gems().with_arrows(player.arrows())
    )
}

/// Says how many arrows are left.
pub fn quiver(player: &Player) -> String {
    format!("You have {} left.", counted(player.arrows(), "arrow"))
}

/// Says what happened.
pub fn event(event: &Event) -> (Tone, String) {
    let tone = match event.is_good_news() {
        Some(true) => Tone::Good,
        Some(false) => Tone::Bad,
        None => Tone::Plain,
    };
    (tone, event.to_string())
}

/// Says what happened, but for steps and death, which the next description and the ending tell.
pub fn news(events: &[Event]) -> impl Iterator<Item = (Tone, String)> {
    let is_news = |event: &&Event| !matches!(event, Event::Moved { .. } | Event::Died(_));
    events.iter().filter(is_news).map(event)
}

/// Describes where the player is, and all that there is to see and to notice there.
pub fn description(game: &Game) -> Vec<(Tone, String)> {
    let here = game.here();
    let opening = format!("You are in {}. {}", place(&here), exits(here.exits()));
    [
        vec![(Tone::Plain, opening)],
        surroundings(&here, game.senses()),
    ]
    .concat()
}

/// Names the game that [follows](AdventureGame::another) this one.
pub fn sequel(adventure: &AdventureGame) -> &'static str {
    match adventure.another() {
        next if next.lesson.is_some() => "Next lesson",
        next if next.world.puzzle.is_some() => "New puzzle",
        _ => "New dungeon",
    }
}

/// Says how the game ended.
pub fn verdict(game: &Game) -> (Tone, String) {
    let tone = match game.outcome() {
        Outcome::Won => Tone::Good,
        Outcome::Dead(_) => Tone::Bad,
        Outcome::Unfinished => Tone::Plain,
    };
    (tone, game.outcome().verdict(game.player().name()))
}

/// Returns the closing figures, each with its label. A game that is over has an `ending` as well.
pub fn closing_figures(
    adventure: &AdventureGame,
    ending: Option<&AdventureEnding>,
) -> Vec<(&'static str, String)> {
    let (game, player) = (adventure.game(), adventure.game().player());
    let par = ending
        .and_then(|it| it.par)
        .map(|par| format!(" (par {})", grouped(par)));
    let moves = grouped(player.moves()) + &par.unwrap_or_default();
    let gems = match (player.gems(), adventure.total_gems().unwrap_or(0)) {
        (gems, 0) if gems.is_empty() => "none".to_owned(),
        (gems, 0) => gems.to_string(),
        (gems, all) if gems.is_empty() => format!("none of {}", grouped(all)),
        (gems, all) => format!("{gems} ({} of {})", grouped(gems.total()), grouped(all)),
    };
    let kills = game
        .has_monsters()
        .then(|| ("Monsters killed", grouped(player.kills())));
    let hints =
        (ending.is_some() || adventure.hints() > 0).then(|| ("Hints", grouped(adventure.hints())));
    let moves = (!adventure.is_puzzle()).then_some(("Moves", moves));
    moves
        .into_iter()
        .chain([("Gems", gems)])
        .chain(kills)
        .chain(hints)
        .collect()
}
