//! The dungeon, a line at a time.

use tumbledown_dungeon::{Command, Outcome, Refusal};
use tumbledown_dungeon_app::{
    play::{AdventureGame, Aid, Typed, aid_wording as aids},
    wording,
};
use tumbledown_request::{
    Report, Result,
    wording::{Tone, seed, sentence},
};

use crate::{console::Console, save::Kept};

const HELP: &str = "\
north, east, south, west   Go one step (n, e, s and w will do)
take                       Pick up everything here (or: take rubies, take arrows)
shoot DIRECTION DISTANCE   Shoot an arrow that many caves (shoot east 2)
leave                      Climb out, once you have found the way
go ROW,COL                 Go back to a place that you have visited (go 2,5)
explore                    Walk on where it is proved safe, picking things up (o will do)
hint                       Give a safe step or a shot, and the reason
flag DIRECTION             Flag a pit, or take the flag away (or: flag 2,5)
marks                      Show or hide what is proved of the places ahead
map                        Draw the places that you have visited
look                       Describe this place again
inventory                  List what you carry, and the hazards that are left
help                       Show this
quit                       Stop playing";

const IN_A_PUZZLE: &str = "\
In a puzzle, explore goes on only from places that gave no warning. A hint comes in three stages,
each of which is counted, and so are the marks.";

pub(crate) fn play(mut adventure: Kept<AdventureGame>, console: &mut Console) -> Result {
    console.say(seed(adventure.seed()))?;
    if adventure.game().outcome() == Outcome::Unfinished {
        greet(&adventure, console)?;
    }
    let played = converse(&mut adventure, console);
    adventure.save().and(played)?;
    close(&adventure, console)
}

fn converse(adventure: &mut Kept<AdventureGame>, console: &mut Console) -> Result {
    while adventure.game().outcome() == Outcome::Unfinished {
        let Some(line) = super::next_command(adventure, console)? else {
            break;
        };
        let before = adventure.game().player().clone();
        match line.parse() {
            _ if line.is_empty() => {}
            Ok(Typed::Command(command)) => act(adventure, command, console)?,
            Ok(Typed::Look) => look(adventure, console)?,
            Ok(Typed::Aid(aid)) => give(adventure, aid, console)?,
            Ok(Typed::Inventory) => {
                console.say(wording::inventory(adventure.game().player()))?;
                count_gems(adventure, console)?;
                count_hazards(adventure, console)?;
            }
            Ok(Typed::Map) => console.say(adventure.sketch().join("\n"))?,
            Ok(Typed::Help) => {
                let rules = wording::rules(adventure.is_puzzle()).join("\n");
                console.say(format!("{HELP}\n\n{rules}"))?;
                if adventure.is_puzzle() {
                    console.say(IN_A_PUZZLE)?;
                }
            }
            Ok(Typed::Quit) => break,
            Err(advice) => console.say(advice)?,
        }
        if adventure.game().player().gems() != before.gems() {
            count_gems(adventure, console)?;
        }
        if *adventure.game().player() != before {
            guide(adventure, console)?;
        }
    }
    Ok(())
}

fn greet(adventure: &AdventureGame, console: &mut Console) -> Result {
    let game = adventure.game();
    if game.player().moves() == 0 {
        console.say(wording::opening(game))?;
        aids::promise(adventure).map_or(Ok(()), |promise| console.say(promise))?;
    }
    count_hazards(adventure, console)?;
    console.say(format!(
        "{} Type help for the commands.\n",
        wording::inventory(game.player())
    ))?;
    look(adventure, console)?;
    guide(adventure, console)
}

fn count_gems(adventure: &AdventureGame, console: &mut Console) -> Result {
    aids::gems_found(adventure).map_or(Ok(()), |gems| console.say(format!("You have {gems}.")))
}

fn guide(adventure: &AdventureGame, console: &mut Console) -> Result {
    let words = adventure.guidance();
    words.map_or(Ok(()), |it| console.say_in(Tone::Heading, it.join(" ")))
}

fn count_hazards(adventure: &AdventureGame, console: &mut Console) -> Result {
    let grid = adventure.game().grid();
    aids::hazards_left(adventure).map_or(Ok(()), |counts| {
        console.say(format!("Left in its {}: {counts}.", aids::size(grid)))
    })
}

fn look(adventure: &AdventureGame, console: &mut Console) -> Result {
    tell(wording::description(adventure.game()), console)?;
    aids::ahead(adventure).map_or(Ok(()), |ahead| console.say(ahead))?;
    if adventure.game().here().is_end() {
        console.say("Type leave to win, or explore some more.")?;
    }
    Ok(())
}

fn give(adventure: &mut AdventureGame, aid: Aid, console: &mut Console) -> Result {
    let moves = adventure.game().player().moves();
    tell(adventure.aid(aid), console)?;
    if aid == Aid::Marks || adventure.game().player().moves() > moves {
        look(adventure, console)?;
    }
    Ok(())
}

fn act(adventure: &mut AdventureGame, command: Command, console: &mut Console) -> Result {
    if let Some(warning) = adventure.flag_in_the_way(command) {
        return console.say(warning);
    }
    let events = match adventure.act(command) {
        Ok(events) => events,
        Err(refusal) => {
            let advice = match refusal {
                Refusal::Wall(_) => format!(" {}", wording::exits(adventure.game().here().exits())),
                Refusal::NotAtEnd => {
                    " Find the cave with daylight, or type quit to stop.".to_owned()
                }
                Refusal::NoArrows if adventure.game().has_monsters() => {
                    " More may lie about.".to_owned()
                }
                _ => String::new(),
            };
            return console.say(sentence(refusal) + &advice);
        }
    };
    tell(wording::news(&events), console)?;
    let game = adventure.game();
    match command {
        Command::Move(_) if game.outcome() == Outcome::Unfinished => look(adventure, console),
        Command::Shoot { .. } => console.say(wording::quiver(game.player())),
        _ => Ok(()),
    }
}

fn tell(lines: impl IntoIterator<Item = (Tone, String)>, console: &mut Console) -> Result {
    (lines.into_iter()).try_for_each(|(tone, line)| console.say_in(tone, line))
}

fn close(adventure: &Kept<AdventureGame>, console: &mut Console) -> Result {
    adventure.tell(console)?;
    if let (Outcome::Unfinished, Some(command)) =
        (adventure.game().outcome(), adventure.resume_command())
    {
        console.say_in(Tone::Heading, format!("Go on from here: {command}"))?;
    }
    if console.is_json() {
        console.show(&**adventure)?;
    }
    Ok(())
}
