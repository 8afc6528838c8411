//! The words for what happens in the dungeon.

use std::fmt::Display;

use tumbledown_dungeon::{
    Death, Event, Exits, Game, Gems, Hazard, Location, MAX_SHOT, Outcome, Player, Refusal, Senses,
    Shot, Smell,
};

use crate::{
    console::Tone,
    numbers::{counted, grouped},
};

/// Says what the player is there to do.
pub(crate) fn opening(game: &Game) -> String {
    let name = game.player().name();
    let warning = if game.has_monsters() {
        " Beware of monsters: it takes two arrows to kill one."
    } else {
        ""
    };
    format!("{name} enters the dungeon. Gather gems, and find the way out.{warning}")
}

/// Explains the dangers, a line for each.
pub(crate) fn rules() -> [String; 5] {
    [
        "A strong smell is a monster one step away, or several at two. A faint one is one at two."
            .to_owned(),
        format!(
            "An arrow flies 1 to {MAX_SHOT} caves, bends with tunnels, and hits only where it comes down."
        ),
        "Two hits kill a monster. An unhurt one always eats you, a wounded one half the time."
            .to_owned(),
        "A draught is a pit one step away.".to_owned(),
        "A thief runs off with your gems to a cave nearby. Walk in to get them back.".to_owned(),
    ]
}

/// Names a location: `a cave at row 2, column 5`.
pub(crate) fn place(location: &Location) -> String {
    format!("a {} at {}", location.kind(), location.position())
}

/// Lists the possible moves: `Exits: north, west.`
pub(crate) fn exits(exits: Exits) -> String {
    let names: Vec<&str> = exits.iter().map(|direction| direction.name()).collect();
    format!("Exits: {}.", names.join(", "))
}

/// Says what there is to see and to notice in a location, a sentence each.
pub(crate) fn surroundings(location: &Location, senses: Senses) -> Vec<(Tone, String)> {
    let things = things(location.treasure(), location.arrows());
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
        things.map(|things| format!("You see {things}.")),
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
pub(crate) fn inventory(player: &Player) -> String {
    let things = things(player.gems(), player.arrows());
    format!(
        "{} carries {}.",
        player.name(),
        things.as_deref().unwrap_or("nothing")
    )
}

/// Says how many arrows are left.
pub(crate) fn quiver(player: &Player) -> String {
    format!("You have {} left.", counted(player.arrows(), "arrow"))
}

/// Says what happened.
pub(crate) fn event(event: &Event) -> (Tone, String) {
    use Tone::{Bad, Good, Plain};
    match *event {
        Event::Moved { direction, .. } => (Plain, format!("You go {direction}.")),
        Event::Took { gems, arrows } => (
            Good,
            format!("You take {}.", things(gems, arrows).unwrap_or_default()),
        ),
        Event::Shot(Shot::Wounded) => (Good, "A howl! The arrow has wounded a monster.".into()),
        Event::Shot(Shot::Killed) => (
            Good,
            "A last roar, then silence. The monster is dead.".into(),
        ),
        Event::Shot(Shot::HitWall) => (Plain, "The arrow shatters against rock.".into()),
        Event::Shot(_) => (
            Plain,
            "The arrow clatters to the floor of a cave. It hit nothing.".into(),
        ),
        Event::Spared => (Good, "A wounded monster lunges at you, and misses.".into()),
        Event::Robbed { gems, fled } => (Bad, format!("A thief snatches {gems} and runs {fled}!")),
        Event::NothingToSteal => (
            Plain,
            "A thief feels your pockets, and finds no gems.".into(),
        ),
        Event::Recovered(gems) => (
            Good,
            format!("You corner the thief, who drops {gems} into your hands and is gone."),
        ),
        Event::Died(Death::Fell) => (Bad, "The floor gives way, and you fall into a pit.".into()),
        Event::Died(_) => (Bad, "A monster looms out of the dark, and eats you.".into()),
        Event::Left => (Good, "You climb out into the daylight.".into()),
        _ => (Plain, "Something stirs in the dark.".into()),
    }
}

/// Says why a command was not carried out.
pub(crate) fn refusal(refusal: Refusal) -> String {
    sentence(refusal)
}

/// Makes a sentence of one of the library's messages.
pub(crate) fn sentence(message: impl Display) -> String {
    let mut text = format!("{message}.");
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// Says how the game ended.
pub(crate) fn verdict(game: &Game) -> (Tone, String) {
    let name = game.player().name();
    match game.outcome() {
        Outcome::Won => (Tone::Good, format!("{name} has won!")),
        Outcome::Dead(Death::Fell) => (Tone::Bad, format!("{name} fell into a pit.")),
        Outcome::Dead(_) => (Tone::Bad, format!("{name} was eaten by a monster.")),
        Outcome::Unfinished => (Tone::Plain, format!("{name} is still in the dungeon.")),
    }
}

/// Returns the closing figures, each with its label.
pub(crate) fn tally(game: &Game) -> Vec<(&'static str, String)> {
    let player = game.player();
    let kills = game
        .has_monsters()
        .then(|| ("Monsters killed", grouped(player.kills())));
    let gems = match player.gems() {
        gems if gems.is_empty() => "none".to_owned(),
        gems => gems.to_string(),
    };
    [("Moves", grouped(player.moves())), ("Gems", gems)]
        .into_iter()
        .chain(kills)
        .collect()
}

/// Lists gems and arrows together, or returns `None` if there are neither.
fn things(gems: Gems, arrows: u64) -> Option<String> {
    match (gems.is_empty(), arrows) {
        (true, 0) => None,
        (true, _) => Some(counted(arrows, "arrow")),
        (false, 0) => Some(gems.to_string()),
        (false, _) => Some(format!(
            "{} and {}",
            gems.to_string().replace(" and ", ", "),
            counted(arrows, "arrow")
        )),
    }
}
