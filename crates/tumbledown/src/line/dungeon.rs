//! The dungeon, a line at a time.

use serde::Serialize;
use tumbledown_dice::Seed;
use tumbledown_dungeon::{
    Command, Event, Game, Gems, Outcome, ParseCommandError, Position, Refusal,
};

pub(crate) use crate::adventure::Settings;
use crate::{
    adventure::Session,
    console::{Console, Tone},
    failure::Result,
    progress, text,
    wording::{classic, dungeon as wording},
};

const HELP: &str = "\
north, east, south, west   Go one step (n, e, s and w will do)
take                       Pick up everything here (or: take rubies, take arrows)
shoot DIRECTION DISTANCE   Shoot an arrow that many caves (shoot east 2)
leave                      Climb out, once you have found the way
look                       Describe this place again
inventory                  List what you carry
help                       Show this
quit                       Stop playing";

const WORDS: [&str; 11] = [
    "north",
    "east",
    "south",
    "west",
    "take",
    "shoot",
    "leave",
    "look",
    "inventory",
    "help",
    "quit",
];

pub(crate) fn play(settings: Settings, console: &mut Console) -> Result {
    let mut session = progress::with_bar("Digging", |progress| Session::open(&settings, progress))?;
    console.say(classic::seed(session.seed()))?;
    if session.game().outcome() == Outcome::Unfinished {
        greet(session.game(), console)?;
    }
    while session.game().outcome() == Outcome::Unfinished {
        let Some(line) = console.prompt("> ")? else {
            break;
        };
        match line.to_lowercase().as_str() {
            "" => {}
            "look" | "l" => look(session.game(), console)?,
            "inventory" | "i" => console.say(wording::inventory(session.game().player()))?,
            "help" | "h" | "?" => {
                console.say(format!("{HELP}\n\n{}", wording::rules().join("\n")))?
            }
            "quit" | "q" | "exit" => break,
            typed => match typed.parse() {
                Ok(command) => act(&mut session, command, console)?,
                Err(error) => console.say(hint(typed, error))?,
            },
        }
    }
    close(&session, console)
}

fn greet(game: &Game, console: &mut Console) -> Result {
    if game.player().moves() == 0 {
        console.say(wording::opening(game))?;
    }
    console.say(format!(
        "{} Type help for the commands.\n",
        wording::inventory(game.player())
    ))?;
    look(game, console)
}

fn look(game: &Game, console: &mut Console) -> Result {
    let here = game.here();
    console.say(format!(
        "You are in {}. {}",
        wording::place(&here),
        wording::exits(here.exits())
    ))?;
    for (tone, line) in wording::surroundings(&here, game.senses()) {
        console.say_in(tone, line)?;
    }
    if here.is_end() {
        console.say("Type leave to win, or explore some more.")?;
    }
    Ok(())
}

fn act(session: &mut Session, command: Command, console: &mut Console) -> Result {
    let turn = match session.apply(command) {
        Ok(turn) => turn,
        Err(refusal) => {
            let advice = match refusal {
                Refusal::Wall(_) => format!(" {}", wording::exits(session.game().here().exits())),
                Refusal::NotAtEnd => {
                    " Find the cave with daylight, or type quit to stop.".to_owned()
                }
                Refusal::NoArrows if session.game().has_monsters() => {
                    " More may lie about.".to_owned()
                }
                _ => String::new(),
            };
            return console.say(wording::refusal(refusal) + &advice);
        }
    };
    // Going on would play moves that the file does not have.
    turn.saved?;
    for event in turn
        .events
        .iter()
        .filter(|event| !matches!(event, Event::Moved { .. }))
    {
        let (tone, line) = wording::event(event);
        console.say_in(tone, line)?;
    }
    let game = session.game();
    match command {
        Command::Move(_) if game.outcome() == Outcome::Unfinished => look(game, console),
        Command::Shoot { .. } => console.say(wording::quiver(game.player())),
        _ => Ok(()),
    }
}

fn hint(typed: &str, error: ParseCommandError) -> String {
    if error != ParseCommandError::Unknown {
        return wording::sentence(error);
    }
    let word = text::fit(typed.split_whitespace().next().unwrap_or(typed), 20);
    let nearest = WORDS
        .into_iter()
        .min_by_key(|known| strsim::osa_distance(&word, known));
    match nearest.filter(|known| strsim::osa_distance(&word, known) <= known.len().div_ceil(4)) {
        Some(known) if known == word => format!("Type {known} on its own."),
        Some(known) => format!("\"{word}\" is not a command. Did you mean {known}?"),
        None => format!("\"{word}\" is not a command. Type help for the list."),
    }
}

fn close(session: &Session, console: &mut Console) -> Result {
    let game = session.game();
    let (tone, verdict) = wording::verdict(game);
    console.say_in(tone, format!("\n{verdict}"))?;
    for (label, figure) in wording::tally(game) {
        console.say(format!("{label}: {figure}"))?;
    }
    console.say(format!(
        "Play this dungeon again: {}",
        session.replay_command()
    ))?;
    if let (Outcome::Unfinished, Some(command)) = (game.outcome(), session.resume_command()) {
        console.say_in(Tone::Heading, format!("Go on from here: {command}"))?;
    }
    if console.is_json() {
        console.json(&Report::new(session))?;
    }
    Ok(())
}

#[derive(Serialize)]
struct Report<'a> {
    seed: &'a Seed,
    name: &'a str,
    outcome: &'static str,
    position: Position,
    collected: Gems,
    arrows: u64,
    moves: u64,
    monsters_killed: u64,
    play_again: String,
}

impl<'a> Report<'a> {
    fn new(session: &'a Session) -> Self {
        let (game, player) = (session.game(), session.game().player());
        Self {
            seed: session.seed(),
            name: player.name(),
            outcome: match game.outcome() {
                Outcome::Won => "won",
                Outcome::Dead(_) => "dead",
                Outcome::Unfinished => "unfinished",
            },
            position: game.here().position(),
            collected: player.gems(),
            arrows: player.arrows(),
            moves: player.moves(),
            monsters_killed: player.kills(),
            play_again: session.replay_command(),
        }
    }
}
